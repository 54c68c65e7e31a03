import type { Freedom, Spring } from '../../../../engine/joints/definition.ts';
import type { Values, ValuesOf } from '../../declaration.ts';
import { group, number } from '../../inputs.ts';
import { defineFrameJoint } from '../frame-joint.ts';

const SLIDES: readonly Freedom[] = ['x', 'y', 'z'];
const TURNS: readonly Freedom[] = ['rx', 'ry', 'rz'];

const SPRINGS = ['frequency', 'angularFrequency', 'stiffness', 'angularStiffness'];
const FREQUENCY = { quantity: 'frequency', slider: [0, 20] } as const;
const STIFFNESS = { slider: [0, 10_000] } as const;

/** A rigid weld and a springy one are different joints in the engine, so only a springy one's gains can change. */
const springyBy = (...names: string[]) => ({
  liveWhen: (values: Values) => names.some((name) => values[name] !== 0),
  liveIf: { state: 'springy', mend: `Type a ${names.join(' or ')} above 0 first.` },
});
const [STRETCH, BEND] = [springyBy('frequency', 'stiffness'), springyBy('angularFrequency', 'angularStiffness')];

const inputs = group(
  { section: 'Spring', min: 0 },
  {
    frequency: number('Stretch frequency', 'Above 0, the weld stretches like a spring that rings at this rate.', 0, {
      ...FREQUENCY,
      ...STRETCH,
    }),
    angularFrequency: number('Bend frequency', 'Above 0, the weld bends and twists like such a spring.', 0, {
      ...FREQUENCY,
      ...BEND,
    }),
    dampingRatio: number('Damping ratio', 'With a frequency: 0 rings on, and 1 settles without overshoot.', 1, {
      slider: [0, 2],
      applies: (values: Values) => values.frequency !== 0 || values.angularFrequency !== 0,
    }),
    stiffness: number('Stretch stiffness', 'Above 0, the weld stretches against this spring.', 0, {
      ...STIFFNESS,
      ...STRETCH,
      quantity: 'stiffness',
      applies: (values) => values.frequency === 0,
    }),
    damping: number('Stretch damping', 'How hard a weld with a stretch stiffness resists speed.', 0, {
      quantity: 'damping',
      slider: [0, 500],
      applies: (values) => values.frequency === 0 && values.stiffness !== 0,
    }),
    angularStiffness: number('Bend stiffness', 'Above 0, the weld bends and twists against this spring.', 0, {
      ...STIFFNESS,
      ...BEND,
      quantity: 'angularStiffness',
      applies: (values) => values.angularFrequency === 0,
    }),
    angularDamping: number('Bend damping', 'How hard a weld with a bend stiffness resists speed.', 0, {
      quantity: 'angularDamping',
      slider: [0, 500],
      applies: (values) => values.angularFrequency === 0 && values.angularStiffness !== 0,
    }),
  },
);

function springsOf(values: ValuesOf<typeof inputs>): Spring[] {
  const springs = (freedoms: readonly Freedom[], frequency: number, stiffness: number, damping: number): Spring[] =>
    frequency > 0 || stiffness > 0
      ? freedoms.map((freedom) => ({ freedom, frequency, stiffness, damping, dampingRatio: values.dampingRatio }))
      : [];
  return [
    ...springs(SLIDES, values.frequency, values.stiffness, values.damping),
    ...springs(TURNS, values.angularFrequency, values.angularStiffness, values.angularDamping),
  ];
}

export const weld = defineFrameJoint({
  type: 'weld',
  title: 'Weld',
  help: 'Fixes B to A. Unlike a part it reports its load, can break or let go, and can be made springy.',
  aliases: ['fixed', 'lock', 'glue', 'rigid', 'latch', 'clamp'],
  free: [],
  inputs,
  card: { values: SPRINGS, onceSet: SPRINGS, reading: 'force' },
  flexes: (values) => springsOf(values).map((spring) => spring.freedom),
  settings: (values) => ({ springs: springsOf(values), damping: 0, friction: 0 }),
});
