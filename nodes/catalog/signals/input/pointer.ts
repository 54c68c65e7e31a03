import { add, dot, scale, subtract } from '../../../../engine/math/vector.ts';
import { vector } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';

/** In metres. A ray that grazes the plane meets it too far away to be meant. */
const FARTHEST = 1e5;

export const pointer = defineSignal({
  type: 'pointer',
  title: 'Pointer',
  help: 'The mouse or a finger in the viewport. While the rig plays, a press goes to it; with Shift it pulls bodies as usual.',
  aliases: ['mouse', 'touch', 'cursor', 'aim', 'click', 'input'],
  inputs: {
    through: vector('Plane through', 'A point of the plane that it aims at.', [0, 0, 0], {
      quantity: 'length',
      space: 'point',
    }),
    normal: vector('Plane normal', 'Square to that plane: z for a side view, y for the ground.', [0, 0, 1], {
      direction: true,
      space: 'direction',
    }),
  },
  outputs: {
    down: gives.flag('Held', 'True while it is pressed.'),
    point: gives.vector('Point', 'Where it last was on the plane.', { quantity: 'length' }),
    origin: gives.vector('Ray origin', 'The start of its line of sight, for a raycast.', { quantity: 'length' }),
    direction: gives.vector('Ray direction', 'The direction of that line.'),
  },
  card: { values: ['normal'], outputs: ['point'], reading: 'down' },
  control: () => ({ kind: 'pointer' }),
  follows: 'world',
  wire: ({ through, normal }, out, _, { player }) => ({
    follow() {
      out.down.value = Number(player.isPointerDown);
      if (!player.sight) return out.point.copy(through);
      const { origin, direction } = player.sight;
      out.origin.set(origin);
      out.direction.set(direction);
      const reach = dot(subtract(through.get(), origin), normal.get()) / dot(direction, normal.get());
      if (reach >= 0 && reach < FARTHEST) out.point.set(add(origin, scale(direction, reach)));
    },
  }),
});
