// A body that is struck can move, in the same step, as far as the striker would have sunk into it. Its margins must
// allow for that, or a crate that falls on a light box would drive it through the floor just below.
import type { CollidingBody } from './collider.ts';
import { Vector } from './geometry/vector.ts';
import { ARM_A, ARM_B, NORMAL, POINT_COUNT, POINT_STRIDE, POINTS, SEPARATION } from './manifold.ts';
import type { SlotSet } from '../memory/slot-set.ts';

const normal = new Vector();
const leverageA = new Vector();
const leverageB = new Vector();
const blow = { depth: 0.5 };

/** Widens the boxes of the bodies of the manifold at `at` if they need it, and adds those bodies to `shoved`. */
export function foreseeBlow(
  bodyA: CollidingBody,
  bodyB: CollidingBody,
  manifolds: Float64Array,
  at: number,
  shoved: SlotSet,
): void {
  // All of a body's colliders share its motion.
  const a = bodyA.colliders[0];
  const b = bodyB.colliders[0];
  normal.read(manifolds, at + NORMAL);
  const { x, y, z } = normal;
  leverageA.cross(normal, a.turn);
  leverageB.cross(normal, b.turn);
  let depth = -Infinity;
  for (let i = 0; i < manifolds[at + POINT_COUNT]; i++) {
    const entry = at + POINTS + i * POINT_STRIDE;
    const armA = entry + ARM_A;
    const armB = entry + ARM_B;
    const swingA =
      leverageA.x * manifolds[armA] + leverageA.y * manifolds[armA + 1] + leverageA.z * manifolds[armA + 2];
    const swingB =
      leverageB.x * manifolds[armB] + leverageB.y * manifolds[armB + 1] + leverageB.z * manifolds[armB + 2];
    depth = Math.max(depth, swingA - swingB - Math.max(0, manifolds[entry + SEPARATION]));
  }
  depth += x * (a.travel.x - b.travel.x) + y * (a.travel.y - b.travel.y) + z * (a.travel.z - b.travel.z);
  depth += Math.max(0, x * a.shove.x + y * a.shove.y + z * a.shove.z);
  depth += Math.max(0, -(x * b.shove.x + y * b.shove.y + z * b.shove.z));
  blow.depth = depth;
  if (bodyA.isDynamic && depth > a.shoveLength + a.padding) shove(bodyA, -1, shoved);
  if (bodyB.isDynamic && depth > b.shoveLength + b.padding) shove(bodyB, 1, shoved);
}

function shove({ colliders, slot }: CollidingBody, sign: number, shoved: SlotSet): void {
  for (let i = 0; i < colliders.length; i++) {
    const collider = colliders[i];
    collider.shove.x = sign * blow.depth * normal.x;
    collider.shove.y = sign * blow.depth * normal.y;
    collider.shove.z = sign * blow.depth * normal.z;
    collider.shoveLength = blow.depth;
    collider.bound();
  }
  shoved.add(slot);
}
