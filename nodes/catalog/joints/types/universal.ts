import { defineFrameJoint } from '../frame-joint.ts';

export const universal = defineFrameJoint({
  type: 'universal',
  title: 'Universal',
  help: 'Two crossed pins, which pass a turn round a corner: a drive shaft.',
  aliases: ['cardan', 'hooke', 'u-joint', 'gimbal'],
  free: ['rx', 'ry'],
  axis: 'The pin that is fixed in A.',
  normal: 'The pin that is fixed in B.',
  card: { values: ['axis', 'normal'], reading: 'position' },
});
