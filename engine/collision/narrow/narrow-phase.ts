// Brings one pair's manifolds up to date, and carries the solver's forces over from the last step's.
import type { Collider } from '../collider.ts';
import { MESH } from '../geometry/solid.ts';
import {
  ARM_A,
  ARM_B,
  BODY_A,
  BODY_B,
  FRICTION,
  MANIFOLD_STRIDE,
  MAX_POINTS,
  NORMAL,
  NORMAL_FORCE,
  POINT_COUNT,
  POINT_STRIDE,
  POINTS,
  RESTITUTION,
  SEPARATION,
} from '../manifold.ts';
import { ANCHOR_STRIDE, anchorsHold, dropAnchors, followAnchors } from './anchors.ts';
import { collideConvex } from './convex.ts';
import { Encounter } from './encounter.ts';
import { NO_MANIFOLD, type ManifoldPool } from './manifold-pool.ts';
import { collideMesh, MAX_PATCHES } from './mesh.ts';
import { Patch } from './patch.ts';

/** A manifold lives on while its normal turns by less than this cosine in a step. */
const SAME_MANIFOLD = 0.9;

const encounter = new Encounter();
const patches = Array.from({ length: MAX_PATCHES }, () => new Patch());
const forces = new Float64Array(MAX_POINTS);

/** The chain of the last step's manifolds that no patch has claimed. */
let unclaimed = NO_MANIFOLD;

/** Takes the first manifold of the pair's old chain, and returns that of its new one. */
export function collidePair(one: Collider, other: Collider, first: number, pool: ManifoldPool): number {
  const inOrder = (one.solid.kind - other.solid.kind || one.id - other.id) < 0;
  const a = inOrder ? one : other;
  const b = inOrder ? other : one;
  encounter.set(a, b);
  if (first !== NO_MANIFOLD && anchorsHold(a, b, encounter, pool.anchors, first * ANCHOR_STRIDE)) {
    followAnchors(a, b, pool.anchors, first * ANCHOR_STRIDE, pool.manifolds, first * MANIFOLD_STRIDE);
    writeMaterial(a, b, pool.manifolds, first * MANIFOLD_STRIDE);
    return first;
  }
  unclaimed = first;
  const count = findPatches(a, b);
  let chain = NO_MANIFOLD;
  for (let i = 0; i < count; i++) {
    const index = claimManifold(pool, i, count);
    writePatch(a, b, patches[i], pool.manifolds, index * MANIFOLD_STRIDE);
    dropAnchors(a, b, patches[i], pool.anchors, index * ANCHOR_STRIDE);
    pool.next.items[index] = chain;
    chain = index;
  }
  pool.releaseChain(unclaimed);
  return chain;
}

function findPatches(a: Collider, b: Collider): number {
  if (a.solid.kind === MESH) return collideMesh(a, b, encounter, patches);
  const patch = patches[0];
  collideConvex(a, b, encounter, null, patch);
  if (patch.count > MAX_POINTS) patch.reduce();
  return patch.count > 0 ? 1 : 0;
}

/** Takes out of the pair's chain the old manifold that this patch continues, or else makes a new one. */
function claimManifold(pool: ManifoldPool, patch: number, patchCount: number): number {
  const { manifolds } = pool;
  const next = pool.next.items;
  for (let index = unclaimed, before = NO_MANIFOLD; index !== NO_MANIFOLD; before = index, index = next[index]) {
    const at = index * MANIFOLD_STRIDE + NORMAL;
    let heir = -1;
    let most = SAME_MANIFOLD;
    for (let i = 0; i < patchCount; i++) {
      const { x, y, z } = patches[i].normal;
      const cosine = x * manifolds[at] + y * manifolds[at + 1] + z * manifolds[at + 2];
      if (cosine > most) {
        most = cosine;
        heir = i;
      }
    }
    if (heir !== patch) continue;
    if (before === NO_MANIFOLD) unclaimed = next[index];
    else next[before] = next[index];
    return index;
  }
  return pool.take();
}

function writePatch(a: Collider, b: Collider, patch: Patch, manifolds: Float64Array, at: number): void {
  inheritForces(a, b, patch, manifolds, at);
  manifolds[at + BODY_A] = a.body.slot;
  manifolds[at + BODY_B] = b.body.slot;
  manifolds[at + POINT_COUNT] = patch.count;
  patch.normal.write(manifolds, at + NORMAL);
  writeMaterial(a, b, manifolds, at);
  for (let i = 0; i < patch.count; i++) {
    const entry = at + POINTS + i * POINT_STRIDE;
    const point = patch.points[i];
    point.armA.write(manifolds, entry + ARM_A);
    point.armB.write(manifolds, entry + ARM_B);
    manifolds[entry + SEPARATION] = point.separation;
    manifolds[entry + NORMAL_FORCE] = forces[i];
  }
}

function writeMaterial(a: Collider, b: Collider, manifolds: Float64Array, at: number): void {
  manifolds[at + FRICTION] = Math.sqrt(a.body.friction * b.body.friction);
  manifolds[at + RESTITUTION] = Math.max(a.body.restitution, b.body.restitution);
}

/** Each old point leaves its force to the nearest new one. Whether it slides or rolls, one of its arms barely changes. */
function inheritForces(a: Collider, b: Collider, patch: Patch, manifolds: Float64Array, at: number): void {
  const range = 0.5 * (a.solid.radius > 0 ? Math.min(a.solid.radius, b.solid.radius) : b.solid.radius);
  for (let i = 0; i < MAX_POINTS; i++) forces[i] = 0;
  for (let old = 0; old < manifolds[at + POINT_COUNT]; old++) {
    const entry = at + POINTS + old * POINT_STRIDE;
    if (manifolds[entry + NORMAL_FORCE] === 0) continue;
    let heir = -1;
    let least = range * range;
    for (let i = 0; i < 2 * patch.count; i++) {
      const arm = i & 1 ? patch.points[i >> 1].armB : patch.points[i >> 1].armA;
      const oldArm = entry + (i & 1 ? ARM_B : ARM_A);
      const x = arm.x - manifolds[oldArm];
      const y = arm.y - manifolds[oldArm + 1];
      const z = arm.z - manifolds[oldArm + 2];
      if (x * x + y * y + z * z < least) {
        least = x * x + y * y + z * z;
        heir = i >> 1;
      }
    }
    if (heir >= 0) forces[heir] += manifolds[entry + NORMAL_FORCE];
  }
}
