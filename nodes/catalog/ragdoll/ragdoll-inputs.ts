import { bodyInputs } from '../bodies/body-inputs.ts';
import type { Values, ValuesOf } from '../declaration.ts';
import { driveInputs } from '../generators/shared-inputs.ts';
import { color, flag, group, number, text, vector, vectors } from '../inputs.ts';
import { animationInputs } from './animation-inputs.ts';

const { clips, position, rotation, ...playing } = animationInputs;
const START = { timing: 'start' } as const;

export const surfaceInputs = group(
  {},
  {
    friction: { ...bodyInputs.friction, label: 'Surface friction', section: 'Contact', applies: undefined },
    groups: { ...bodyInputs.groups, applies: undefined },
    ignores: { ...bodyInputs.ignores, applies: undefined },
  },
);

const proportions = (name: string, label: string, help: string) =>
  vectors(label, `${help} One entry for each of the 15 segments, in heights. A character's are fitted for you.`, null, {
    section: 'Proportions',
    none: 'An adult',
    min: -10,
    max: 10,
    applies: (values: Values) => values[name] !== null && values.model === '',
  });

export const ragdollInputs = {
  breakage: driveInputs.breakage,
  clips,
  ...group(
    { section: 'Figure' },
    {
      height: number('Height', 'Standing straight.', 1.75, {
        ...START,
        quantity: 'length',
        min: 0.1,
        max: 100,
        slider: [0.8, 2.4],
      }),
      mass: number('Mass', 'Of the whole figure.', 70, {
        ...START,
        quantity: 'mass',
        min: 0.1,
        max: 1e7,
        slider: [10, 150],
      }),
      hands: flag('Hands', 'Switched off, each forearm reaches to the fingertips.', true, START),
      feet: flag('Feet', 'Switched off, each shin reaches to the ground.', true, START),
      color: color('Colour', 'Of its top. Its legs are darker.', '#e0883f', {
        looks: true,
        applies: (values) => values.model === '',
      }),
      model: text('Model', 'The asset that it wears: a skinned character. It changes nothing in the run.', '', {
        looks: true,
        applies: () => false,
      }),
    },
  ),
  ...playing,
  ...group(
    { section: 'Joints' },
    {
      range: number('Range', 'Loosens or tightens every limit. 1 is the range of a human.', 1, {
        ...START,
        min: 0.05,
        max: 2,
        slider: [0.3, 1.5],
      }),
      cushion: number('Cushion', 'A spring begins this far before every stop, and softens the blow.', 0, {
        ...START,
        quantity: 'angle',
        min: 0,
        max: 90,
        slider: [0, 30],
      }),
      jointFriction: number(
        'Joint friction',
        'Dry resistance in a hip. Other joints have their share. It makes a step several times dearer.',
        0,
        {
          ...START,
          quantity: 'torque',
          min: 0,
          slider: [0, 20],
        },
      ),
      jointDamping: number(
        'Joint damping',
        'Viscous resistance in every joint. 1 is that of flesh, and 0 as loose as string.',
        1,
        {
          ...START,
          min: 0,
          max: 1000,
          slider: [0, 5],
        },
      ),
    },
  ),
  position,
  rotation,
  velocity: vector('Velocity', 'At the start, when it starts limp.', [0, 0, 0], {
    ...START,
    quantity: 'speed',
    space: 'direction',
    section: 'Pose',
    applies: (values) => values.mode === 'limp',
  }),
  ...surfaceInputs,
  pivots: proportions('pivots', 'Pivots', 'The joint that each segment hangs by, in the zero pose.'),
  centers: proportions('centers', 'Centres', 'The middle of each segment, in the zero pose.'),
  sizes: { ...proportions('sizes', 'Sizes', 'The edges of the box that each segment fills.'), min: 0.001 },
};

export type RagdollValues = ValuesOf<typeof ragdollInputs>;
