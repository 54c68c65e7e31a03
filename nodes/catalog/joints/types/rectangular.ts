import { defineFrameJoint } from '../frame-joint.ts';

export const rectangular = defineFrameJoint({
  type: 'rectangular',
  title: 'Rectangular',
  help: 'Lets B slide on a plane without turning: the head of a plotter.',
  aliases: ['xy table', 'plotter', 'cross slide'],
  free: ['y', 'z'],
  axis: 'Square to the plane.',
  normal: 'The main direction in the plane.',
  card: { values: ['axis'], reading: 'position' },
});
