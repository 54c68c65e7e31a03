import type { Json } from '../../../document/rig.ts';
import { bodyInputs } from '../../bodies/body-inputs.ts';
import { modelInputs } from '../../bodies/model-inputs.ts';
import { number } from '../../inputs.ts';
import { launchInputs } from '../../signals/acting/launch.ts';
import { ALL_BODIES, defineGenerator, relayedBody, relayedReading } from '../generator.ts';

const { shape, size, radius, length, points, parts, color, mass, friction, restitution, angularDamping } = bodyInputs;

const copyInputs = {
  shape: { ...shape, default: 'sphere', choices: shape.choices!.filter(({ value }) => value !== 'mesh') },
  size: { ...size, default: [0.4, 0.4, 0.4] },
  radius: { ...radius, default: 0.2 },
  length: { ...length, default: 0.4 },
  ...{ points, color },
  ...modelInputs,
  mass: { ...mass, applies: undefined, section: 'Shape' },
  friction: { ...friction, applies: undefined },
  restitution: { ...restitution, applies: undefined },
  angularDamping: { ...angularDamping, default: 1, section: 'Contact', applies: undefined },
};
const LAUNCH = Object.keys(launchInputs);

export const spawn = defineGenerator({
  type: 'spawn',
  title: 'Spawn',
  help: 'Brings new bodies into a run, up to a number of copies. They are copy-1, copy-2 and so on, in the same order in every run.',
  aliases: ['emitter', 'cannon', 'gun', 'shoot', 'projectile', 'instantiate', 'factory'],
  inputs: {
    ...launchInputs,
    copies: number('Copies', 'The most that are in the world at once.', 20, {
      integer: true,
      min: 1,
      timing: 'start',
      slider: [1, 200],
    }),
    ...copyInputs,
    parts,
  },
  outputs: {
    count: {
      ...relayedReading('count', 'number', 'Count', 'How many it has sent out since the start, or since Clear.'),
      counts: true,
    },
    latest: { ...relayedBody('Latest body', 'The one that it sent out last, or nothing.'), offCard: true },
    bodies: { ...ALL_BODIES, help: 'Every copy, as for a zone or a contact that is to see only these.' },
  },
  card: { values: ['fire', 'velocity', 'copies'], reading: 'count' },
  size: ({ copies }) => ({ bodies: copies, nodes: copies + 1 }),
  make(values, blueprint) {
    const pick = (names: readonly string[]) =>
      Object.fromEntries(names.map((name) => [name, (values as Record<string, unknown>)[name] ?? undefined])) as Record<
        string,
        Json | undefined
      >;
    blueprint.add('launch', 'launch', pick(LAUNCH.filter((name) => name !== 'from')));
    blueprint.passAll(LAUNCH, 'launch');
    for (let i = 1; i <= values.copies; i++) {
      const id = `copy-${i}`;
      // Apart, so that the search for contacts does not find each beside all the others.
      blueprint.add(id, 'body', { ...pick(Object.keys(copyInputs)), present: false, position: [2 * i, -1000, 0] });
      blueprint.passAll(['parts', 'friction', 'restitution', 'angularDamping'], id);
      blueprint.wire(`${id}.body`, 'launch.bodies');
      blueprint.expose('bodies', `${id}.body`);
    }
    for (const name of ['count', 'latest']) blueprint.expose(name, `launch.${name}`);
  },
});
