// The separating axis test: two boxes are best parted along a face's normal, or at right angles to an edge of each.
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { Vector } from '../geometry/vector.ts';
import { FACE_OF_A, FACE_OF_B, type Gap } from './gap.ts';

/** Row i, column j: the cosine between a's axis i and b's axis j. */
const cosines = new Float64Array(9);
const halfA = new Float64Array(3);
const halfB = new Float64Array(3);
/** From a's centre to b's, in the axes of each. */
const offsetInA = new Float64Array(3);
const offsetInB = new Float64Array(3);
const offset = new Vector();
const local = new Vector();

const axisOf = (box: MovingSolid, axis: number): Vector => (axis === 0 ? box.x : axis === 1 ? box.y : box.z);

/** Finds the best face, and leaves no witness. False when a pair of edges is better. */
export function measureBoxFaces(a: MovingSolid, b: MovingSolid, gap: Gap): boolean {
  a.solid.half.write(halfA, 0);
  b.solid.half.write(halfB, 0);
  offset.difference(b.centre, a.centre);
  a.directionToLocal(offset, local);
  local.write(offsetInA, 0);
  b.directionToLocal(offset, local);
  local.write(offsetInB, 0);
  for (let i = 0; i < 3; i++) {
    b.directionToLocal(axisOf(a, i), local);
    local.write(cosines, 3 * i);
  }

  let best = 0;
  gap.distance = -Infinity;
  for (let face = 0; face < 6; face++) {
    const ofA = face < 3;
    const axis = ofA ? face : face - 3;
    let distance = ofA ? Math.abs(offsetInA[axis]) - halfA[axis] : Math.abs(offsetInB[axis]) - halfB[axis];
    for (let k = 0; k < 3; k++) {
      distance -= ofA ? halfB[k] * Math.abs(cosines[3 * axis + k]) : halfA[k] * Math.abs(cosines[3 * k + axis]);
    }
    // Faces that lie flat on each other tie, and rounding must not pick now one and now the other.
    if (distance > gap.distance + (ofA ? 0 : 0.01 * gap.skin)) {
      gap.distance = distance;
      best = face;
    }
  }
  if (best < 3) gap.normal.signed(axisOf(a, best), offsetInA[best] < 0 ? -1 : 1);
  else gap.normal.signed(axisOf(b, best - 3), offsetInB[best - 3] < 0 ? -1 : 1);
  gap.owner = best < 3 ? FACE_OF_A : FACE_OF_B;
  return gap.isOutOfReach(a, b) || !edgesAreBetter(gap);
}

function edgesAreBetter(gap: Gap): boolean {
  const toBeat = gap.distance + 0.25 * gap.skin;
  for (let i = 0; i < 3; i++) {
    const i1 = (i + 1) % 3;
    const i2 = (i + 2) % 3;
    for (let j = 0; j < 3; j++) {
      const j1 = (j + 1) % 3;
      const j2 = (j + 2) % 3;
      const c1 = cosines[3 * i1 + j];
      const c2 = cosines[3 * i2 + j];
      const squaredSine = c1 * c1 + c2 * c2;
      if (squaredSine < 1e-12) continue;
      const shadowA = halfA[i1] * Math.abs(c2) + halfA[i2] * Math.abs(c1);
      const shadowB = halfB[j1] * Math.abs(cosines[3 * i + j2]) + halfB[j2] * Math.abs(cosines[3 * i + j1]);
      const apart = Math.abs(offsetInA[i2] * c1 - offsetInA[i1] * c2);
      if (apart - shadowA - shadowB > toBeat * Math.sqrt(squaredSine)) return true;
    }
  }
  return false;
}
