import type { Freedom } from '../../../../engine/joints/definition.ts';
import { gainInputs, gainsOf } from '../../drives/gains.ts';
import { flag } from '../../inputs.ts';
import { defineFrameJoint } from '../frame-joint.ts';

const ROLLING: readonly Freedom[] = ['rx', 'y'];
const STEERING: readonly Freedom[] = ['rx', 'y', 'ry'];

export const wheel = defineFrameJoint({
  type: 'wheel',
  title: 'Wheel',
  help: 'A sprung axle from vehicle A to wheel B. A motor drives it, or steers it once Steers is on. A limit on Slide y bounds travel.',
  aliases: ['suspension', 'vehicle', 'car', 'hinge2', 'strut', 'steering', 'tyre', 'tire'],
  free: ({ steers }) => (steers ? STEERING : ROLLING),
  possible: STEERING,
  axis: 'The axle.',
  normal: 'The strut, which is fixed in A.',
  pinInA: 'ry',
  inputs: {
    steers: flag('Steers', 'Lets the axle turn about the strut. The next motor that it is given steers it.', false, {
      timing: 'fixed',
      section: 'Frame',
    }),
    ...gainInputs('Of the suspension.', {
      stiffness: 10_000,
      quantities: { stiffness: 'stiffness', damping: 'damping' },
    }),
  },
  card: { values: ['stiffness', 'frequency', 'steers'], onceSet: ['frequency'], reading: 'speed' },
  settings: (values) => ({ springs: [{ freedom: 'y', ...gainsOf(values) }], damping: 0 }),
});
