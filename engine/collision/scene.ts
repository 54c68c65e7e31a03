import { BODY_STRIDE, DYNAMIC, MOTION, WORLD_SLOT, type BodyStore } from '../bodies/store.ts';
import type { IndexList } from '../memory/index-list.ts';
import type { Part } from '../shapes/shape.ts';
import { BroadPhase } from './broad/broad-phase.ts';
import { Collider, CollidingBody, Pace, type CollisionSettings } from './collider.ts';
import { GROUND, Solid, solidOf } from './geometry/solid.ts';
import { ManifoldPool } from './narrow/manifold-pool.ts';
import { SlotSet } from '../memory/slot-set.ts';

export const AT_REST = new Pace();

/** The colliders, which of them may touch, and the manifolds that last from step to step. */
export class Scene {
  readonly store: BodyStore;
  /** By slot. */
  readonly bodies: CollidingBody[] = [];
  readonly pool = new ManifoldPool();
  readonly broadPhase = new BroadPhase(this.pool);
  /** Bodies whose colliders may not be where the store says that they are. */
  readonly stale = new SlotSet();

  constructor(store: BodyStore) {
    this.store = store;
    const world = this.bodyAt(WORLD_SLOT);
    const ground = new Collider(0, world, new Solid(GROUND), {});
    world.collide = false;
    ground.place(store.data, AT_REST);
    ground.padding = 0.01;
    for (const box of [ground.box, ground.filedBox])
      box.set([-Infinity, -Infinity, -Infinity, Infinity, ground.padding, Infinity]);
    this.addCollider(ground);
  }

  /** The pool, laid out as manifold.ts says. Replaced when it grows. */
  get manifolds(): Float64Array {
    return this.pool.manifolds;
  }

  /** `parts` are in the stored frame: that of the centre of mass and the principal axes. */
  addBody(slot: number, parts: readonly Part[]): void {
    const body = this.bodyAt(slot);
    for (const part of parts) {
      const solid = solidOf(part.shape);
      if (solid) this.addCollider(new Collider(this.broadPhase.colliders.length, body, solid, part));
    }
    this.configure(slot, body);
  }

  /** Also notices a change of the store's MOTION. Manifolds that are no longer allowed go at once. */
  configure(slot: number, { collide, groups, mask, friction, restitution }: CollisionSettings): void {
    const body = this.bodies[slot];
    const isDynamic = this.store.data[slot * BODY_STRIDE + MOTION] === DYNAMIC;
    Object.assign(body, { collide, groups, mask, friction, restitution, isDynamic });
    this.reconsider(body);
  }

  /** For a body whose pose has changed other than by a step in which it was awake. */
  moved(slot: number): void {
    this.stale.add(slot);
  }

  setGround(on: boolean): void {
    if (this.bodies[WORLD_SLOT].collide === on) return;
    this.bodies[WORLD_SLOT].collide = on;
    for (const body of this.bodies) this.reconsider(body);
  }

  /** The two pass through each other until `unignore` has been called as often. The ground cannot be ignored. */
  ignore(slotA: number, slotB: number): void {
    if (slotA === WORLD_SLOT || slotB === WORLD_SLOT) return;
    this.bodies[slotA].ignored.push(slotB);
    this.bodies[slotB].ignored.push(slotA);
    for (const collider of this.bodies[slotB].colliders) this.broadPhase.dropForbiddenPairs(collider);
  }

  unignore(slotA: number, slotB: number): void {
    const [a, b] = [this.bodies[slotA], this.bodies[slotB]];
    if (!a.ignored.includes(slotB)) return;
    a.ignored.splice(a.ignored.indexOf(slotB), 1);
    b.ignored.splice(b.ignored.indexOf(slotA), 1);
    this.reconsider(b);
  }

  /** Makes `out` the list of the body's manifolds, whether it is asleep or not. */
  touching(slot: number, out: IndexList): void {
    const { colliders } = this.bodies[slot];
    out.count = 0;
    for (let i = 0; i < colliders.length; i++) {
      const { items, count } = colliders[i].pairs;
      for (let k = 0; k < count; k++) this.pool.listChain(this.broadPhase.chains.items[items[k]], out);
    }
  }

  /** Puts the colliders of the stale bodies where the store says, but for those in `except`. */
  catchUp(except: SlotSet | null): void {
    const { items, count } = this.stale.list;
    for (let i = 0; i < count; i++) if (except === null || !except.has(items[i])) this.place(items[i], AT_REST);
    this.stale.clear();
  }

  place(slot: number, pace: Pace): void {
    const { colliders, collide } = this.bodies[slot];
    if (!collide || slot === WORLD_SLOT) return;
    for (let i = 0; i < colliders.length; i++) {
      colliders[i].place(this.store.data, pace);
      this.broadPhase.track(colliders[i]);
    }
  }

  /** Drops the pairs that the body may no longer have, and has it look for those that it now may. */
  reconsider(body: CollidingBody): void {
    for (const collider of body.colliders) {
      this.broadPhase.dropForbiddenPairs(collider);
      this.broadPhase.unfile(collider);
    }
    this.stale.add(body.slot);
  }

  private bodyAt(slot: number): CollidingBody {
    while (this.bodies.length <= slot) this.bodies.push(new CollidingBody(this.bodies.length));
    return this.bodies[slot];
  }

  private addCollider(collider: Collider): void {
    this.broadPhase.add(collider);
    collider.body.colliders.push(collider);
  }
}
