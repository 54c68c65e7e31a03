// Collision detection as the world sees it. Every result depends only on the bodies and on what a snapshot holds:
// never on the shape of the tree, the order of the pool, or the order in which the awake bodies are listed.
import { IndexList } from '../memory/index-list.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Part } from '../shapes/shape.ts';
import { foreseeBlow } from './blows.ts';
import { Pace, type Collider } from './collider.ts';
import { BODY_A, BODY_B, MANIFOLD_STRIDE } from './manifold.ts';
import { NO_MANIFOLD } from './narrow/manifold-pool.ts';
import { collidePair } from './narrow/narrow-phase.ts';
import { castShape, overlapping, type Accept, type Hit } from './queries/queries.ts';
import { stopTunnelling } from './queries/tunnelling.ts';
import { Scene } from './scene.ts';
import { SlotSet } from '../memory/slot-set.ts';
import { restoreSnapshot, takeSnapshot, type CollisionSnapshot } from './snapshot.ts';

export type { CollisionSnapshot };

interface Sleeper {
  isAsleep(slot: number): boolean;
  /** Appends the body's whole island to the list of awake bodies. */
  wake(slot: number): void;
}

/** How many times in one step a blow is passed on to bodies that were out of reach before. */
const MAX_BLOW_ROUNDS = 4;

export class Collisions extends Scene {
  /** This step's manifolds, each with at least one point. */
  readonly active = new IndexList();
  private readonly pace = new Pace();
  /** The awake bodies that collide. */
  private readonly moving = new SlotSet();
  /** Those of them whose pairs are still to be collided. */
  private readonly pending = new SlotSet();

  /** Finds the manifolds of the `awake` bodies, and wakes the sleepers that they touch. */
  update(awake: IndexList, step: { readonly dt: number; readonly gravity: Vec3 }, sleeper: Sleeper): void {
    const { gravity, dt } = step;
    this.pace.dt = dt;
    this.pace.fall = dt * dt * Math.sqrt(gravity[0] * gravity[0] + gravity[1] * gravity[1] + gravity[2] * gravity[2]);
    this.active.count = 0;
    this.moving.clear();
    this.admit(awake, 0);
    this.catchUp(this.moving);

    for (let blowRounds = 0; this.pending.list.count > 0;) {
      this.collidePending();
      this.listActive();
      const known = awake.count;
      this.wakeTouched(sleeper);
      this.admit(awake, known);
      if (this.pending.list.count === 0 && blowRounds++ < MAX_BLOW_ROUNDS) this.foreseeBlows();
    }
  }

  /** Call after the solve. `startPoses` holds the body's position before the step, from `at` on. */
  stopTunnelling(slot: number, startPoses: Float64Array, at: number): void {
    stopTunnelling(this, slot, startPoses, at);
  }

  castRay(origin: Vec3, direction: Vec3, maxDistance: number, accept?: Accept): Hit | null {
    return castShape(this, { shape: { type: 'sphere', radius: 0 }, position: origin }, direction, maxDistance, accept);
  }

  castShape(part: Part, direction: Vec3, maxDistance: number, accept?: Accept): Hit | null {
    return castShape(this, part, direction, maxDistance, accept);
  }

  overlapping(part: Part): number[] {
    return overlapping(this, part);
  }

  snapshot(): CollisionSnapshot {
    return takeSnapshot(this);
  }

  /** Brings back the settings, the ground and the ignored pairs too. Empties `active`. */
  restore(snapshot: CollisionSnapshot): void {
    this.active.count = 0;
    restoreSnapshot(this, snapshot);
  }

  private admit(awake: IndexList, from: number): void {
    for (let i = from; i < awake.count; i++) {
      const slot = awake.items[i];
      if (!this.bodies[slot].collide) continue;
      this.moving.add(slot);
      this.pending.add(slot);
      this.place(slot, this.pace);
    }
  }

  private collidePending(): void {
    const { items, count } = this.pending.list;
    for (let i = 0; i < count; i++) {
      const { colliders } = this.bodies[items[i]];
      for (let k = 0; k < colliders.length; k++) this.collidePairsOf(colliders[k]);
      // The solver is about to move it.
      this.moved(items[i]);
    }
    this.pending.clear();
  }

  private collidePairsOf(collider: Collider): void {
    const { broadPhase, pending } = this;
    const { id, partners, pairs } = collider;
    const chains = broadPhase.chains.items;
    const slots = broadPhase.slots.items;
    for (let i = pairs.count - 1; i >= 0; i--) {
      const partner = partners.items[i];
      if ((partner < id && pending.has(slots[partner])) || !broadPhase.review(collider, i)) continue;
      const pair = pairs.items[i];
      chains[pair] = collidePair(collider, broadPhase.colliders[partner], chains[pair], this.pool);
    }
  }

  /** In the order of the awake bodies' slots, and for each collider in that of its partners. */
  private listActive(): void {
    const { moving, broadPhase } = this;
    this.active.count = 0;
    moving.sort();
    for (let i = 0; i < moving.list.count; i++) {
      const { colliders } = this.bodies[moving.list.items[i]];
      for (let k = 0; k < colliders.length; k++) {
        const { id, partners, pairs } = colliders[k];
        for (let p = 0; p < pairs.count; p++) {
          const first = broadPhase.chains.items[pairs.items[p]];
          if (first === NO_MANIFOLD) continue;
          const partner = partners.items[p];
          if (partner > id || !moving.has(broadPhase.slots.items[partner])) this.pool.listChain(first, this.active);
        }
      }
    }
  }

  private wakeTouched(sleeper: Sleeper): void {
    const { active, manifolds } = this;
    for (let i = 0; i < active.count; i++) {
      for (let side = BODY_A; side <= BODY_B; side++) {
        const slot = manifolds[active.items[i] * MANIFOLD_STRIDE + side] | 0;
        if (!this.moving.has(slot) && this.bodies[slot].isDynamic && sleeper.isAsleep(slot)) sleeper.wake(slot);
      }
    }
  }

  private foreseeBlows(): void {
    const { active, manifolds, bodies, pending } = this;
    for (let i = 0; i < active.count; i++) {
      const at = active.items[i] * MANIFOLD_STRIDE;
      foreseeBlow(bodies[manifolds[at + BODY_A] | 0], bodies[manifolds[at + BODY_B] | 0], manifolds, at, pending);
    }
    for (let i = 0; i < pending.list.count; i++) {
      const { colliders } = bodies[pending.list.items[i]];
      for (let k = 0; k < colliders.length; k++) this.broadPhase.track(colliders[k]);
    }
  }
}
