import { defineFrameJoint } from '../frame-joint.ts';

export const free = defineFrameJoint({
  type: 'free',
  title: 'Free',
  help: 'Holds nothing. Alone it lets two bodies pass through each other; with motors it steers one from the other.',
  aliases: ['filter', 'motor joint', 'no collision', 'floating', 'null joint'],
  free: ['x', 'y', 'z', 'rx', 'ry', 'rz'],
  card: { values: ['collide'], reading: 'force' },
});
