// A manifold keeps its normal and arms for a whole step, but a flailing arm can slide half way round a hip in that time.
// So between substeps, pairs that turn fast against each other get a further manifold, from where they are by then.
import { BODY_STRIDE, SPIN } from '../bodies/store.ts';
import type { IndexList } from '../memory/index-list.ts';
import { SlotSet } from '../memory/slot-set.ts';
import { Pace, type Collider } from './collider.ts';
import { MANIFOLD_STRIDE } from './manifold.ts';
import { NO_MANIFOLD } from './narrow/manifold-pool.ts';
import { collidePair } from './narrow/narrow-phase.ts';
import type { Scene } from './scene.ts';

/** In rad/s. */
const FAST = 8;

export class SecondLook {
  private readonly scene: Scene;
  private readonly pace = new Pace();
  private readonly slots = new SlotSet();

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** The manifolds' array, which a look may replace. */
  get pool(): Float64Array {
    return this.scene.manifolds;
  }

  /** Looks among the bodies at the offsets `members`, and makes `found` the offsets of the new manifolds. */
  run(members: IndexList, step: { readonly remaining: number }, found: IndexList): void {
    const { scene, slots } = this;
    this.pace.dt = step.remaining;
    found.count = 0;
    slots.clear();
    for (let i = 0; i < members.count; i++) slots.add((members.items[i] / BODY_STRIDE) | 0);
    for (let i = 0; i < slots.list.count; i++) {
      const { colliders } = scene.bodies[slots.list.items[i]];
      for (let k = 0; k < colliders.length; k++) this.lookAround(colliders[k], found);
    }
  }

  /** Only pairs that have a manifold count, since which others are paired depends on the broad phase's past. */
  private lookAround(collider: Collider, found: IndexList): void {
    const { broadPhase, pool, store } = this.scene;
    const { id, partners, pairs } = collider;
    const chains = broadPhase.chains.items;
    for (let i = 0; i < pairs.count; i++) {
      const pair = pairs.items[i],
        partner = broadPhase.colliders[partners.items[i]];
      if (partner.id < id || chains[pair] === NO_MANIFOLD || !this.slots.has(partner.body.slot)) continue;
      if (!turnsFast(store.data, collider.body.slot * BODY_STRIDE, partner.body.slot * BODY_STRIDE)) continue;
      collider.place(store.data, this.pace);
      partner.place(store.data, this.pace);
      for (let added = collidePair(collider, partner, NO_MANIFOLD, pool); added !== NO_MANIFOLD;) {
        const next = pool.next.items[added];
        pool.next.items[added] = chains[pair];
        chains[pair] = added;
        found.push(added * MANIFOLD_STRIDE);
        added = next;
      }
    }
  }
}

function turnsFast(data: Float64Array, a: number, b: number): boolean {
  let squares = 0;
  for (let i = SPIN; i < SPIN + 3; i++) squares += (data[a + i] - data[b + i]) * (data[a + i] - data[b + i]);
  return squares > FAST * FAST;
}
