// Solves an island's rows in one of two ways, chosen from its structure.
//   Whole: joints and contacts are factored together, which is exact at any mass ratio.
//   Swept: where that would cost too much, as in a pile, sweeps over the contacts alternate with exact solves of each
//          mechanism. The mechanisms go last, so joints hold and what is left over is in the contacts.
import * as Motion from '../../bodies/motion.ts';
import type { Island } from '../../islands/island.ts';
import type { Mechanism } from '../../islands/mechanism.ts';
import { sweepContacts, sweepJoints, Unrest } from '../sweep.ts';
import { boundFriction } from './contact-stages.ts';
import { Elimination } from './elimination.ts';
import { remeasure } from './law-stages.ts';
import { chooseSpanningJoints } from './spanning.ts';
import { System } from './system.ts';
import type { Terms } from './terms.ts';

// Budgets, in 3×3 products for one factorisation.
const WHOLE_BUDGET = 2500;
/** Sweeps take about as many passes as the ratio of the masses, so past this ratio factoring is worth much more. */
const UNEVEN_MASSES = 20;
const UNEVEN_BUDGET = 40_000;
const JOINT_BUDGET = 600_000;

const MOST_RELEASE_ROUNDS = 10;
const MOST_FRICTION_ROUNDS = 4;
const MOST_NEWTON_ROUNDS = 10;
/** Sweeping stops when no row's rate changes by more than this, in m/s, or when it has visited this many blocks. */
const CALM = 1e-4;
const SWEEP_BUDGET = 10_000;
const FEWEST_SWEEPS = 3;
const MOST_SWEEPS = 60;

export class Equations {
  /** The system of the whole island, when it has one. */
  whole: System | undefined = undefined;
  /** Roughly, what one substep costs, in 3×3 products. */
  cost = 0;
  private readonly island: Island;
  private readonly terms: Terms;
  private readonly elimination = new Elimination();
  private readonly unrest = new Unrest();
  /** Friction is left out while overlaps are repaired. */
  private rubs = true;

  constructor(island: Island, terms: Terms) {
    this.island = island;
    this.terms = terms;
  }

  /** Lays the island's rows out, and chooses how to solve them. */
  arrange(): void {
    const { island, elimination } = this;
    const { head, rows, bodies, contacts } = island;
    if (!head) return;
    island.layOut();
    this.whole = undefined;
    this.cost = 10 * rows.blockCount;
    if (contacts.count > 0) {
      const system = (head.islandSystem ??= new System(rows));
      const budget = island.heaviest > UNEVEN_MASSES * island.lightest ? UNEVEN_BUDGET : WHOLE_BUDGET;
      if (rows.blockCount < budget / 4 && system.cover(bodies, 0, rows.blockCount, budget, elimination)) {
        system.bounded = true;
        this.whole = system;
        this.cost += system.cost;
        return;
      }
    }
    for (let m: Mechanism | undefined = head; m; m = m.next) {
      if (m.endBlock === m.firstBlock) continue;
      const system = this.systemOf(m);
      if (!system) {
        this.arrange();
        return;
      }
      this.cost += system.cost;
      if (contacts.count === 0 && m.factoredEnd === m.endBlock) this.whole = system;
    }
  }

