import { defineFrameJoint } from '../frame-joint.ts';

export const ball = defineFrameJoint({
  type: 'ball',
  title: 'Ball',
  help: 'Pins B at a point and lets it turn every way. With a cone limit it is a shoulder or a hip.',
  aliases: ['spherical', 'point', 'ball and socket', 'point to point', 'cone', 'swing-twist', 'ragdoll', 'hitch'],
  free: ['rx', 'ry', 'rz'],
  axis: 'Runs along the limb. Twist is about it, and a cone is centred on it.',
  mainLabels: { position: 'Twist', speed: 'Twist speed' },
  card: { values: ['damping', 'friction'], onceSet: ['damping', 'friction'], reading: 'force' },
});
