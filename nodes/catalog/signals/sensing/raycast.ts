import { add, length, normalize, scale, subtract, ZERO } from '../../../../engine/math/vector.ts';
import type { Values } from '../../declaration.ts';
import { number, vector } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { bodiesIn, bodiesInput, bodyInput, indexOf, Mount, pointInput, turnsInput } from '../mount.ts';
import { NO_BODY } from '../registers.ts';

const hasNoTarget = (values: Values): boolean => values.toward === null;

export const raycast = defineSignal({
  type: 'raycast',
  title: 'Raycast',
  help: 'Finds the first thing along a line. Wire its body and point to a joint, and the joint can take hold there.',
  aliases: ['ray', 'laser', 'aim', 'line of sight', 'sphere cast', 'range finder', 'sensor'],
  inputs: {
    body: bodyInput('From body', 'A body that it starts from, and passes through.'),
    except: bodiesInput('Except', 'More bodies that it passes through.'),
    origin: pointInput('Origin', 'Where it starts.'),
    direction: vector('Direction', 'The way that it goes.', [0, -1, 0], {
      direction: true,
      space: 'direction',
      applies: hasNoTarget,
    }),
    turns: { ...turnsInput, applies: hasNoTarget },
    toward: vector('Toward', 'A point to aim at, in place of the direction.', null, {
      quantity: 'length',
      space: 'point',
      none: 'By direction',
    }),
    maxDistance: number('Max distance', 'How far it goes.', 10, {
      quantity: 'length',
      min: 0,
      max: 1e6,
      slider: [0, 50],
    }),
    radius: number('Radius', 'Above 0, it is a ball of this size that is sent along the line.', 0, {
      quantity: 'length',
      min: 0,
      max: 1e6,
      slider: [0, 1],
    }),
  },
  outputs: {
    hit: gives.flag('Hit', 'It meets something within its max distance.'),
    body: gives.body('Body hit', 'The ground is the world; after a miss it is nothing.'),
    point: gives.vector('Point', 'Where it hits, or else its far end.', { quantity: 'length' }),
    distance: gives.number('Distance', 'To the hit, or else its max distance.', { quantity: 'length' }),
    normal: gives.vector('Normal', 'Out of the surface that it hits, or else zero.'),
  },
  card: { values: ['direction', 'toward', 'maxDistance'], onceSet: ['toward'], outputs: ['point'], reading: 'hit' },
  follows: 'world',
  wire({ body, except, origin, direction, turns, toward, maxDistance, radius }, out, board, stage) {
    const mount = new Mount(body, origin, 'origin', board, stage);
    return {
      follow() {
        const [from, passed] = [mount.point, bodiesIn(stage, [body, ...except])];
        const aim = Number.isNaN(toward.x.value) ? mount.aim(direction, turns) : subtract(toward.get(), from);
        const way = normalize(aim, ZERO);
        const probe = { shape: { type: 'sphere', radius: radius.value }, position: from } as const;
        const hit =
          mount.isLost || length(way) === 0
            ? null
            : stage.world.castShape(probe, way, maxDistance.value, (each) => !each || !passed.includes(each));
        out.hit.value = hit ? 1 : 0;
        out.body.value = hit ? indexOf(hit.body) : NO_BODY;
        out.distance.value = hit?.distance ?? maxDistance.value;
        out.point.set(hit?.point ?? add(from, scale(way, maxDistance.value)));
        out.normal.set(hit?.normal ?? ZERO);
      },
      mark: () =>
        mount.isLost ? undefined : { kind: 'ray', ...mount.placed, end: out.point.get(), on: out.hit.value !== 0 },
    };
  },
});
