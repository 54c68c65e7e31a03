import type { Part, Vec3 } from '../../../../engine/index.ts';
import { IDENTITY, unrotate } from '../../../../engine/math/quaternion.ts';
import { distance, normalize, scale, subtract, Y_AXIS } from '../../../../engine/math/vector.ts';
import type { BodyValues } from '../../bodies/body-inputs.ts';
import { partsOf } from '../../bodies/body.ts';
import { number, SMALLEST } from '../../inputs.ts';
import { defineSignal } from '../define-signal.ts';
import { bodyInput, Mount, placed, pointInput } from '../mount.ts';
import { trigger } from '../signal-inputs.ts';

/** In seconds: for how long the blast is drawn. */
const FLASH = 0.6;

function extentOf(points: readonly Vec3[], axis: number): number {
  const along = points.map((point) => point[axis]);
  return along.reduce((a, b) => Math.max(a, b)) - along.reduce((a, b) => Math.min(a, b));
}

/** The area of a part's shadow along a unit vector in its body's axes. A hull counts as the box around it. */
function areaFacing({ shape, quaternion = IDENTITY }: Part, way: Vec3): number {
  const [x, y, z] = unrotate(quaternion, way).map(Math.abs);
  if ('radius' in shape) {
    const disc = Math.PI * shape.radius * shape.radius;
    if (shape.type === 'sphere') return disc;
    return 2 * shape.radius * shape.length * Math.sqrt(x * x + z * z) + (shape.type === 'capsule' ? disc : disc * y);
  }
  const [wide, tall, deep] = shape.type === 'box' ? shape.size : [0, 1, 2].map((axis) => extentOf(shape.points, axis));
  return x * tall * deep + y * wide * deep + z * wide * tall;
}

export const explosion = defineSignal({
  type: 'explosion',
  title: 'Explosion',
  help: 'Throws bodies away from a point, each by the area that it shows. Nothing shields anything.',
  aliases: ['bomb', 'blast', 'grenade', 'radial impulse', 'shock wave'],
  inputs: {
    body: bodyInput('Carried by', 'A body that it moves with, and does not push. Left empty, it stays.'),
    fire: trigger('Fire', 'Goes off when this turns true.'),
    position: pointInput('Position', 'Of its centre.'),
    radius: number('Radius', 'It fades evenly to nothing at this distance from a centre of mass.', 3, {
      quantity: 'length',
      min: SMALLEST,
      slider: [0.5, 20],
    }),
    impulse: number('Impulse', 'At the centre, for each square metre that faces it. A negative one pulls.', 20, {
      quantity: 'impulsePerArea',
      slider: [0, 2000],
    }),
  },
  outputs: {},
  card: { values: ['fire', 'radius', 'impulse'] },
  follows: 'world',
  wire({ body: carrier, fire, position, radius, impulse }, _, board, stage) {
    const mount = new Mount(carrier, position, 'position', board, stage);
    const [firedAt, firedFrom] = [board.remember(-1), board.rememberVector()];
    return {
      act() {
        if (!fire.value || mount.isLost) return;
        const centre = mount.point;
        firedAt.value = board.clock.time;
        firedFrom.set(centre);
        for (const body of stage.world.bodies) {
          const share = 1 - distance(body.centerOfMass, centre) / radius.value;
          if (share <= 0 || body === mount.body || body.settings.motion !== 'dynamic') continue;
          const way = normalize(subtract(body.centerOfMass, centre), Y_AXIS);
          const parts = partsOf(stage.start.values(stage.idOf(body)) as BodyValues);
          const area = parts.reduce((sum, part) => sum + areaFacing(part, unrotate(body.quaternion, way)), 0);
          body.applyImpulse(scale(way, impulse.value * share * area));
        }
      },
      mark() {
        const age = (board.clock.time - firedAt.value) / FLASH;
        if (firedAt.value >= 0 && age < 1)
          return { kind: 'blast', ...placed(board.node, null, firedFrom.get()), radius: radius.value, age };
        return mount.isLost ? undefined : { kind: 'blast', ...mount.placed, radius: radius.value, age: null };
      },
    };
  },
});
