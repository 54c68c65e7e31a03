// Collision detection by itself, with bodies placed by the test and no solver.
import * as store from '../../../engine/bodies/store.ts';
import { Collisions } from '../../../engine/collision/collisions.ts';
import * as layout from '../../../engine/collision/manifold.ts';
import { IndexList } from '../../../engine/memory/index-list.ts';
import { IDENTITY } from '../../../engine/math/quaternion.ts';
import { add, readVector, ZERO } from '../../../engine/math/vector.ts';

export const DT = 1 / 60;
export const SETTINGS = { collide: true, groups: 1, mask: -1, friction: 0.6, restitution: 0 };

export class BenchTop {
  store = new store.BodyStore();
  collisions = new Collisions(this.store);
  awake = [];
  asleep = new Set();

  add(shape, { motion = store.DYNAMIC, asleep = false, ...state } = {}) {
    const slot = this.store.add();
    this.store.data[slot * store.BODY_STRIDE + store.MOTION] = motion;
    this.set(slot, state);
    this.collisions.addBody(slot, Array.isArray(shape) ? shape : [{ shape }]);
    if (asleep) this.asleep.add(slot);
    else if (motion !== store.STATIC) this.awake.push(slot);
    return slot;
  }

  addStatic(shape, state) {
    return this.add(shape, { ...state, motion: store.STATIC });
  }

  set(slot, { position = ZERO, quaternion = IDENTITY, velocity = ZERO, spin = ZERO }) {
    const at = slot * store.BODY_STRIDE;
    this.store.data.set([...position, ...quaternion], at + store.POSITION);
    this.store.data.set([...velocity, ...spin], at + store.VELOCITY);
    store.refreshRotation(this.store.data, at);
  }

  position(slot) {
    return readVector(this.store.data, slot * store.BODY_STRIDE + store.POSITION);
  }

  /** Runs one update, and returns its manifolds as plain objects. */
  collide() {
    const awake = new IndexList();
    for (const slot of this.awake) awake.push(slot);
    const wake = (slot) => {
      this.asleep.delete(slot);
      this.awake.push(slot);
      awake.push(slot);
    };
    this.collisions.update(awake, { dt: DT, gravity: ZERO }, { isAsleep: (slot) => this.asleep.has(slot), wake });
    return this.read(this.collisions.active);
  }

  read({ items, count }) {
    const data = this.collisions.manifolds;
    return Array.from(items.subarray(0, count), (index) => {
      const at = index * layout.MANIFOLD_STRIDE;
      const [a, b] = [data[at + layout.BODY_A], data[at + layout.BODY_B]];
      const points = Array.from({ length: data[at + layout.POINT_COUNT] }, (_, i) => {
        const entry = at + layout.POINTS + i * layout.POINT_STRIDE;
        return {
          onA: add(this.position(a), readVector(data, entry + layout.ARM_A)),
          onB: add(this.position(b), readVector(data, entry + layout.ARM_B)),
          separation: data[entry + layout.SEPARATION],
          force: data[entry + layout.NORMAL_FORCE],
        };
      });
      const [friction, restitution] = [data[at + layout.FRICTION], data[at + layout.RESTITUTION]];
      return { a, b, normal: readVector(data, at + layout.NORMAL), points, friction, restitution };
    });
  }

  /** Does the solver's part of the memory: gives each point a force. */
  press(forceOf) {
    const { active, manifolds } = this.collisions;
    this.read(active).forEach(({ points }, m) =>
      points.forEach((point, i) => {
        const entry = active.items[m] * layout.MANIFOLD_STRIDE + layout.POINTS + i * layout.POINT_STRIDE;
        manifolds[entry + layout.NORMAL_FORCE] = forceOf(point);
      }),
    );
  }
}

export const leastSeparation = (manifolds) =>
  Math.min(...manifolds.flatMap(({ points }) => points.map(({ separation }) => separation)));
