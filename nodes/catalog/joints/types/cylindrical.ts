import { defineFrameJoint } from '../frame-joint.ts';

export const cylindrical = defineFrameJoint({
  type: 'cylindrical',
  title: 'Cylindrical',
  help: 'Lets B slide along an axis and turn about it: a bolt in its sleeve.',
  aliases: ['sleeve', 'slide and turn', 'shaft'],
  free: ['x', 'rx'],
  axis: 'The line that B slides along and turns about.',
});
