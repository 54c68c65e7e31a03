// Swaps an island's welded clusters for their proxies for the length of a step.
import type { Span } from '../../../bodies/motion.ts';
import * as Store from '../../../bodies/store.ts';
import * as Manifold from '../../../collision/manifold.ts';
import type { Island } from '../../../islands/island.ts';
import type { Mechanism } from '../../../islands/mechanism.ts';
import { unturnInto } from '../../../math/in-place.ts';
import { STEP_IMPULSE } from '../../contacts.ts';
import { BLOCK_STRIDE, IMPULSE, JACOBIAN, ROW_STRIDE } from '../../rows.ts';
import { OUTSIDE_LOAD } from './cluster.ts';
import { fuse } from './find-clusters.ts';

const wrench = new Float64Array(6);

export function fuseIsland(island: Island, step: Span): void {
  const { bodies } = island;
  let head: Mechanism | undefined, last: Mechanism | undefined;
  let any = false;
  for (let m = island.head, next: Mechanism | undefined; m; m = next) {
    next = m.next;
    const fused = fittingFusion(m, bodies);
    for (let i = 0; fused && i < fused.clusters.length; i++) fused.clusters[i].gather(bodies, step);
    any ||= fused !== null;
    if (last) last = last.next = fused ?? m;
    else head = last = fused ?? m;
    last.next = undefined;
  }
  if (!any || !head) return;
  island.fused = true;
  island.listMembers(head);
  dropInnerContacts(island);
  shiftContacts(island, 1);
}

/** Call when the last substep has been recorded, while the contacts' rows are still there. */
export function unfuseIsland(island: Island): void {
  const head = island.head?.unfused;
  if (!island.fused || !head) return;
  shiftContacts(island, -1);
  for (let m = island.head, next: Mechanism | undefined; m; m = next) {
    next = m.next;
    for (let i = 0; i < m.clusters.length; i++) m.clusters[i].scatter(island.bodies);
    m.unfused.next = next?.unfused;
    m.unfused.firstBlock = m.firstBlock;
    m.unfused.endBlock = m.endBlock;
  }
  island.fused = false;
  island.listMembers(head);
}

/** Adds each row's impulse over the substep to the OUTSIDE_LOAD of the members that it acts on. */
export function recordOutsideLoads({ rows, bodies }: Island, step: Span): void {
  const { data } = rows;
  for (let leg = 0; leg < 2 * rows.blockCount; leg++) {
    const member = rows.origins.items[leg],
      proxy = rows.ends.items[leg];
    if (proxy === 0 || proxy === member) continue;
    const jacobian = (leg >> 1) * BLOCK_STRIDE + JACOBIAN + 6 * (leg & 1);
    const impulse = rows.owners.items[leg >> 1] * BLOCK_STRIDE + IMPULSE;
    for (let i = 0; i < 6; i++) {
      wrench[i] = 0;
      for (let lane = 0; lane < BLOCK_STRIDE; lane += ROW_STRIDE)
        wrench[i] += data[jacobian + lane + i] * data[impulse + lane];
    }
    unturnInto(wrench, 0, bodies, proxy + Store.ROTATION, wrench, 0);
    unturnInto(wrench, 3, bodies, proxy + Store.ROTATION, wrench, 3);
    for (let i = 0; i < 6; i++) bodies[member + OUTSIDE_LOAD + i] += wrench[i] / step.seconds;
  }
}

/** A planar world holds each body by itself, so there the welds' loads are not those of one free body. */
function fittingFusion(m: Mechanism, bodies: Float64Array): Mechanism | null {
  if (m.joints.length < 2 || bodies[m.offsets[0] + Store.TURNING] === Store.PLANAR) return null;
  if (m.fused === undefined) m.fused = fuse(m, bodies);
  for (let i = 0; m.fused && i < m.fused.clusters.length; i++) if (!m.fused.clusters[i].locate(bodies)) return null;
  return m.fused;
}

const proxyAt = (bodies: Float64Array, pool: Float64Array, side: number): number =>
  bodies[(pool[side] | 0) * Store.BODY_STRIDE + Store.PROXY] | 0;

function dropInnerContacts({ contacts: { manifolds, pool }, bodies }: Island): void {
  let kept = 0;
  for (let i = 0; i < manifolds.count; i++) {
    const at = manifolds.items[i],
      proxy = proxyAt(bodies, pool, at + Manifold.BODY_A);
    if (proxy !== 0 && proxy === proxyAt(bodies, pool, at + Manifold.BODY_B)) pool[at + STEP_IMPULSE] = 0;
    else manifolds.items[kept++] = at;
  }
  manifolds.count = kept;
}

/** Makes the manifolds' arms start at the proxies' centres, or with −1 at the members' again. */
function shiftContacts({ contacts: { manifolds, pool }, bodies }: Island, direction: 1 | -1): void {
  for (let i = 0; i < 2 * manifolds.count; i++) {
    const at = manifolds.items[i >> 1],
      side = at + Manifold.BODY_A + (i & 1);
    const proxy = proxyAt(bodies, pool, side),
      member = (pool[side] | 0) * Store.BODY_STRIDE;
    for (let j = 0; proxy !== 0 && j < 3; j++) {
      if (direction > 0) bodies[proxy + Store.STEP_START + j] = bodies[proxy + Store.POSITION + j];
      const shift = direction * (bodies[member + Store.STEP_START + j] - bodies[proxy + Store.STEP_START + j]);
      for (let n = 0; n < pool[at + Manifold.POINT_COUNT]; n++)
        pool[at + Manifold.POINTS + n * Manifold.POINT_STRIDE + 3 * (i & 1) + j] += shift;
    }
  }
}
