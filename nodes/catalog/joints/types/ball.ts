import { TAU } from '../../../../engine/math/trigonometry.ts';
import { length } from '../../../../engine/math/vector.ts';
import { DEGREE } from '../../quantities.ts';
import { defineFrameJoint } from '../frame-joint.ts';

export const ball = defineFrameJoint({
  type: 'ball',
  title: 'Ball',
  help: 'Pins B at a point and lets it turn every way. With a cone limit it is a shoulder or a tow hitch.',
  aliases: ['spherical', 'point', 'ball and socket', 'point to point', 'cone', 'swing-twist', 'ragdoll', 'hitch'],
  free: ['rx', 'ry', 'rz'],
  axis: 'Runs along the limb. Twist is about it, and a cone is centred on it.',
  mainLabels: { position: 'Twist', speed: 'Twist speed' },
  positions: {
    swing: {
      kind: 'number',
      label: 'Swing',
      help: 'How far B has tipped away from the axis, in any direction: the angle that a cone limits.',
      quantity: 'angle',
      read(joint) {
        // The two turns count on past a half turn.
        const swing = length([0, joint.position('ry'), joint.position('rz')]) % TAU;
        return Math.min(swing, TAU - swing) / DEGREE;
      },
    },
  },
  card: { values: ['damping', 'friction'], onceSet: ['damping', 'friction'], reading: 'force', limited: 'swing' },
});
