// Gilbert, Johnson and Keerthi: the distance between two convex sets is that from the origin to b − a.
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { Vector } from '../geometry/vector.ts';
import { measureOverlap } from './epa.ts';
import type { Gap } from './gap.ts';
import { Simplex } from './simplex.ts';

const MAX_ITERATIONS = 48;

const simplex = new Simplex();
const direction = new Vector();

/** The gap between any two convex cores, apart or overlapping. The search starts from the gap's normal. */
export function measureCores(a: MovingSolid, b: MovingSolid, gap: Gap): void {
  const tolerance = 1e-9 * Math.min(a.solid.radius, b.solid.radius) + 1e-13 * (a.solid.radius + b.solid.radius);
  direction.copy(gap.normal);

  simplex.count = 0;
  simplex.squaredDistance = Infinity;
  gap.distance = -Infinity;

  // Each direction tried bounds the distance from below, and the simplex bounds it from above.
  for (let i = 0; i < MAX_ITERATIONS; i++) {
    const corner = simplex.corners[simplex.count];
    corner.findAgainst(a, b, direction);
    const bound = corner.x * direction.x + corner.y * direction.y + corner.z * direction.z;
    if (bound > gap.distance) {
      gap.distance = bound;
      gap.normal.copy(direction);
      if (gap.isOutOfReach(a, b)) return;
    }
    if (Math.sqrt(simplex.squaredDistance) - gap.distance <= tolerance || !simplex.grow()) break;
    if (simplex.squaredDistance <= tolerance * tolerance) break;
    direction.copy(simplex.nearest);
    direction.normalize();
  }
  if (gap.distance > 0 && simplex.count < 4) simplex.witness(gap.witness);
  else measureOverlap(a, b, simplex, gap);
}
