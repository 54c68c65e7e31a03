import { defineFrameJoint } from '../frame-joint.ts';

export const hinge = defineFrameJoint({
  type: 'hinge',
  title: 'Hinge',
  help: 'Lets B turn about one axis: a door, an axle, an elbow.',
  aliases: ['revolute', 'pivot', 'pin', 'axle', 'bearing', 'continuous'],
  free: ['rx'],
  axis: 'The line that B turns about.',
});
