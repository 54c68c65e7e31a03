import { defineFrameJoint } from '../frame-joint.ts';

export const slider = defineFrameJoint({
  type: 'slider',
  title: 'Slider',
  help: 'Lets B slide along one axis without turning: a piston, a drawer, a lift.',
  aliases: ['prismatic', 'piston', 'linear', 'rail'],
  free: ['x'],
  axis: 'The line that B slides along.',
  card: { values: ['axis'], reading: 'position' },
});
