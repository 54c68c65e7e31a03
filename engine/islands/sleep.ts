// Who is awake. A step looks at the awake bodies only, so a sleeping body or joint costs nothing.
import type { Body } from '../bodies/body.ts';
import { halt, isMoving, saveState, type Span } from '../bodies/motion.ts';
import * as Store from '../bodies/store.ts';
import type { Collisions } from '../collision/collisions.ts';
import { BODY_A, BODY_B, MANIFOLD_STRIDE } from '../collision/manifold.ts';
import { IndexList } from '../memory/index-list.ts';
import { PRESENT_SHARE } from '../joints/load.ts';
import { isDriving } from '../joints/readings.ts';
import type { Island } from './island.ts';

/** An island sleeps when each body's farthest point has stayed within a small distance of one place for this long. */
const REST_SECONDS = 0.5;
/** That distance, in metres. It is tiny for mechanisms that hang free, so that a slow swing is not cut short. */
const STILL_HANGING = 1e-4;
const STILL_TOUCHING = 1e-3;
const STILL_PILED = 4e-3;
/** An island of more bodies than this is a pile. */
const PILE = 8;

export class Sleep {
  /** The slots of the dynamic bodies that are awake, and of the kinematic ones that move. */
  readonly awake = new IndexList();
  private readonly store: Store.BodyStore;
  private readonly bodies: readonly Body[];
  private readonly collisions: Collisions;
  private readonly touched = new IndexList();

  constructor(store: Store.BodyStore, bodies: readonly Body[], collisions: Collisions) {
    this.store = store;
    this.bodies = bodies;
    this.collisions = collisions;
  }

  isAsleep(slot: number): boolean {
    return this.store.data[slot * Store.BODY_STRIDE + Store.ASLEEP] === 1;
  }

  /** Wakes the body and its island. A body that is not dynamic is in no island, and wakes those next to it. */
  wake(slot: number): void {
    const { awake } = this;
    const body = this.bodies[slot - 1];
    let next = awake.count;
    this.store.data[body.at + Store.REST_TIME] = 0;
    if (body.motionCode !== Store.STATIC) this.rouse(body);
    if (body.motionCode !== Store.DYNAMIC) this.rouseNeighbours(body);
    for (; next < awake.count; next++) this.rouseNeighbours(this.bodies[awake.items[next] - 1]);
  }

  /** Drops the bodies that have fallen asleep from the list, and sorts it, so that its order has no history. */
  tidy(): void {
    const { awake } = this;
    const { data } = this.store;
    let kept = 0,
      sorted = true;
    for (let i = 0; i < awake.count; i++) {
      const slot = awake.items[i],
        at = slot * Store.BODY_STRIDE;
      if (data[at + Store.MOTION] === Store.STATIC) data[at + Store.ASLEEP] = 1;
      if (data[at + Store.ASLEEP] === 1) continue;
      sorted &&= kept === 0 || awake.items[kept - 1] < slot;
      awake.items[kept++] = slot;
    }
    awake.count = kept;
    if (!sorted) awake.items.subarray(0, kept).sort();
  }

  /** Lists the awake bodies anew, after the store was overwritten. */
  recall(): void {
    this.awake.count = 0;
    for (const { slot } of this.bodies) if (!this.isAsleep(slot)) this.awake.push(slot);
  }

  /** A kinematic body sleeps as soon as it stands still. */
  restKinematic(at: number): void {
    const { data } = this.store;
    if (!isMoving(data, at)) this.lull(at);
  }

  /** After an island's step: times its rest, and puts it to sleep if that is long enough. */
  review(island: Island, step: Span): void {
    const { members, carriers, bodies: data } = island;
    const still = island.contacts.count === 0 ? STILL_HANGING : members.count > PILE ? STILL_PILED : STILL_TOUCHING;
    let rested = true;
    for (let i = 0; i < members.count; i++) {
      const at = members.items[i],
        rest = at + Store.REST_POSE;
      const radius = data[at + Store.RADIUS];
      let moved = 0,
        turned = 0;
      for (let j = 0; j < 7; j++) {
        const change = data[at + Store.POSITION + j] - data[rest + j];
        if (j < 3) moved += change * change;
        else turned += change * change;
      }
      const allowed = Math.min(still, radius / 50);
      if (data[at + Store.REST_TIME] === 0 || moved + 4 * radius * radius * turned > allowed * allowed) {
        for (let j = 0; j < 7; j++) data[rest + j] = data[at + Store.POSITION + j];
        data[at + Store.REST_TIME] = 0;
      }
      data[at + Store.REST_TIME] += step.seconds;
      rested &&= data[at + Store.REST_TIME] > REST_SECONDS;
    }
    for (let i = 0; rested && i < carriers.count; i++) rested = !isMoving(data, carriers.items[i]);
    for (let m = island.head; rested && m; m = m.next) {
      rested = !m.laws.some(isDriving);
      // A joint that is overloaded now will break once its window has filled.
      for (let i = 0; rested && i < m.joints.length; i++) rested = m.joints[i].load.values[PRESENT_SHARE] <= 1;
    }
    if (rested) for (let i = 0; i < members.count; i++) this.lull(members.items[i]);
  }

  private lull(at: number): void {
    const { data } = this.store;
    halt(data, at);
    saveState(data, at, Store.SUBSTEP_START);
    data[at + Store.ASLEEP] = 1;
  }

  private rouse(body: Body): void {
    const { data } = this.store;
    if (data[body.at + Store.ASLEEP] === 0) return;
    data[body.at + Store.ASLEEP] = data[body.at + Store.REST_TIME] = 0;
    this.awake.push(body.slot);
  }

  private rouseNeighbours({ slot, joints }: Body): void {
    const { collisions, touched } = this;
    for (let i = 0; i < joints.length; i++) {
      for (let end = 0; end < joints[i].ends.length; end++) this.rouseIfDynamic(joints[i].ends[end]);
    }
    collisions.touching(slot, touched);
    for (let i = 0; i < touched.count; i++) {
      for (let side = BODY_A; side <= BODY_B; side++) {
        this.rouseIfDynamic((collisions.manifolds[touched.items[i] * MANIFOLD_STRIDE + side] | 0) * Store.BODY_STRIDE);
      }
    }
  }

  private rouseIfDynamic(at: number): void {
    if (this.store.data[at + Store.MOTION] === Store.DYNAMIC) this.rouse(this.bodies[at / Store.BODY_STRIDE - 1]);
  }
}
