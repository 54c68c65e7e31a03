// Eases misfits and overlaps away by moving the bodies without touching their velocities, so that nothing is flung.
// The move δ is a damped least-squares step over the same rows as the dynamics: J·δ + R·λ = −share·misfit, δ = M⁻¹·Jᵀ·λ.
// A mechanism keeps the move only if its joints fit no worse for it, so joints that contradict each other come to rest.
import * as Motion from '../../bodies/motion.ts';
import * as Store from '../../bodies/store.ts';
import * as Manifold from '../../collision/manifold.ts';
import type { Island } from '../../islands/island.ts';
import type { Mechanism } from '../../islands/mechanism.ts';
import { START, VALUE } from '../../joints/measuring/axes.ts';
import { LOCK, overstep, STOP, type Law } from '../../joints/law.ts';
import * as Row from '../rows.ts';
import { REST_DEPTH, SHALLOW } from './contact-stages.ts';
import type { Equations } from './equations.ts';
import type { Terms } from './terms.ts';

/** How fast joints close, in m/s and rad/s, and how fast overlapping bodies part. */
const CLOSING = 2;
const TURNING = 5;
const PARTING = 1;
const NO_MISFIT = 1e-10;
/** Each further attempt asks for this share of the one before, with more damping. */
const RETREAT = 0.2;
const ATTEMPTS = 3;

const holds = (law: Law): boolean =>
  law.kind === LOCK || ((law.kind === STOP || law.reel !== undefined) && !law.isSoft);

export class Repair {
  private readonly island: Island;
  private readonly terms: Terms;
  private readonly equations: Equations;
  /** The seconds that closing the worst misfit would take. */
  private worst = 0.5;
  private step = 0.5;
  private boldness = 0.5;

  constructor(island: Island, terms: Terms, equations: Equations) {
    this.island = island;
    this.terms = terms;
    this.equations = equations;
  }

  /** Call before `run`. */
  isNeeded(): boolean {
    this.findMisfits();
    return this.worst !== 0 || (this.terms.overlaps !== 'deep' && this.overlapsDeeply());
  }

  run(step: Motion.Span): void {
    const { island, terms, equations } = this;
    const { bodies, members, carriers } = island;
    this.step = step.seconds;
    terms.seconds = 1;
    island.saveSubstepStart();
    for (let i = 0; i < carriers.count; i++) Motion.halt(bodies, carriers.items[i]);
    this.boldness = 1;
    for (let attempt = 1; ; attempt++, this.boldness *= RETREAT) {
      for (let i = 0; i < members.count; i++) Motion.halt(bodies, members.items[i]);
      for (let m = island.head; m; m = m.next) this.aimLaws(m);
      this.aimContacts();
      equations.warmStart(false);
      equations.solvePositions();
      let better = true;
      for (let m = island.head; m; m = m.next) better = (m.converged = this.fitsBetter(m)) && better;
      if (better || attempt === ATTEMPTS || (!equations.whole && island.head?.next)) break;
    }
    for (let m = island.head; m; m = m.next) this.finish(m);
    for (let i = 0; i < carriers.count; i++) Motion.restoreVelocities(bodies, carriers.items[i], Store.SUBSTEP_START);
  }

  private findMisfits(): void {
    const { slack } = this.terms;
    this.worst = 0;
    for (let m = this.island.head; m; m = m.next) {
      for (let i = 0; i < m.laws.length; i++) {
        const law = m.laws[i];
        if (!holds(law)) continue;
        const start = law.axes[law.axis + START];
        const error = law.kind === LOCK ? start - law.target : overstep(law, start);
        if (!(Math.abs(error - law.misfit) <= slack)) law.misfit = error;
        if (Math.abs(law.misfit) < NO_MISFIT) law.misfit = 0;
        else this.worst = Math.max(this.worst, Math.abs(law.misfit) / (law.angular ? TURNING : CLOSING));
      }
    }
  }

  private overlapsDeeply(): boolean {
    const { contacts, rows } = this.island;
    const deepest = -(REST_DEPTH + SHALLOW) * this.terms.tolerance;
    for (let i = 0; i < contacts.count; i++) {
      const points = contacts.pool[contacts.manifolds.items[i] + Manifold.POINT_COUNT] | 0;
      for (let n = 0, row = contacts.firstRows.items[i]; n < points; n++, row += Row.ROW_STRIDE) {
        if (rows.data[row + Row.GAP] < deepest) return true;
      }
    }
    return false;
  }

