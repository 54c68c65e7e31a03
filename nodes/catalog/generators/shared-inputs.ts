// Inputs that several generators have, and pass on to each joint or body that they make.
import type { Json } from '../../document/rig.ts';
import { bodyInputs } from '../bodies/body-inputs.ts';
import type { Input, Inputs, Values } from '../declaration.ts';
import { group, links } from '../inputs.ts';
import { commonInputs } from '../joints/joint-inputs.ts';
import type { Params } from './blueprint.ts';

const joint = commonInputs(() => true);

export const driveInputs = {
  limit: { ...joint.limit, help: 'Stops for each of its joints.' },
  motor: { ...joint.motor, help: 'Drives for each of its joints.' },
  breakage: { ...joint.breakage, help: 'The load at which each of its joints breaks.' },
};
export const DRIVES = Object.keys(driveInputs);

const ofEachBody = <T>(input: Input<T>, changes?: Partial<Input<T>>): Input<T> => ({
  ...input,
  applies: undefined,
  section: 'Bodies',
  ...changes,
});

/** Unlike a body's, the damping is not zero, so that what swings comes to rest and sleeps. */
export const eachBodyInputs = (color: string) =>
  group(
    {},
    {
      color: ofEachBody(bodyInputs.color, { default: color, none: undefined }),
      linearDamping: ofEachBody(bodyInputs.linearDamping, { default: 0.2 }),
      angularDamping: ofEachBody(bodyInputs.angularDamping, { default: 1 }),
      collide: ofEachBody(bodyInputs.collide),
      groups: ofEachBody(bodyInputs.groups),
      ignores: ofEachBody(bodyInputs.ignores),
    },
  );

/** The values of `inputs`, as parameters for a node that declares them as `target` does. Its defaults are left out. */
export function paramsFor(target: Inputs, inputs: Inputs, values: Values): Params {
  const differing = Object.keys(inputs).filter((name) => String(values[name]) !== String(target[name].default));
  return Object.fromEntries(differing.map((name) => [name, values[name] as Json]));
}

/** The names of those of `inputs` that can change in a run. */
export const liveNames = (inputs: Inputs): string[] =>
  Object.keys(inputs).filter((name) => inputs[name].timing === 'live');

export const COUNT = { timing: 'start', integer: true, min: 1, slider: [1, 50] } as const;
export const DIMENSION = { timing: 'start', quantity: 'length', min: 0.001, max: 1e4, slider: [0.01, 5] } as const;
export const TOTAL_MASS = { timing: 'start', quantity: 'mass', min: 0.001, slider: [0.1, 200] } as const;

const isBall = (values: Values): boolean => values.joint === 'ball';

/** For generators that glue bodies together. Only a joint that moves takes limits and motors. */
export const glueInputs = {
  limit: { ...driveInputs.limit, applies: isBall },
  motor: { ...driveInputs.motor, applies: isBall },
  breakage: driveInputs.breakage,
};

export const bodiesInput = (help: string) => links<string>('body', 'Bodies', help, { timing: 'start' });
