// What must be kept for a run to go on with the same bits: the bodies' settings, and the manifolds with their anchors.
// The tree and the pairs without points are rebuilt, because no result depends on them.
import { IndexList } from '../memory/index-list.ts';
import { MANIFOLD_STRIDE } from './manifold.ts';
import { ANCHOR_STRIDE } from './narrow/anchors.ts';
import type { Scene } from './scene.ts';

export interface CollisionSnapshot {
  /** For each body: collide, isDynamic, groups, mask, friction, restitution, then how many it ignores and their slots. */
  readonly bodies: Float64Array;
  /** For each manifold: the ids of its two colliders, its numbers and its anchors. */
  readonly manifolds: Float64Array;
}

const RECORD_STRIDE = 2 + MANIFOLD_STRIDE + ANCHOR_STRIDE;

export function takeSnapshot({ bodies, broadPhase, pool }: Scene): CollisionSnapshot {
  const settings: number[] = [];
  for (const { collide, isDynamic, groups, mask, friction, restitution, ignored } of bodies) {
    settings.push(Number(collide), Number(isDynamic), groups, mask, friction, restitution, ignored.length);
    for (const slot of ignored) settings.push(slot);
  }
  const indices = new IndexList();
  const ids: number[] = [];
  for (const { id, partners, pairs } of broadPhase.colliders) {
    for (let i = 0; i < pairs.count; i++) {
      if (partners.items[i] > id) pool.listChain(broadPhase.chains.items[pairs.items[i]], indices);
      while (ids.length < 2 * indices.count) ids.push(id, partners.items[i]);
    }
  }
  const manifolds = new Float64Array(indices.count * RECORD_STRIDE);
  for (let i = 0; i < indices.count; i++) {
    const at = i * RECORD_STRIDE;
    manifolds.set(ids.slice(2 * i, 2 * i + 2), at);
    manifolds.set(record(pool.manifolds, indices.items[i], MANIFOLD_STRIDE), at + 2);
    manifolds.set(record(pool.anchors, indices.items[i], ANCHOR_STRIDE), at + 2 + MANIFOLD_STRIDE);
  }
  return { bodies: new Float64Array(settings), manifolds };
}

export function restoreSnapshot(scene: Scene, { bodies: settings, manifolds }: CollisionSnapshot): void {
  const { bodies, broadPhase, pool } = scene;
  for (const collider of broadPhase.colliders) {
    while (collider.pairs.count > 0) broadPhase.dropPair(collider, collider.pairs.count - 1);
  }
  let read = 0;
  for (const body of bodies) {
    body.collide = settings[read++] === 1;
    body.isDynamic = settings[read++] === 1;
    body.groups = settings[read++] | 0;
    body.mask = settings[read++] | 0;
    body.friction = settings[read++];
    body.restitution = settings[read++];
    body.ignored = Array.from({ length: settings[read++] }, () => settings[read++] | 0);
    scene.reconsider(body);
  }
  // Backwards, because each manifold goes to the front of its pair's chain.
  for (let i = manifolds.length / RECORD_STRIDE - 1; i >= 0; i--) {
    const saved = record(manifolds, i, RECORD_STRIDE);
    const pair = broadPhase.pairOf(broadPhase.colliders[saved[0]], broadPhase.colliders[saved[1]]);
    const index = pool.take();
    pool.manifolds.set(saved.subarray(2, 2 + MANIFOLD_STRIDE), index * MANIFOLD_STRIDE);
    pool.anchors.set(saved.subarray(2 + MANIFOLD_STRIDE), index * ANCHOR_STRIDE);
    pool.next.items[index] = broadPhase.chains.items[pair];
    broadPhase.chains.items[pair] = index;
  }
}

function record(data: Float64Array, index: number, stride: number): Float64Array {
  return data.subarray(index * stride, (index + 1) * stride);
}
