import { defineDistanceJoint, lengthInput } from '../distance-joint.ts';

export const rope = defineDistanceJoint({
  type: 'rope',
  title: 'Rope',
  help: 'Keeps two points within a distance, and goes slack when they are nearer. A motor winches it.',
  aliases: ['distance', 'cable', 'string', 'tether', 'winch', 'max distance'],
  inputs: { length: lengthInput('The greatest distance that it allows.') },
  card: { values: ['length'], driven: { value: 'length', reading: 'length' }, reading: 'force' },
  plan: (ends) => ({ kind: 'rope', ...ends }),
  settings: ({ length }) => ({ length }),
});
