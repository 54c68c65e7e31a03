// The inputs of a spring, wherever one appears: in a stop, a motor, a strut or a spring joint.
import type { Gains } from '../../../engine/joints/definition.ts';
import type { Input, Values } from '../declaration.ts';
import { number } from '../inputs.ts';
import { DAMPING, STIFFNESS } from '../quantities.ts';

interface GainOptions {
  readonly stiffness?: number;
  readonly dampingRatio?: number;
  readonly applies?: (values: Values) => boolean;
  readonly quantities?: Readonly<Record<'stiffness' | 'damping', Input['quantity']>>;
}

/** `purpose` is the help of the stiffness. */
export function gainInputs(purpose: string, options: GainOptions = {}) {
  const { stiffness = 0, dampingRatio = 1, applies = () => true } = options;
  const { quantities = { stiffness: STIFFNESS, damping: DAMPING } } = options;
  const byFrequency = (values: Values): boolean => applies(values) && values.frequency !== 0;
  const byStiffness = (values: Values): boolean => applies(values) && values.frequency === 0;
  const shared = { min: 0, section: 'Spring' };
  return {
    stiffness: number('Stiffness', purpose, stiffness, {
      ...shared,
      quantity: quantities.stiffness,
      slider: [0, 10_000],
      applies: byStiffness,
    }),
    damping: number('Damping', 'How hard the spring resists speed.', 0, {
      ...shared,
      quantity: quantities.damping,
      slider: [0, 500],
      applies: byStiffness,
    }),
    frequency: number('Frequency', 'Above 0, the spring is tuned to ring at this rate, whatever the mass.', 0, {
      ...shared,
      quantity: 'frequency',
      slider: [0, 20],
      applies,
    }),
    dampingRatio: number(
      'Damping ratio',
      'With a frequency: 0 rings on, and 1 settles without overshoot.',
      dampingRatio,
      {
        ...shared,
        slider: [0, 2],
        applies: byFrequency,
      },
    ),
  };
}

export const gainsOf = ({ stiffness, damping, frequency, dampingRatio }: Gains): Gains => ({
  stiffness,
  damping,
  frequency,
  dampingRatio,
});

/** What makes a stop bouncy or soft. */
export function stopInputs(options?: GainOptions) {
  return {
    restitution: number('Bounce', 'The share of its speed with which the joint leaves a hard stop.', 0, {
      min: 0,
      max: 1,
      slider: [0, 1],
      applies: (values) => values.stiffness === 0 && values.frequency === 0,
    }),
    ...gainInputs('Above 0, the stop is soft: this spring acts beyond it.', options),
  };
}
