// Solves an island's rows in one of two ways, chosen from its structure.
//   Whole: joints and contacts are factored together, which is exact at any mass ratio.
//   Swept: where that would cost too much, as in a pile, sweeps over the contacts alternate with exact solves of each
//          mechanism. The mechanisms go last, so joints hold and what is left over is in the contacts.
import * as Motion from '../../bodies/motion.ts';
import type { Island } from '../../islands/island.ts';
import type { Mechanism } from '../../islands/mechanism.ts';
import { sweepContacts, sweepJoints, Unrest, warmContacts } from '../sweep.ts';
import { boundFriction } from './contact-stages.ts';
import { remeasure } from './law-stages.ts';
import { chooseSpanningJoints } from './spanning.ts';
import { System, Work } from './system.ts';
import type { Terms } from './terms.ts';

// Budgets, in 3×3 products for one factorisation.
const WHOLE_BUDGET = 2500;
/** Sweeps take about as many passes as the ratio of the masses, so past this ratio factoring is worth much more. */
const UNEVEN_MASSES = 20;
const UNEVEN_BUDGET = 40_000;
const JOINT_BUDGET = 600_000;
/** What a block costs a substep apart from factoring. */
const BLOCK_COST = 10;

const MOST_RELEASE_ROUNDS = 8;
const MOST_FRICTION_ROUNDS = 3;
const MOST_NEWTON_ROUNDS = 10;
const FORCE_TOLERANCE = 0.05;
/** Sweeping stops when no row's rate changes by more than this, in m/s, or when it has visited this many blocks. */
const CALM = 1e-4;
/** Among many rows, one or another always stirs a little. So an island of more blocks than this is calm sooner. */
const MANY_BLOCKS = 300;
const SWEEP_BUDGET = 10_000;
const FEWEST_SWEEPS = 3;
const MOST_SWEEPS = 60;

export class Equations {
  /** The system of the whole island, when it has one. */
  whole: System | undefined = undefined;
  /** Roughly, what one substep costs, in 3×3 products. */
  cost = 0;
  /** Of a swept island, the part of that cost which is due to all its mechanisms but the dearest. */
  crowdCost = 0;
  /** What the step has cost so far. */
  readonly work = new Work();
  private readonly island: Island;
  private readonly terms: Terms;
  private readonly unrest = new Unrest();
  /** Friction is left out while overlaps are repaired. */
  private rubs = true;

  constructor(island: Island, terms: Terms) {
    this.island = island;
    this.terms = terms;
  }

  /** Lays the island's rows out, and chooses how to solve them. */
  arrange(): void {
    this.island.layOut();
    this.work.products = 0;
    this.choose();
  }

  /** Call again when contacts have been added. */
  choose(): void {
    const { island } = this;
    const { head, rows, bodies, contacts } = island;
    if (!head) return;
    this.whole = undefined;
    this.cost = BLOCK_COST * rows.blockCount;
    this.crowdCost = 0;
    if (contacts.count > 0) {
      const system = (head.islandSystem ??= new System(rows, this.work));
      const budget = island.heaviest > UNEVEN_MASSES * island.lightest ? UNEVEN_BUDGET : WHOLE_BUDGET;
      const contactBlocks = rows.blockCount - contacts.firstBlock;
      if (rows.blockCount < budget / 4 && system.cover(bodies, 0, rows.blockCount, budget, contactBlocks)) {
        system.bounded = true;
        this.whole = system;
        this.cost += system.cost;
        return;
      }
    }
    let dearest = 0;
    for (let m: Mechanism | undefined = head; m; m = m.next) {
      if (m.endBlock === m.firstBlock) continue;
      const system = this.systemOf(m);
      if (!system) {
        this.arrange();
        return;
      }
      this.cost += system.cost;
      const own = system.cost + BLOCK_COST * (m.endBlock - m.firstBlock);
      this.crowdCost += Math.min(own, dearest);
      dearest = Math.max(own, dearest);
      if (contacts.count === 0 && m.factoredEnd === m.endBlock) this.whole = system;
    }
  }

  /** The system of a mechanism's own joints. If they are too many, picks fewer and returns nothing: lay out again. */
  systemOf(m: Mechanism): System | undefined {
    const system = (m.system ??= new System(this.island.rows, this.work));
    const budget = m.ordered !== m.joints ? 0x3fffffff : JOINT_BUDGET;
    system.bounded = !m.rigid;
    if (system.cover(this.island.bodies, m.firstBlock, m.factoredEnd, budget)) return system;
    chooseSpanningJoints(m);
    return undefined;
  }

  /** Call when the rows' Jacobians have changed. */
  invalidate(): void {
    if (this.whole) this.whole.invalidate();
    else for (let m = this.island.head; m; m = m.next) m.system?.invalidate();
  }

  /** Applies the rows' PENDING impulses as a first guess. */
  warmStart(rubs: boolean): void {
    const { island } = this;
    this.rubs = rubs;
    const { rows, bodies, contacts } = island;
    if (!this.whole) warmContacts(rows, bodies, contacts);
    else if (rubs) boundFriction(island, true);
    if (this.whole?.bounded ?? true) rows.applyPending(bodies, 0, this.whole ? rows.blockCount : contacts.firstBlock);
  }

