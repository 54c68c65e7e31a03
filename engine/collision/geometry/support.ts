import type { MovingSolid } from './moving-solid.ts';
import type { Polytope } from './polytope.ts';
import { CYLINDER } from './solid.ts';
import { Vector } from './vector.ts';

const local = new Vector();

/** The point of a convex solid's core that lies farthest along `sign` × `direction`. */
export function support(shape: MovingSolid, direction: Vector, sign: number, out: Vector): void {
  const { kind, half, polytope } = shape.solid;
  shape.directionToLocal(direction, local);
  local.signed(local, sign);
  if (polytope !== null) {
    out.read(polytope.vertices, farthestVertex(polytope, local));
  } else if (kind === CYLINDER) {
    const sideways = Math.sqrt(local.x * local.x + local.z * local.z);
    const stretch = sideways > 1e-14 ? half.x / sideways : 0;
    out.x = stretch * local.x;
    out.y = local.y < 0 ? -half.y : half.y;
    out.z = stretch * local.z;
  } else {
    out.x = local.x < 0 ? -half.x : half.x;
    out.y = local.y < 0 ? -half.y : half.y;
    out.z = local.z < 0 ? -half.z : half.z;
  }
  shape.pointToWorld(out, out);
}

/** Its offset in `vertices`. */
export function farthestVertex({ vertices }: Polytope, { x, y, z }: Vector): number {
  let best = 0;
  let most = -Infinity;
  for (let at = 0; at < vertices.length; at += 3) {
    const height = x * vertices[at] + y * vertices[at + 1] + z * vertices[at + 2];
    if (height > most) {
      most = height;
      best = at;
    }
  }
  return best;
}
