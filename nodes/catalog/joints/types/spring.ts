import { gainInputs, gainsOf } from '../../drives/gains.ts';
import { defineDistanceJoint, lengthInput } from '../distance-joint.ts';

export const spring = defineDistanceJoint({
  type: 'spring',
  title: 'Spring',
  help: 'Pulls and pushes two points towards a distance, by a stiffness or by a frequency.',
  aliases: ['distance', 'damper', 'coil', 'elastic', 'shock absorber'],
  inputs: {
    length: lengthInput('The distance at which it rests.'),
    ...gainInputs('The force for each metre of stretch.', { stiffness: 100, dampingRatio: 0 }),
  },
  positions: {
    extension: {
      kind: 'number',
      label: 'Extension',
      help: 'Its distance less its length at rest. Negative when it is compressed.',
      quantity: 'length',
      read: (joint) => joint.position() - joint.length,
    },
  },
  card: {
    values: ['stiffness', 'damping', 'frequency', 'dampingRatio', 'length'],
    onceSet: ['frequency'],
    outputs: ['extension'],
    reading: 'force',
  },
  plan: (ends) => ({ kind: 'spring', ...ends }),
  settings: (values) => ({ length: values.length, springs: [{ freedom: 'x', ...gainsOf(values) }], damping: 0 }),
});
