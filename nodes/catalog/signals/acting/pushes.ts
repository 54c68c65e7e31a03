import { length, scale, type Vec3 } from '../../../../engine/math/vector.ts';
import type { Report, Values } from '../../declaration.ts';
import { enabled, vector } from '../../inputs.ts';
import { defineSignal } from '../define-signal.ts';
import { bodyInput, Mount, placed, pointInput, turnsInput } from '../mount.ts';
import type { VectorRegister } from '../registers.ts';
import { operand, trigger } from '../signal-inputs.ts';

const target = bodyInput('Body', 'The body to push.');
const point = { ...pointInput('Point', 'Where it pushes.'), none: 'Centre of mass' };
const strength = operand('Scale', 'Multiplies it. Wire a key or a knob here.', 1, { slider: [-2, 2] });

/** In seconds: for how long an impulse is drawn. */
const SHOWN = 0.3;

function check({ body }: Values, report: Report): void {
  if (body === undefined) report.warn('body', 'it pushes nothing yet. Wire a body to it.');
}

const pointOf = (mount: Mount, given: VectorRegister): Vec3 =>
  Number.isNaN(given.x.value) ? mount.body!.centerOfMass : mount.point;

export const force = defineSignal({
  type: 'force',
  title: 'Force and torque',
  help: 'Pushes and twists a body for as long as it is on: a thruster, a wind, a magnet.',
  aliases: ['thruster', 'rocket', 'torque', 'push', 'wind'],
  inputs: {
    body: target,
    force: vector('Force', 'How hard it pushes, and which way.', [0, 0, 0], { quantity: 'force', space: 'direction' }),
    torque: vector('Torque', 'How hard it twists, and about what.', [0, 0, 0], {
      quantity: 'torque',
      space: 'direction',
    }),
    scale: strength,
    point,
    turns: turnsInput,
    enabled,
  },
  outputs: {},
  card: { values: ['force', 'torque', 'scale'] },
  follows: 'world',
  check,
  wire(given, _, board, stage) {
    const mount = new Mount(given.body, given.point, 'point', board, stage);
    const scaled = (amount: VectorRegister): Vec3 =>
      scale(mount.aim(amount, given.turns), given.scale.value * given.enabled.value);
    return {
      act() {
        const { body } = mount;
        if (!body) return;
        // Even a force of zero would keep the body awake.
        const [push, twist] = [scaled(given.force), scaled(given.torque)];
        if (length(push) > 0) body.applyForce(push, pointOf(mount, given.point));
        if (length(twist) > 0) body.applyTorque(twist);
      },
      mark() {
        if (!mount.body) return undefined;
        const on = length(scaled(given.force)) > 0;
        const direction = on ? scaled(given.force) : mount.aim(given.force, given.turns);
        return { kind: 'push', ...placed(board.node, mount.body, pointOf(mount, given.point)), direction, on };
      },
    };
  },
});

export const impulse = defineSignal({
  type: 'impulse',
  title: 'Impulse',
  help: 'Gives a body one blow. Its velocity changes by the impulse over its mass.',
  aliases: ['kick', 'hit', 'shove', 'punch', 'shoot'],
  inputs: {
    body: target,
    fire: trigger('Fire', 'Strikes when this turns true.'),
    impulse: vector('Impulse', 'How hard, and which way.', [0, 5, 0], { quantity: 'impulse', space: 'direction' }),
    scale: strength,
    point,
    turns: turnsInput,
  },
  outputs: {},
  card: { values: ['fire', 'impulse'] },
  follows: 'world',
  check,
  wire(given, _, board, stage) {
    const mount = new Mount(given.body, given.point, 'point', board, stage);
    const firedAt = board.remember(-Infinity);
    const blow = (): Vec3 => scale(mount.aim(given.impulse, given.turns), given.scale.value);
    return {
      act() {
        if (!given.fire.value || !mount.body) return;
        mount.body.applyImpulse(blow(), pointOf(mount, given.point));
        firedAt.value = board.clock.time;
      },
      mark() {
        if (!mount.body) return undefined;
        const on = board.clock.time - firedAt.value < SHOWN;
        return { kind: 'push', ...placed(board.node, mount.body, pointOf(mount, given.point)), direction: blow(), on };
      },
    };
  },
});
