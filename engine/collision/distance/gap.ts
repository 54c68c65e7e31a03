import type { MovingSolid } from '../geometry/moving-solid.ts';
import { support } from '../geometry/support.ts';
import { Vector } from '../geometry/vector.ts';

/** Whose face a normal belongs to. */
export const NEITHER = 0;
export const FACE_OF_A = 1;
export const FACE_OF_B = 2;

/** How two convex solids stand to each other. */
export class Gap {
  /** A unit vector from a towards b. */
  readonly normal = new Vector();
  /** Between their shadows on the normal; negative where they overlap. */
  distance = 0;
  owner = NEITHER;
  /** The point of b that is nearest to a, or deepest in it. That of a lies `distance` back along the normal. */
  readonly witness = new Vector();
  /** False when only clipping the two faces can tell where they touch. */
  hasWitness = false;
  /** Set by the caller: a search may stop at any normal along which the distance stays above `reach` all through b's `travel`. */
  reach = Infinity;
  readonly travel = new Vector();
  /** Set by the caller: a face's normal is preferred to one that is better by less than this. */
  skin = 0;

  /** For use within a search, while the distance is still that between the cores. */
  isOutOfReach(a: MovingSolid, b: MovingSolid): boolean {
    const { normal, travel } = this;
    const closing = Math.max(0, -(normal.x * travel.x + normal.y * travel.y + normal.z * travel.z));
    return this.distance - a.solid.rounding - b.solid.rounding - closing > this.reach;
  }
}

const farthestOfA = new Vector();

/** Sets the distance between the cores along the gap's normal, and the point of b's core that decides it. */
export function measureAlongNormal(a: MovingSolid, b: MovingSolid, gap: Gap): void {
  const { normal, witness } = gap;
  support(a, normal, 1, farthestOfA);
  support(b, normal, -1, witness);
  farthestOfA.difference(witness, farthestOfA);
  gap.distance = normal.x * farthestOfA.x + normal.y * farthestOfA.y + normal.z * farthestOfA.z;
}
