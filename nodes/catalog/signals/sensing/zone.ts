import type { Body, Shape } from '../../../../engine/index.ts';
import { conjugate, fromEuler, multiply } from '../../../../engine/math/quaternion.ts';
import { distance, scale } from '../../../../engine/math/vector.ts';
import { number, SMALLEST, vector } from '../../inputs.ts';
import { DEGREE } from '../../quantities.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { bodiesIn, bodiesInput, bodyInput, Mount, pointInput } from '../mount.ts';
import { NO_BODY } from '../registers.ts';
import { mode } from '../signal-inputs.ts';

const DIMENSION = { quantity: 'length', min: SMALLEST, max: 1e6, slider: [0.1, 10] } as const;

export const zone = defineSignal({
  type: 'zone',
  title: 'Zone',
  help: 'A space that tells when a body is in it, even in part. It stops nothing, and does not see bodies that do not collide.',
  aliases: ['trigger volume', 'area', 'overlap', 'region', 'goal', 'sensor'],
  inputs: {
    body: bodyInput('Carried by', 'A body that it moves with, and does not see. Left empty, it stays.'),
    only: bodiesInput('Only', 'Sees only these. Left empty, it sees every body that is not static.', 'any'),
    shape: mode('Shape', 'Of the space.', { box: 'Box', sphere: 'Sphere' }),
    size: vector('Size', 'The full edges of a box.', [2, 2, 2], { ...DIMENSION, applies: (v) => v.shape === 'box' }),
    radius: number('Radius', 'Of a sphere.', 1, { ...DIMENSION, applies: (v) => v.shape === 'sphere' }),
    position: pointInput('Position', 'Of its middle.'),
    rotation: vector('Rotation', 'Euler angles in the order XYZ.', [0, 0, 0], {
      quantity: 'angle',
      space: 'rotation',
      applies: (values) => values.shape === 'box',
    }),
  },
  outputs: {
    occupied: gives.flag('Occupied', 'True while a body is in it.'),
    nearest: gives.body('Nearest body', 'Of those in it, the one nearest to its middle, or nothing.'),
    count: gives.number('Count', 'How many bodies are in it.', { counts: true }),
  },
  card: { values: ['size', 'radius', 'position'], reading: 'occupied' },
  follows: 'world',
  wire({ body, only, shape: type, size, radius, position, rotation }, { occupied, nearest, count }, board, stage) {
    const mount = new Mount(body, position, 'position', board, stage);
    const shape = (): Shape => (type === 'box' ? { type, size: size.get() } : { type, radius: radius.value });
    const turn = () => multiply(mount.turn, fromEuler(scale(rotation.get(), DEGREE)));
    return {
      follow() {
        const [middle, wanted] = [mount.point, bodiesIn(stage, only)];
        const sees = (each: Body): boolean =>
          each !== mount.body && (only.length > 0 ? wanted.includes(each) : each.settings.motion !== 'static');
        const inside = mount.isLost
          ? []
          : stage.world.overlapping({ shape: shape(), position: middle, quaternion: turn() }).filter(sees);
        const away = (each: Body): number => distance(each.centerOfMass, middle);
        count.value = inside.length;
        occupied.value = Math.min(1, inside.length);
        nearest.value = occupied.value ? inside.reduce((a, b) => (away(b) < away(a) ? b : a)).index : NO_BODY;
      },
      mark() {
        if (mount.isLost) return undefined;
        const local = mount.body ? multiply(conjugate(mount.body.quaternion), turn()) : turn();
        return { kind: 'zone', ...mount.placed, shape: shape(), turn: local, on: occupied.value !== 0 };
      },
    };
  },
});