  /** The system of a mechanism's own joints. If they are too many, picks fewer and returns nothing: lay out again. */
  systemOf(m: Mechanism): System | undefined {
    const system = (m.system ??= new System(this.island.rows));
    const budget = m.ordered !== m.joints ? 0x3fffffff : JOINT_BUDGET;
    system.bounded = !m.rigid;
    if (system.cover(this.island.bodies, m.firstBlock, m.factoredEnd, budget, this.elimination)) return system;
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
    if (rubs) boundFriction(island, true);
    island.rows.applyPending(island.bodies, 0, island.rows.blockCount);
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
    const { island, terms, whole } = this;
    if (island.contacts.firstBlock === 0) {
      this.solve();
      this.driftAll();
      return true;
    }
    const ratesKnown = !whole || whole.bounded;
    if (ratesKnown) island.rows.measureRates(island.bodies, 0, whole ? whole.end : island.contacts.firstBlock);
    let converged = true;
    if (whole) {
      for (let round = 0, before = Infinity; ; round++) {
        terms.error = 0;
        for (let m = island.head; m; m = m.next) this.tryPoses(m, ratesKnown);
        if (round > 0 && terms.error <= terms.tolerance) break;
        if (round === MOST_NEWTON_ROUNDS || (round > 1 && !(terms.error < 2 * before))) {
          converged = terms.error < terms.slack / 2;
          break;
        }
        before = terms.error;
        this.solveWhole(whole);
      }
      for (let m = island.head; m; m = m.next) m.converged = converged;
      return converged;
    }
    for (let m = island.head; m; m = m.next) if (m.joints.length > 0) this.tryPoses(m, true);
    this.sweep();
    for (let m = island.head; m; m = m.next) converged = this.polish(m) && converged;
    return converged;
  }

  driftAll(): void {
    const { members, bodies } = this.island;
    for (let i = 0; i < members.count; i++) Motion.drift(bodies, members.items[i], this.terms);
  }

  private tryPoses({ offsets, joints, laws }: Mechanism, ratesKnown: boolean): void {
    const { bodies, rows } = this.island;
    for (let i = 0; i < offsets.length; i++) Motion.drift(bodies, offsets[i], this.terms);
    for (let i = 0; i < joints.length; i++) joints[i].measure(bodies, false);
    remeasure(laws, rows.data, this.terms, ratesKnown, this.rubs);
  }

  /** The last Newton rounds of a swept island. They are too small to matter to the contacts. */
  private polish(m: Mechanism): boolean {
    const { terms } = this;
    const { rows, bodies } = this.island;
    for (let round = 0, before = Infinity; ; round++) {
      terms.error = 0;
      if (m.rigid || m.factoredEnd < m.endBlock) rows.measureRates(bodies, m.firstBlock, m.endBlock);
      this.tryPoses(m, true);
      // Joints that are only swept never quite hold. What they lack becomes a misfit, and shows as their gap.
      if (m.factoredEnd < m.endBlock) {
        if (round === 1) return (m.converged = true);
        this.sweep();
        continue;
      }
      if (!m.system || terms.error <= terms.tolerance) return (m.converged = true);
      if (round === MOST_NEWTON_ROUNDS || !(terms.error < 2 * before))
        return (m.converged = terms.error < terms.slack / 2);
      before = terms.error;
      m.system.settle(bodies, MOST_RELEASE_ROUNDS);
    }
  }

  /** Friction's bounds follow the normal impulses, which the solve has just changed; so go round until they agree. */
  private solveWhole(system: System): void {
    const { island } = this;
    const { rows, bodies, contacts } = island;
    system.settle(bodies, MOST_RELEASE_ROUNDS);
    for (let round = 0; this.rubs && round < MOST_FRICTION_ROUNDS && boundFriction(island, false); round++) {
      boundFriction(island, true);
      rows.applyPending(bodies, contacts.firstBlock, rows.blockCount);
      rows.measureRates(bodies, 0, rows.blockCount);
      system.settle(bodies, MOST_RELEASE_ROUNDS);
    }
  }

  private sweep(): void {
    const { island, unrest } = this;
    const { rows, bodies, contacts } = island;
    const sweeps = Math.max(FEWEST_SWEEPS, Math.min(MOST_SWEEPS, (SWEEP_BUDGET / rows.blockCount) | 0));
    for (let pass = 0; pass < sweeps; pass++) {
      unrest.rate = 0;
      sweepContacts(rows, bodies, contacts, this.rubs, unrest);
      for (let m = island.head; m && contacts.firstBlock > 0; m = m.next) {
        if (m.endBlock === m.firstBlock) continue;
        sweepJoints(rows, bodies, m.factoredEnd, m.endBlock, unrest);
        rows.measureRates(bodies, m.firstBlock, m.factoredEnd);
        m.system?.settle(bodies, 1);
      }
      if (unrest.rate < CALM && (pass > 0 || contacts.firstBlock === 0)) return;
    }
  }
}
