import { velocityAt } from '../../../../engine/bodies/velocity-at.ts';
import type { Body } from '../../../../engine/index.ts';
import { fromEuler, multiply } from '../../../../engine/math/quaternion.ts';
import { add, scale } from '../../../../engine/math/vector.ts';
import { vector } from '../../inputs.ts';
import { DEGREE } from '../../quantities.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { bodiesIn, bodiesInput, bodyInput, Mount, pointInput, turnsInput } from '../mount.ts';
import { NO_BODY } from '../registers.ts';
import { mode, trigger } from '../signal-inputs.ts';

export const launchInputs = {
  from: bodyInput('From body', 'A body that it moves with, and whose velocity it adds. Left empty, it stays.'),
  fire: trigger('Fire', 'Sends out the next body when this turns true.'),
  clear: trigger('Clear', 'Takes them all out of the world when this turns true.'),
  position: pointInput('Position', 'Where each body appears.'),
  rotation: vector('Rotation', 'How it is turned, as Euler angles in the order XYZ.', [0, 0, 0], {
    quantity: 'angle',
    space: 'rotation',
  }),
  velocity: vector('Velocity', 'With which it sets off.', [0, 0, 0], { quantity: 'speed', space: 'direction' }),
  spin: vector('Spin', 'With which it sets off.', [0, 0, 0], { quantity: 'angularSpeed', space: 'direction' }),
  turns: turnsInput,
  whenFull: mode('When all are out', 'What Fire does then.', { reuse: 'Reuse the oldest', stop: 'Nothing' }),
};

const launchOutputs = {
  count: gives.number('Count', 'How many have been sent out since the start, or since Clear.', {
    sensed: true,
    counts: true,
  }),
  latest: gives.body('Latest body', 'The one that was sent out last, or nothing.', { sensed: true }),
};

export const launch = defineSignal({
  type: 'launch',
  title: 'Launch',
  help: 'Puts the next of some bodies at a point, makes it present, and sets it moving. It is the working part of Spawn.',
  aliases: ['teleport', 'throw', 'serve', 'pool'],
  inputs: {
    bodies: bodiesInput('Bodies', 'They take turns: shorter ids first, and then by the alphabet.'),
    ...launchInputs,
  },
  outputs: launchOutputs,
  card: { values: ['fire', 'position', 'velocity'], reading: 'count' },
  follows: 'world',
  wire({ bodies, from, fire, clear, position, rotation, velocity, spin, turns, whenFull }, out, board, stage) {
    const mount = new Mount(from, position, 'position', board, stage);
    const sent = board.remember();
    const idOf = (body: Body): string => stage.idOf(body);
    const inTurn = (): Body[] =>
      bodiesIn(stage, bodies).sort((a, b) => idOf(a).length - idOf(b).length || a.index - b.index);
    const latest = board.rememberBody();
    return {
      sense() {
        out.count.value = sent.value;
        out.latest.value = latest.value;
      },
      act() {
        if (clear.value) {
          for (const body of inTurn()) stage.setPresent(body, false);
          [sent.value, latest.value] = [0, NO_BODY];
        }
        if (!fire.value || mount.isLost) return;
        const pool = inTurn();
        if (pool.length === 0 || (whenFull === 'stop' && sent.value >= pool.length)) return;
        const body = pool[sent.value++ % pool.length];
        const [point, turn] = [mount.point, fromEuler(scale(rotation.get(), DEGREE))];
        const carried = velocityAt(mount.body, point);
        body.teleport({ position: point, quaternion: turns.value ? multiply(mount.turn, turn) : turn });
        stage.setPresent(body, true);
        body.setVelocity(add(carried, mount.aim(velocity, turns)));
        body.setSpin(scale(mount.aim(spin, turns), DEGREE));
        latest.value = body.index;
      },
      mark: () =>
        mount.isLost ? undefined : { kind: 'push', ...mount.placed, direction: mount.aim(velocity, turns), on: false },
    };
  },
});
