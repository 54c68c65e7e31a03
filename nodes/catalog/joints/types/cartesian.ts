import { defineFrameJoint } from '../frame-joint.ts';

export const cartesian = defineFrameJoint({
  type: 'cartesian',
  title: 'Cartesian',
  help: 'Lets B move anywhere without turning: a gantry, a platform that stays level.',
  aliases: ['gantry', 'lock rotation', 'translation', 'angular lock'],
  free: ['x', 'y', 'z'],
  card: { values: ['axis'], reading: 'torque' },
});