  private aimLaws(m: Mechanism): void {
    const { data } = this.island.rows;
    const share = this.boldness * Math.min(1, this.step / this.worst);
    // A misfit e that cannot be closed pulls with λ = e/R, and bends its rows by λ/(mass·length), which must stay below 1.
    const damping =
      (share * this.worst * CLOSING) / (m.mass * m.largest * this.boldness * this.boldness * this.boldness);
    const firm = 1e-9 / this.island.mass;
    for (let i = 0; i < m.laws.length; i++) {
      const law = m.laws[i];
      const { row } = law;
      data[row + Row.IMPULSE] = data[row + Row.PENDING] = data[row + Row.LOWER] = data[row + Row.UPPER] = law.bias = 0;
      if (holds(law)) {
        const start = law.axes[law.axis + START];
        const high = law.reel ? law.reel.length : law.high;
        const atLow = start - law.low < high - start;
        const twoSided = law.kind === LOCK || law.low >= high;
        const room = twoSided ? 0 : atLow ? Math.max(0, start - law.low) : Math.min(0, start - high);
        law.bias = room + share * law.misfit;
        if (twoSided || !atLow) data[row + Row.LOWER] = -Infinity;
        if (twoSided || atLow) data[row + Row.UPPER] = Infinity;
        data[row + Row.COMPLIANCE] = firm + (Math.abs(law.misfit) > 0.01 * this.worst * CLOSING ? damping : 0);
      }
      data[row + Row.BIAS] = law.bias;
    }
  }

  private aimContacts(): void {
    const { contacts, rows, mass } = this.island;
    const { data } = rows;
    const allowed = (REST_DEPTH + SHALLOW / 2) * this.terms.tolerance;
    for (
      let row = contacts.firstBlock * Row.BLOCK_STRIDE;
      row < rows.blockCount * Row.BLOCK_STRIDE;
      row += Row.ROW_STRIDE
    ) {
      data[row + Row.IMPULSE] = data[row + Row.PENDING] = data[row + Row.LOWER] = data[row + Row.UPPER] = 0;
    }
    for (let i = 0; i < contacts.count; i++) {
      const points = contacts.pool[contacts.manifolds.items[i] + Manifold.POINT_COUNT] | 0;
      for (let n = 0, row = contacts.firstRows.items[i]; n < points; n++, row += Row.ROW_STRIDE) {
        const gap = data[row + Row.GAP] + allowed;
        data[row + Row.BIAS] = gap > 0 ? gap : this.boldness * Math.max(gap, -PARTING * this.step);
        data[row + Row.COMPLIANCE] = 0.01 / mass;
        data[row + Row.UPPER] = Infinity;
      }
    }
  }

  private fitsBetter({ laws, offsets }: Mechanism): boolean {
    const { bodies } = this.island;
    for (let i = 0; i < offsets.length; i++) {
      // Near a singular pose, a small misfit can ask for a wild move.
      const v = offsets[i] + Store.VELOCITY;
      const turn = bodies[v + 3] * bodies[v + 3] + bodies[v + 4] * bodies[v + 4] + bodies[v + 5] * bodies[v + 5];
      if (!(turn < 0.25 && Math.abs(bodies[v]) + Math.abs(bodies[v + 1]) + Math.abs(bodies[v + 2]) < 1)) return false;
    }
    let gain = 0;
    for (let i = 0; i < laws.length; i++) {
      const law = laws[i];
      if (!holds(law)) continue;
      const value = law.axes[law.axis + VALUE];
      let misfit = law.kind === LOCK ? law.misfit + value - law.axes[law.axis + START] : overstep(law, value);
      // What the next substep will close by itself is no misfit.
      if ((law.misfit === 0 || law.kind !== LOCK) && Math.abs(misfit) < this.terms.slack / 2) misfit = 0;
      gain += law.misfit * law.misfit - misfit * misfit;
      law.bias = misfit;
    }
    return gain >= 0;
  }

  /** `fitsBetter` left each law's new misfit in its bias. */
  private finish({ laws, offsets, converged }: Mechanism): void {
    const { bodies } = this.island;
    for (let i = 0; i < offsets.length; i++) {
      Motion.restoreVelocities(bodies, offsets[i], Store.SUBSTEP_START);
      if (converged) Motion.refreshInverseInertia(bodies, offsets[i]);
      else Motion.restorePose(bodies, offsets[i], Store.SUBSTEP_START);
    }
    if (converged) for (let i = 0; i < laws.length; i++) if (holds(laws[i])) laws[i].misfit = laws[i].bias;
  }
}
