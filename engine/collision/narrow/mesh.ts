// A convex solid against a mesh: each triangle is collided by itself, and patches with the same normal are merged.
import { IndexList } from '../../memory/index-list.ts';
import { FACE_OF_A } from '../distance/gap.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { Vector } from '../geometry/vector.ts';
import { collideConvex } from './convex.ts';
import type { Encounter } from './encounter.ts';
import { Patch } from './patch.ts';
import { Triangle } from './triangle.ts';

export const MAX_PATCHES = 12;
/** The cosine of 0.003°. Only in a plane can four outer points stand for the points between them. */
const SAME_NORMAL = 1 - 1e-9;
/** The cosine of 5°. Within it, one normal is enough for a point that several triangles share. */
const SIMILAR_NORMAL = 0.996;

const triangle = new Triangle();
const nearby = new IndexList();
const fresh = new Patch();
const offset = new Vector();
/** The least separation in each patch. */
const depths = new Float64Array(MAX_PATCHES);

/** Fills the first of `patches`, and returns how many. */
export function collideMesh(surface: MovingSolid, b: MovingSolid, encounter: Encounter, patches: Patch[]): number {
  let count = 0;
  triangle.visit(surface, b, encounter, nearby);
  for (let i = 0; i < nearby.count; i++) {
    triangle.select(nearby.items[i]);
    collideConvex(triangle, b, encounter, triangle, fresh);
    if (fresh.count === 0) continue;
    for (let k = 0; k < count && fresh.count > 0; k++) dropTwins(patches[k], encounter);
    count = dropEmpty(patches, count);
    if (fresh.count > 0) count = file(patches, count);
  }
  for (let i = 0; i < count; i++) patches[i].reduce();
  return count;
}

/** Of two points at the same place, the one whose normal gives the shorter way to the surface stays. */
function dropTwins(patch: Patch, { skin }: Encounter): void {
  const { x, y, z } = fresh.normal;
  if (x * patch.normal.x + y * patch.normal.y + z * patch.normal.z < SIMILAR_NORMAL) return;
  for (let i = fresh.count - 1; i >= 0; i--) {
    const point = fresh.points[i];
    const range = skin + 0.1 * Math.abs(point.separation);
    for (let k = 0; k < patch.count; k++) {
      const twin = patch.points[k];
      offset.difference(point.armB, twin.armB);
      if (offset.x * offset.x + offset.y * offset.y + offset.z * offset.z > range * range) continue;
      if (Math.abs(point.separation) < Math.abs(twin.separation) - 0.01 * skin) patch.swap(k, --patch.count);
      else fresh.swap(i, --fresh.count);
      break;
    }
  }
}

function dropEmpty(patches: Patch[], count: number): number {
  for (let i = count - 1; i >= 0; i--) {
    const patch = patches[i];
    if (patch.count > 0) continue;
    patches[i] = patches[--count];
    patches[count] = patch;
    depths[i] = depths[count];
  }
  return count;
}

/** Adds the fresh points to the patch with their normal. When there are too many normals, the deepest stay. */
function file(patches: Patch[], count: number): number {
  const { x, y, z } = fresh.normal;
  let depth = Infinity;
  for (let i = 0; i < fresh.count; i++) depth = Math.min(depth, fresh.points[i].separation);

  // Under a normal that is not the mesh's own, different triangles' points lie in no one plane. They stay apart while they can.
  const mayMerge = count === MAX_PATCHES || fresh.owner === FACE_OF_A;
  let home = 0;
  let shallowest = 0;
  for (; home < count; home++) {
    const { normal } = patches[home];
    if (mayMerge && x * normal.x + y * normal.y + z * normal.z > SAME_NORMAL) break;
    if (depths[home] > depths[shallowest]) shallowest = home;
  }
  if (home === count) {
    if (count < MAX_PATCHES) count++;
    else if (depth < depths[shallowest]) home = shallowest;
    else return count;
    patches[home].count = 0;
    depths[home] = Infinity;
  }

  const patch = patches[home];
  if (depth < depths[home]) {
    depths[home] = depth;
    patch.normal.copy(fresh.normal);
    patch.isReusable = false;
    patch.margin = fresh.margin;
    patch.soon = fresh.soon;
  }
  for (let i = 0; i < fresh.count; i++) {
    const point = patch.add();
    point.armA.copy(fresh.points[i].armA);
    point.armB.copy(fresh.points[i].armB);
    point.separation = fresh.points[i].separation;
  }
  return count;
}