  /** Solves the rows as they stand. */
  solve(): void {
    const { rows, bodies } = this.island;
    if (this.whole) {
      rows.measureRates(bodies, 0, rows.blockCount);
      this.solveWhole(this.whole);
    } else if (rows.blockCount > 0) this.sweep();
  }

  /**
   * Finds velocities that bring the joints' axes where their laws want them, and leaves the bodies at the poses that
   * these lead to. It is Newton's method with the Jacobians of the substep's start. Returns whether it converged.
   */
  solvePositions(): boolean {
    const { island, whole } = this;
    // The first solve is linear. Poses tried straight from a warm start can be far off, and in a redundant loop what
    // is measured there turns into self-stress, which then spoils the next warm start.
    this.solve();
    if (island.contacts.firstBlock === 0) {
      this.driftAll();
      return true;
    }
    if (whole) return this.converge(whole, island.head, undefined);
    let converged = true;
    for (let m = island.head; m; m = m.next) {
      if (m.factoredEnd < m.endBlock) this.approach(m);
      else converged = this.converge(m.system, m, m.next) && converged;
    }
    return converged;
  }

  driftAll(): void {
    for (let m = this.island.head; m; m = m.next) this.drift(m);
  }

  private drift({ offsets, clusters }: Mechanism): void {
    const { bodies } = this.island;
    for (let i = 0; i < offsets.length; i++) Motion.drift(bodies, offsets[i], this.terms);
    for (let i = 0; i < clusters.length; i++) clusters[i].placePorts(bodies);
  }

  private tryPoses(m: Mechanism): void {
    const { joints, laws } = m;
    const { bodies, rows } = this.island;
    this.drift(m);
    for (let i = 0; i < joints.length; i++) joints[i].measure(bodies, false);
    remeasure(laws, rows.data, this.terms, this.rubs);
  }

  /**
   * Newton rounds for the mechanisms from `first` up to `end`. In a swept island each does its own, which are too small
   * to matter to the contacts.
   */
  private converge(system: System | undefined, first: Mechanism | undefined, end: Mechanism | undefined): boolean {
    const { terms } = this;
    for (let round = 0, before = Infinity; ; round++) {
      let looped = false;
      terms.error = 0;
      for (let m = first; m && m !== end; m = m.next) {
        this.tryPoses(m);
        looped ||= m.looped;
      }
      if (!system) return true;
      // A redundant loop turns an error of which no motion can rid it into self-stress, so its forces must settle too.
      const stress = Math.min(terms.error / (terms.seconds * terms.hold), round > 0 ? system.set.lastChange : Infinity);
      const settled =
        !looped || !this.rubs || stress <= FORCE_TOLERANCE * system.set.largestImpulse || terms.error < 1e-13;
      if (terms.error <= terms.tolerance && settled) return true;
      if (round === MOST_NEWTON_ROUNDS || !(terms.error < 2 * before)) return terms.error < terms.slack / 2;
      before = terms.error;
      system.settle(this.island.bodies, MOST_RELEASE_ROUNDS);
    }
  }

  /** Joints that are only swept never quite hold. What they lack becomes a misfit, and shows as their gap. */
  private approach(m: Mechanism): void {
    const { rows, bodies } = this.island;
    rows.measureRates(bodies, m.firstBlock, m.endBlock);
    this.tryPoses(m);
    this.sweep();
    rows.measureRates(bodies, m.firstBlock, m.endBlock);
    this.tryPoses(m);
  }

  /** Friction's bounds follow the normal impulses, which the solve has just changed; so go round until they agree. */
  private solveWhole(system: System): void {
    const { island } = this;
    const { bodies, contacts } = island;
    system.open(bodies, MOST_RELEASE_ROUNDS);
    for (let round = 0; this.rubs && round < MOST_FRICTION_ROUNDS && boundFriction(island, false); round++) {
      boundFriction(island, true, round);
      system.rebound(bodies, contacts.firstBlock, MOST_RELEASE_ROUNDS);
    }
    system.close(bodies);
  }

  private sweep(): void {
    const { island, unrest } = this;
    const { rows, bodies, contacts } = island;
    const sweeps = Math.max(FEWEST_SWEEPS, Math.min(MOST_SWEEPS, (SWEEP_BUDGET / rows.blockCount) | 0));
    for (let pass = 0; pass < sweeps; pass++) {
      unrest.rate = 0;
      sweepContacts(rows, bodies, contacts, this.rubs, unrest);
      // Solving the mechanisms costs more than a sweep, so it is done after every other one, and after the last.
      if (contacts.firstBlock > 0 && contacts.count > 0 && (sweeps - pass) % 2 === 0) continue;
      for (let m = island.head; m && contacts.firstBlock > 0; m = m.next) {
        if (m.endBlock === m.firstBlock) continue;
        sweepJoints(rows, bodies, m.factoredEnd, m.endBlock, unrest);
        rows.measureRates(bodies, m.firstBlock, m.factoredEnd);
        m.system?.settle(bodies, 1);
      }
      if (
        unrest.rate < CALM * Math.min(4, Math.max(1, rows.blockCount / MANY_BLOCKS)) &&
        (pass > 0 || contacts.firstBlock === 0)
      )
        return;
    }
  }
}
