import { defineFrameJoint } from '../frame-joint.ts';

export const planar = defineFrameJoint({
  type: 'planar',
  title: 'Planar',
  help: 'Keeps B on a plane, where it slides and spins: a puck on a table.',
  aliases: ['plane', 'flat', '2D'],
  free: ['y', 'z', 'rx'],
  axis: 'Square to the plane.',
  normal: 'The main direction in the plane.',
  card: { values: ['axis'], reading: 'position' },
});
