import type { MovingSolid } from '../geometry/moving-solid.ts';
import { Vector } from '../geometry/vector.ts';
import type { Gap } from './gap.ts';

const sideways = new Vector();

/** The gap between the cores of spheres and capsules, which are points and line segments. */
export function measureSegments(a: MovingSolid, b: MovingSolid, gap: Gap): void {
  const { normal, witness } = gap;
  const u = a.y;
  const v = b.y;
  const halfA = a.solid.half.y;
  const halfB = b.solid.half.y;
  normal.difference(b.centre, a.centre);
  const alongU = normal.x * u.x + normal.y * u.y + normal.z * u.z;
  const alongV = normal.x * v.x + normal.y * v.y + normal.z * v.z;
  const cosine = u.x * v.x + u.y * v.y + u.z * v.z;
  const squaredSine = 1 - cosine * cosine;

  // Start from the nearest point of the endless lines, then clamp to each segment in turn.
  let s = squaredSine > 1e-12 ? (alongU - cosine * alongV) / squaredSine : alongU;
  s = Math.max(-halfA, Math.min(halfA, s));
  const t = Math.max(-halfB, Math.min(halfB, s * cosine - alongV));
  s = Math.max(-halfA, Math.min(halfA, t * cosine + alongU));

  witness.x = b.centre.x + t * v.x;
  witness.y = b.centre.y + t * v.y;
  witness.z = b.centre.z + t * v.z;
  normal.x += t * v.x - s * u.x;
  normal.y += t * v.y - s * u.y;
  normal.z += t * v.z - s * u.z;
  gap.distance = Math.sqrt(normal.x * normal.x + normal.y * normal.y + normal.z * normal.z);
  if (gap.distance > 1e-9 * a.solid.radius && normal.normalize()) return;

  // The cores cross, and the shortest way out is at right angles to both.
  gap.distance = 0;
  if (halfB > 0 && squaredSine > 1e-12) {
    normal.cross(u, v);
    normal.normalize();
  } else {
    sideways.signed(u, halfA > 0 ? 1 : 0);
    normal.perpendicular(sideways);
  }
}
