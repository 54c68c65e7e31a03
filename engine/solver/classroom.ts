// The solvers of game engines, over the same rows as the exact one and with no help from it: sequential impulses with
// a fixed number of substeps and iterations. Each row is satisfied in turn, as if the others were not there.
//   baumgarte: rigid rows, with a fifth of the position error fed back as a velocity in each substep;
//   soft: rows are stiff, heavily damped springs, and a second pass with no feedback takes back the velocity it added.
import * as Motion from '../bodies/motion.ts';
import { AGILITY } from '../bodies/store.ts';
import * as Manifold from '../collision/manifold.ts';
import type { Island } from '../islands/island.ts';
import { START } from '../joints/measuring/axes.ts';
import { LOCK, STOP, type Law } from '../joints/law.ts';
import type { WorldSettings } from '../world/settings.ts';
import { rowsFor } from './contacts.ts';
import { planDrives, windReels } from './drives.ts';
import * as Row from './rows.ts';
import { Substep } from './substep.ts';
import { sweepContacts, sweepJoints, Unrest } from './sweep.ts';

const BAUMGARTE = 0.2;
/** Baumgarte's feedback is part of the impulse that warm-starts the next substep. Handed on whole, it grows without bound. */
const BAUMGARTE_WARMTH = 0.85;
/** Overlap that is left alone, in metres; the fastest that it is pushed out; and the slowest impact that bounces, in m/s. */
const SLOP = 0.005;
const FASTEST_PUSH_OUT = 3;
const SLOWEST_BOUNCE = 1;

/** A row that is in error by C gets the bias `rate`·C, and the compliance `give`·J·M⁻¹·Jᵀ. */
class Feedback {
  rate = 0.5;
  give = 0.5;
  private readonly hertz: number;
  private readonly share: number;
  private readonly dampingRatio: number;

  /** A spring of `hertz`, but of no more than `share` of the substep rate. */
  constructor(hertz: number, share: number, dampingRatio: number) {
    this.hertz = hertz;
    this.share = share;
    this.dampingRatio = dampingRatio;
  }

  /** With a = 2ζ + h·ω: rate = ω/a, and give = 1/(h·ω·a). */
  tune(substep: Substep, soft: boolean): void {
    const h = substep.seconds;
    const omega = 2 * Math.PI * Math.min(this.hertz, this.share / h);
    const a = 2 * this.dampingRatio + h * omega;
    this.rate = soft ? omega / a : BAUMGARTE / h;
    this.give = soft ? 1 / (h * omega * a) : 0;
  }

  switchOff(): void {
    this.rate = this.give = 0;
  }
}

export class ClassroomSolver {
  private readonly island: Island;
  private readonly substep = new Substep();
  private readonly joints = new Feedback(60, 0.25, 2);
  private readonly contacts = new Feedback(30, 0.125, 10);
  private readonly unrest = new Unrest();

  constructor(island: Island) {
    this.island = island;
  }

  step(step: Motion.Span, settings: WorldSettings): void {
    const { island, substep } = this;
    const { rows, bodies, members } = island;
    const soft = settings.solver === 'soft';
    substep.enter(island, step);
    substep.seconds = step.seconds / settings.substeps;
    island.layOut();
    island.linearizeJoints();
    for (let i = 0; i < settings.substeps; i++) {
      island.contacts.linearize(bodies, true);
      rows.measureRates(bodies, 0, rows.blockCount);
      for (let m = island.head; m; m = m.next) planDrives(m.laws, rows.data, substep);
      island.saveSubstepStart();
      island.halfKick(substep, false);
      island.halfKick(substep, true);
      this.joints.tune(substep, soft);
      this.contacts.tune(substep, soft);
      this.aim();
      this.warmStart(settings);
      this.iterate(settings.iterations);

      for (let n = 0; n < members.count; n++) {
        bodies[members.items[n] + AGILITY] = 1;
        Motion.drift(bodies, members.items[n], substep);
        Motion.finishDrift(bodies, members.items[n]);
      }
      island.advanceCarriers(substep, false);
      island.contacts.advanceGaps(bodies, substep);
      island.linearizeJoints();

      if (soft) {
        this.joints.switchOff();
        this.contacts.switchOff();
        this.aim();
        this.iterate(1);
      }
      if (this.aimBounces()) this.iterate(1);
      island.recordForces(substep, step);
      for (let m = island.head; m; m = m.next) windReels(m.laws, substep);
      substep.remaining -= substep.seconds;
    }
  }

  private iterate(iterations: number): void {
    const { rows, bodies, contacts } = this.island;
    for (let i = 0; i < iterations; i++) {
      sweepJoints(rows, bodies, 0, contacts.firstBlock, this.unrest);
      sweepContacts(rows, bodies, contacts, true, this.unrest);
    }
  }

