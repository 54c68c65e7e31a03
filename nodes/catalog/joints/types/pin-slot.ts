import { defineFrameJoint } from '../frame-joint.ts';

export const pinSlot = defineFrameJoint({
  type: 'pinSlot',
  title: 'Pin-slot',
  help: 'A pin that slides in a straight slot and turns in it: the foot of a ladder or of a scissor lift.',
  aliases: ['slot', 'groove', 'pin in slot'],
  free: ['x', 'ry'],
  axis: 'The direction of the slot.',
  normal: 'The pin that B turns about.',
  card: { values: ['axis', 'normal'], reading: 'position' },
});
