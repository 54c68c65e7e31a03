// Collision detection also reports pairs that could touch in the step if they were struck, and few ever are. Such
// manifolds wait here without rows, and only their gaps are followed, by the formula of manifold.ts. If one closes after
// all, the substep is taken again with it, so the motion is the same as if it had had rows all along.
import type { Span } from '../bodies/motion.ts';
import * as Store from '../bodies/store.ts';
import * as Manifold from '../collision/manifold.ts';
import { doubled } from '../memory/doubled.ts';
import { IndexList } from '../memory/index-list.ts';
import { HELD_ROLLING, presses, type Contacts } from './contacts.ts';

/** A point is far if it stays apart for a step while closing this many times as fast as now, and by this many m/s more. */
const HEADROOM = 1.5;
const SPARE_SPEED = 0.25;

const { MAX_POINTS } = Manifold;

export class Reserve {
  private readonly contacts: Contacts;
  private readonly manifolds = new IndexList();
  /** MAX_POINTS for each manifold: the separations, and the speeds at which they were last found to close. */
  private gaps: Float64Array = new Float64Array(16 * MAX_POINTS);
  private speeds: Float64Array = new Float64Array(16 * MAX_POINTS);

  constructor(contacts: Contacts) {
    this.contacts = contacts;
  }

  clear(): void {
    this.manifolds.count = 0;
  }

  /** Takes the far manifolds out of the contacts, before those have rows. One always stays, to keep the island one. */
  setAside(bodies: Float64Array, step: Span): void {
    const { manifolds } = this;
    const { manifolds: all, pool } = this.contacts;
    let kept = 0;
    for (let i = 0; i < all.count; i++) {
      const at = all.items[i];
      if ((kept > 0 || i < all.count - 1) && !presses(pool, at)) {
        this.add(at);
        if (this.isFar(bodies, manifolds.count - 1, step)) {
          for (let j = Manifold.SOLVER_MEMORY; j < HELD_ROLLING; j++) pool[at + j] = 0;
          continue;
        }
        manifolds.count--;
      }
      all.items[kept++] = at;
    }
    all.count = kept;
  }

  /** Takes a manifold whose separations are those of the present moment. */
  add(at: number): void {
    const { pool } = this.contacts;
    const first = MAX_POINTS * this.manifolds.count;
    this.manifolds.push(at);
    if (first === this.gaps.length) {
      this.gaps = doubled(this.gaps);
      this.speeds = doubled(this.speeds);
    }
    for (let n = 0, point = at + Manifold.POINTS; n < MAX_POINTS; n++, point += Manifold.POINT_STRIDE) {
      this.gaps[first + n] = n < pool[at + Manifold.POINT_COUNT] ? pool[point + Manifold.SEPARATION] : Infinity;
      this.speeds[first + n] = 0;
    }
  }

  /**
   * Moves the gaps on, while the bodies have the velocities at which they moved through the substep. If one would close,
   * it moves none, and returns false.
   */
  advance(bodies: Float64Array, substep: Span): boolean {
    const { gaps, speeds } = this;
    const end = MAX_POINTS * this.manifolds.count;
    for (let i = 0; i < this.manifolds.count; i++) this.measureSpeeds(bodies, i);
    for (let n = 0; n < end; n++) if (gaps[n] < speeds[n] * substep.seconds) return false;
    for (let n = 0; n < end; n++) gaps[n] -= speeds[n] * substep.seconds;
    return true;
  }

  /**
   * Gives rows to the manifolds that are no longer far at the bodies' present velocities, or with no `step` to all.
   * Returns whether there were any.
   */
  callUp(bodies: Float64Array, step?: Span): boolean {
    const { manifolds, gaps } = this;
    let kept = 0;
    for (let i = 0; i < manifolds.count; i++) {
      if (step && this.isFar(bodies, i, step)) {
        gaps.copyWithin(MAX_POINTS * kept, MAX_POINTS * i, MAX_POINTS * (i + 1));
        manifolds.items[kept++] = manifolds.items[i];
      } else this.contacts.append(bodies, manifolds.items[i], gaps, MAX_POINTS * i);
    }
    const called = kept < manifolds.count;
    manifolds.count = kept;
    return called;
  }

  private isFar(bodies: Float64Array, index: number, step: Span): boolean {
    const { gaps, speeds } = this;
    this.measureSpeeds(bodies, index);
    for (let n = MAX_POINTS * index; n < MAX_POINTS * (index + 1); n++)
      if (gaps[n] < (HEADROOM * Math.max(0, speeds[n]) + SPARE_SPEED) * step.seconds) return false;
    return true;
  }

  /** speed = n·(v_a + ω_a × armA − v_b − ω_b × armB), and n·(ω × arm) = arm·(n × ω). */
  private measureSpeeds(bodies: Float64Array, index: number): void {
    const { speeds } = this;
    const { pool } = this.contacts;
    const at = this.manifolds.items[index];
    const first = MAX_POINTS * index,
      end = first + (pool[at + Manifold.POINT_COUNT] | 0);
    for (let side = 0, sign = 1; side < 2; side++, sign = -1) {
      const v = (pool[at + Manifold.BODY_A + side] | 0) * Store.BODY_STRIDE + Store.VELOCITY;
      const x = sign * pool[at + Manifold.NORMAL],
        y = sign * pool[at + Manifold.NORMAL + 1],
        z = sign * pool[at + Manifold.NORMAL + 2];
      const travel = x * bodies[v] + y * bodies[v + 1] + z * bodies[v + 2];
      const p = y * bodies[v + 5] - z * bodies[v + 4],
        q = z * bodies[v + 3] - x * bodies[v + 5],
        r = x * bodies[v + 4] - y * bodies[v + 3];
      for (let n = first, arm = at + Manifold.POINTS + 3 * side; n < end; n++, arm += Manifold.POINT_STRIDE)
        speeds[n] = (side === 0 ? 0 : speeds[n]) + travel + pool[arm] * p + pool[arm + 1] * q + pool[arm + 2] * r;
    }
  }
}