  private warmStart({ warmStart, solver }: WorldSettings): void {
    const { rows, bodies, contacts } = this.island;
    const { data } = rows;
    const seconds = warmStart ? (solver === 'soft' ? 1 : BAUMGARTE_WARMTH) * this.substep.seconds : 0;
    for (let row = 0; row < rows.blockCount * Row.BLOCK_STRIDE; row += Row.ROW_STRIDE) {
      data[row + Row.IMPULSE] = 0;
      if (row < contacts.firstBlock * Row.BLOCK_STRIDE) continue;
      data[row + Row.PENDING] = seconds * data[row + Row.FORCE];
      data[row + Row.APPROACH] = data[row + Row.RATE];
    }
    for (let m = this.island.head; m; m = m.next) {
      for (let i = 0; i < m.laws.length; i++) data[m.laws[i].row + Row.PENDING] = seconds * m.laws[i].force;
    }
    rows.applyPending(bodies, 0, rows.blockCount);
  }

  private aim(): void {
    const { rows, contacts } = this.island;
    const { data } = rows;
    for (let m = this.island.head; m; m = m.next) for (let i = 0; i < m.laws.length; i++) this.aimLaw(m.laws[i], data);
    for (let i = 0; i < contacts.count; i++) {
      const points = contacts.pool[contacts.manifolds.items[i] + Manifold.POINT_COUNT] | 0;
      for (let n = 0, row = contacts.firstRows.items[i]; n < rowsFor(points); n++, row += Row.ROW_STRIDE) {
        data[row + Row.LOWER] = n < points ? 0 : -Infinity;
        data[row + Row.UPPER] = Infinity;
        // In a planar world a row can have no mobility at all.
        data[row + Row.COMPLIANCE] = 1e-12;
        if (n >= points) continue;
        const gap = data[row + Row.GAP];
        const overlap = this.contacts.give > 0 ? gap : Math.min(0, gap + SLOP);
        data[row + Row.BIAS] =
          gap > 0 ? gap / this.substep.seconds : Math.max(this.contacts.rate * overlap, -FASTEST_PUSH_OUT);
        if (gap <= 0) data[row + Row.COMPLIANCE] += this.contacts.give * data[row + Row.MOBILITY];
      }
    }
  }

  private aimLaw(law: Law, data: Float64Array): void {
    const { row, reel } = law;
    const h = this.substep.seconds;
    const value = law.axes[law.axis + START];
    const atLow = value - law.low < law.high - value;
    const oneSided = law.kind === STOP && law.low < law.high;
    const most = law.kind === LOCK || law.kind === STOP ? Infinity : law.allowed * h;
    data[row + Row.LOWER] = oneSided && atLow ? 0 : -most;
    data[row + Row.UPPER] = (oneSided && !atLow) || reel ? 0 : most;
    let error = value - (law.kind === STOP ? (atLow ? law.low : law.high) : law.target);
    if (reel && !law.isSoft) error = value - reel.length;
    const open = (oneSided || reel !== undefined) && (atLow ? error > 0 : error < 0);

    if (law.isSoft) {
      // Backward Euler: λ = −h·(k·(C + h·u) + c·(u − speed)).
      const scale = law.perInertia ? 1 / Math.max(data[row + Row.MOBILITY], 1e-12) : 1;
      const gain = scale * (law.stiffness * h + law.damping);
      const idle = gain === 0 || (open && oneSided);
      data[row + Row.BIAS] = idle ? 0 : (scale * (law.stiffness * error - law.damping * law.speed)) / gain;
      data[row + Row.COMPLIANCE] = idle ? 1e12 : 1 / (h * gain);
      return;
    }
    const holds = law.kind === LOCK || law.kind === STOP || reel !== undefined;
    data[row + Row.BIAS] =
      (!holds ? 0 : open ? error / h : this.joints.rate * error) - (law.role === 'hold' ? law.speed : law.wanted);
    data[row + Row.COMPLIANCE] = holds && !open ? this.joints.give * data[row + Row.MOBILITY] : 0;
    // In a planar world, what is left of a row across the plane is rounding error.
    if (data[row + Row.MOBILITY] * this.island.mass < 1e-12) data[row + Row.LOWER] = data[row + Row.UPPER] = 0;
  }

  /** Makes what has just struck a bouncy surface or stop leave it. Returns whether anything did. */
  private aimBounces(): boolean {
    const { rows, contacts } = this.island;
    const { data } = rows;
    let bounces = false;
    for (let i = 0; i < contacts.count; i++) {
      const at = contacts.manifolds.items[i];
      const restitution = contacts.pool[at + Manifold.RESTITUTION];
      for (
        let n = 0, row = contacts.firstRows.items[i];
        restitution > 0 && n < contacts.pool[at + Manifold.POINT_COUNT];
        n++, row += Row.ROW_STRIDE
      ) {
        if (data[row + Row.IMPULSE] === 0 || data[row + Row.APPROACH] > -SLOWEST_BOUNCE) continue;
        data[row + Row.BIAS] = restitution * data[row + Row.APPROACH];
        bounces = true;
      }
    }
    for (let m = this.island.head; m; m = m.next) {
      for (let i = 0; i < m.laws.length; i++) {
        const { row, restitution, approach } = m.laws[i];
        if (restitution === 0 || data[row + Row.IMPULSE] * approach >= 0 || Math.abs(approach) < SLOWEST_BOUNCE)
          continue;
        data[row + Row.BIAS] = restitution * approach;
        bounces = true;
      }
    }
    return bounces;
  }
}
