import type { Assembly } from './assembly.ts';
import type { Body } from '../bodies/body.ts';
import { BODY_STRIDE, POSITION, MOTION, DYNAMIC } from '../bodies/store.ts';
import * as Manifold from '../collision/manifold.ts';
import { IndexList } from '../memory/index-list.ts';
import { add, readVector, scale, ZERO, type Vec3 } from '../math/vector.ts';
import { FRICTION_FORCE, STEP_IMPULSE } from '../solver/contacts.ts';

export interface Touch {
  /** `null` is the ground. */
  readonly a: Body | null;
  readonly b: Body | null;
  /** The centre of pressure. */
  readonly point: Vec3;
  /** From a towards b. */
  readonly normal: Vec3;
  /** Along the normal, over the whole step, in N·s. */
  readonly impulse: number;
  /** The force of friction on b at the end of the step. */
  readonly friction: Vec3;
}

export function listTouches(world: Assembly, only?: Body): Touch[] {
  const found = new IndexList();
  const pool = world.collisions.manifolds;
  const touches: Touch[] = [];
  for (const body of only ? [only] : world.bodies) {
    world.collisions.touching(body.slot, found);
    for (const index of found.items.subarray(0, found.count)) {
      const at = index * Manifold.MANIFOLD_STRIDE;
      const [a, b] = [pool[at + Manifold.BODY_A], pool[at + Manifold.BODY_B]];
      const impulse = pool[at + STEP_IMPULSE];
      if (!(impulse > 0) || (!only && body.slot !== Math.max(a, b))) continue;
      const normal = readVector(pool, at + Manifold.NORMAL);
      touches.push({
        a: world.bodyIn(a),
        b: world.bodyIn(b),
        point: centreOfPressure(world.store.data, pool, at),
        normal,
        impulse,
        friction: readVector(pool, at + FRICTION_FORCE),
      });
    }
  }
  return touches;
}

export interface Overlap extends Pick<Touch, 'a' | 'b'> {
  readonly depth: number;
}

/** Each pair once, at its deepest. */
export function listOverlaps(world: Assembly): Overlap[] {
  const { active, manifolds: pool } = world.collisions;
  const deepest = new Map<string, Overlap>();
  for (const index of active.items.subarray(0, active.count)) {
    const at = index * Manifold.MANIFOLD_STRIDE;
    const [a, b] = [pool[at + Manifold.BODY_A], pool[at + Manifold.BODY_B]].sort((one, other) => one - other);
    for (let n = 0; n < pool[at + Manifold.POINT_COUNT]; n++) {
      const depth = -pool[at + Manifold.POINTS + n * Manifold.POINT_STRIDE + Manifold.SEPARATION];
      if (depth > (deepest.get(`${a} ${b}`)?.depth ?? 0))
        deepest.set(`${a} ${b}`, { a: world.bodyIn(a), b: world.bodyIn(b), depth });
    }
  }
  return [...deepest.values()];
}

/** Arms are from a body's centre of mass, so they are taken on the dynamic body, and go with it. */
function centreOfPressure(bodies: Float64Array, pool: Float64Array, at: number): Vec3 {
  const onB = bodies[pool[at + Manifold.BODY_B] * BODY_STRIDE + MOTION] === DYNAMIC;
  let [sum, total] = [ZERO, 0];
  for (let n = 0; n < pool[at + Manifold.POINT_COUNT]; n++) {
    const point = at + Manifold.POINTS + n * Manifold.POINT_STRIDE;
    const weight = pool[point + Manifold.NORMAL_FORCE] + 1e-12;
    sum = add(sum, scale(readVector(pool, point + (onB ? Manifold.ARM_B : Manifold.ARM_A)), weight));
    total += weight;
  }
  return add(
    readVector(bodies, pool[at + (onB ? Manifold.BODY_B : Manifold.BODY_A)] * BODY_STRIDE + POSITION),
    scale(sum, 1 / total),
  );
}
