import type { Vec3 } from '../../../../engine/math/vector.ts';
import { bodyInputs } from '../../bodies/body-inputs.ts';
import { number, SMALLEST, vector } from '../../inputs.ts';
import { walkInputs } from '../../signals/acting/walk.ts';
import { defineGenerator, relayedBody, relayedReading } from '../generator.ts';

/** For each kilogram, in kg·m². No blow that a rig can give turns it visibly, so it stays upright. */
const STEADINESS = 1e9;

const DIMENSION = { quantity: 'length', timing: 'start', min: SMALLEST, max: 1e6 } as const;
const LEGS = Object.keys(walkInputs) as (keyof typeof walkInputs)[];

export const character = defineGenerator({
  type: 'character',
  title: 'Character',
  help: 'An upright capsule that walks, jumps, pushes things and rides whatever it stands on.',
  aliases: ['player', 'avatar', 'walker', 'platformer', 'character controller'],
  inputs: {
    ...walkInputs,
    position: vector('Position', 'Of its middle, at the start.', [0, 0.9, 0], {
      quantity: 'length',
      timing: 'start',
      space: 'point',
      section: 'Body',
    }),
    height: number('Height', 'From its feet to its crown.', 1.8, { ...DIMENSION, slider: [0.5, 3], section: 'Body' }),
    radius: number('Radius', 'Of the capsule.', 0.3, { ...DIMENSION, slider: [0.1, 1], section: 'Body' }),
    mass: { ...bodyInputs.mass, default: 70, help: 'Of the whole.', max: 1e6, applies: undefined, section: 'Body' },
    color: { ...bodyInputs.color, section: 'Body' },
  },
  outputs: {
    body: relayedBody('Body', 'Wire it to joints, sensors or a camera.'),
    floor: { ...relayedBody('Floor', 'What it stands on, or nothing.'), offCard: true },
    grounded: relayedReading('grounded', 'flag', 'On the ground', 'It stands on something.'),
    position: { ...relayedReading('position', 'vector', 'Position', 'Of its middle.'), quantity: 'length' },
    velocity: { ...relayedReading('velocity', 'vector', 'Velocity', 'Of the whole.'), quantity: 'speed' },
  },
  card: { values: ['x', 'z', 'jump'], reading: 'grounded' },
  check({ height, radius }, report) {
    if (height < 2 * radius)
      report.error('height', 'it is wider than it is tall. Make the height at least twice the radius.');
  },
  size: () => ({ bodies: 1, nodes: 2 }),
  make(values, blueprint) {
    const { position, height, radius, mass, color } = values;
    const inertia: Vec3 = [mass * STEADINESS, mass * STEADINESS, mass * STEADINESS];
    const shape = { shape: 'capsule', radius, length: Math.max(0, height - 2 * radius) };
    blueprint.add('body', 'body', { ...shape, position, mass, inertia, friction: 0, color: color ?? undefined });
    blueprint.add('legs', 'walk', Object.fromEntries(LEGS.map((name) => [name, values[name]])));
    blueprint.wire('body.body', 'legs.body');
    blueprint.passAll(LEGS, 'legs');
    for (const name of ['body', 'position', 'velocity']) blueprint.expose(name, `body.${name}`);
    for (const name of ['grounded', 'floor']) blueprint.expose(name, `legs.${name}`);
  },
});
