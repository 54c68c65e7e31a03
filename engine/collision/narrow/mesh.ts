// A convex solid against a mesh: each triangle is collided by itself, and patches with the same normal are merged.
import { IndexList } from '../../index-list.ts';
import { NEITHER } from '../distance/gap.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { collideConvex } from './convex.ts';
import type { Encounter } from './encounter.ts';
import { Patch } from './patch.ts';
import { Triangle } from './triangle.ts';

export const MAX_PATCHES = 8;
/** The cosine of 0.8°. Any wider, and a ball would sink into the foot of a gentle ramp before it felt the slope. */
const SAME_NORMAL = 0.9999;

const triangle = new Triangle();
const nearby = new IndexList();
const fresh = new Patch();
/** The least separation in each patch. */
const depths = new Float64Array(MAX_PATCHES);

/** Fills the first of `patches`, and returns how many. */
export function collideMesh(surface: MovingSolid, b: MovingSolid, encounter: Encounter, patches: Patch[]): number {
  let count = 0;
  triangle.visit(surface, b, encounter, nearby);
  for (let i = 0; i < nearby.count; i++) {
    triangle.select(nearby.items[i]);
    collideConvex(triangle, b, encounter, triangle, fresh);
    if (fresh.count > 0) count = file(patches, count);
  }
  for (let i = 0; i < count; i++) patches[i].reduce();
  return count;
}

/** Adds the fresh points to the patch with their normal. When there are too many normals, the deepest stay. */
function file(patches: Patch[], count: number): number {
  const { x, y, z } = fresh.normal;
  let depth = Infinity;
  for (let i = 0; i < fresh.count; i++) depth = Math.min(depth, fresh.points[i].separation);

  let home = 0;
  let shallowest = 0;
  for (; home < count; home++) {
    const { normal } = patches[home];
    if (x * normal.x + y * normal.y + z * normal.z > SAME_NORMAL) break;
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
    patch.margin = fresh.margin;
    patch.owner = NEITHER;
  }
  for (let i = 0; i < fresh.count; i++) {
    const point = patch.add();
    point.armA.copy(fresh.points[i].armA);
    point.armB.copy(fresh.points[i].armB);
    point.separation = fresh.points[i].separation;
  }
  return count;
}
