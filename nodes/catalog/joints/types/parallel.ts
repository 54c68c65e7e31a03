import { defineFrameJoint } from '../frame-joint.ts';

export const parallel = defineFrameJoint({
  type: 'parallel',
  title: 'Parallel',
  help: 'Keeps an axis of B parallel to one of A, and leaves all else free: a thing that stays upright.',
  aliases: ['upright', 'keep upright', 'up vector'],
  free: ['rx', 'x', 'y', 'z'],
  axis: 'The direction that B keeps.',
  card: { values: ['axis'], reading: 'torque' },
});
