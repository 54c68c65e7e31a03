import { covers, Feature, featureAlong } from '../geometry/feature.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { GROUND } from '../geometry/solid.ts';
import { Vector } from '../geometry/vector.ts';
import { MAX_POINTS } from '../manifold.ts';
import type { Patch } from './patch.ts';

const face = new Feature();
const vertex = new Vector();
const offset = new Vector();
const lowest = { point: new Vector(), separation: 0.5 };

/**
 * A tumbling hull may land on a vertex that is no part of the face that it now turns downwards. So the lowest vertices
 * fill what room the patch has left. Its normal must be that of a face of `floor`.
 */
export function addLowVertices(floor: MovingSolid, hull: MovingSolid, patch: Patch): void {
  const { vertices } = hull.solid.polytope!;
  const { normal } = patch;
  const isGround = floor.solid.kind === GROUND;
  if (!isGround) featureAlong(floor, normal, 1, face);
  while (patch.count < MAX_POINTS) {
    lowest.separation = patch.margin;
    for (let at = 0; at < vertices.length; at += 3) {
      vertex.read(vertices, at);
      hull.pointToWorld(vertex, vertex);
      offset.difference(vertex, isGround ? floor.centre : face.points[0]);
      const height = normal.x * offset.x + normal.y * offset.y + normal.z * offset.z;
      if (height >= lowest.separation || holdsVertex(patch, hull) || !(isGround || covers(face, vertex))) continue;
      lowest.separation = height;
      lowest.point.copy(vertex);
    }
    if (lowest.separation === patch.margin) return;
    patch.addTouch(floor, hull, lowest);
  }
}

function holdsVertex({ points, count }: Patch, hull: MovingSolid): boolean {
  const range = 1e-4 * hull.solid.radius;
  for (let i = 0; i < count; i++) {
    offset.sum(hull.origin, points[i].armB);
    offset.difference(offset, vertex);
    if (offset.x * offset.x + offset.y * offset.y + offset.z * offset.z < range * range) return true;
  }
  return false;
}
