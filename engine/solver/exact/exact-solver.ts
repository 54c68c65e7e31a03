// The exact solver's step for one island. docs/solver.md gives the reasons.
import * as Motion from '../../bodies/motion.ts';
import { SUBSTEP_START } from '../../bodies/store.ts';
import type { SecondLook } from '../../collision/second-look.ts';
import type { Island } from '../../islands/island.ts';
import { IndexList } from '../../memory/index-list.ts';
import { planDrives, windReels } from '../drives.ts';
import { Reserve } from '../reserve.ts';
import { fuseIsland, recordOutsideLoads, unfuseIsland } from './clusters/fusion.ts';
import { beginContactPositions, beginContactVelocities } from './contact-stages.ts';
import { Equations } from './equations.ts';
import { measureInertias } from './inertia.ts';
import { beginPositionStage, beginVelocityStage, endPositionStage } from './law-stages.ts';
import { Pace } from './pace.ts';
import { Repair } from './repair.ts';
import { Terms } from './terms.ts';

/** A substep that does not converge is halved, this many times in one step at most. */
const MOST_HALVINGS = 2;
/** A substep may be this much longer than the pace asks for before the rest of the step is divided anew. */
const PATIENCE = 1.35;
/** A substep is taken again when a manifold of the reserve closes. After this many in one step, the whole reserve comes in. */
const MOST_SURPRISES = 1;

export class ExactSolver {
  private readonly island: Island;
  private readonly terms = new Terms();
  private readonly pace = new Pace();
  private readonly equations: Equations;
  private readonly repair: Repair;
  private readonly reserve: Reserve;
  private readonly secondLook: SecondLook;
  private readonly found = new IndexList();

  constructor(island: Island, secondLook: SecondLook) {
    this.island = island;
    this.secondLook = secondLook;
    this.equations = new Equations(island, this.terms);
    this.repair = new Repair(island, this.terms, this.equations);
    this.reserve = new Reserve(island.contacts);
  }

  step(step: Motion.Span): void {
    const { island, terms, equations, reserve, repair } = this;
    fuseIsland(island, step);
    terms.enter(island, step);
    reserve.clear();
    if (!island.fused) reserve.setAside(island.bodies, step);
    equations.arrange();
    island.linearizeJoints();
    island.contacts.linearize(island.bodies, true);
    measureInertias(island, equations);
    this.weighCosts(step);
    this.takeSubsteps(step);
    if (repair.isNeeded()) {
      if (reserve.callUp(island.bodies)) this.takeInContacts(step);
      repair.run(step);
    }
    unfuseIsland(island);
  }

  private takeSubsteps(step: Motion.Span): void {
    const { island, terms, pace, equations, reserve } = this;
    terms.seconds = Infinity;
    for (let left = 1, halvings = 0, surprises = 0, tries = 0; ; tries++) {
      if (tries > 0) pace.economize(equations.work.products, tries);
      const guessed = tries > 0 && pace.guesses;
      pace.gauge(island);
      const needless = terms.seconds * PATIENCE < (guessed ? pace.longest : pace.shortest);
      if (terms.seconds > PATIENCE * pace.longest || (halvings === 0 && needless)) {
        left = Math.ceil(terms.remaining / pace.longest - 1e-6) | 0 || 1;
        // Substeps that are equal to the last bit have equal compliances, and so can share a factorisation.
        terms.seconds = terms.remaining / left;
      }
      terms.scaleTo(island);
      island.saveSubstepStart();
      if (!this.movePositions(false)) {
        this.undoSubstep();
        if (halvings++ < MOST_HALVINGS) {
          left *= 2;
          terms.seconds /= 2;
          continue;
        }
        this.movePositions(true);
      }
      if (!reserve.advance(island.bodies, terms)) {
        reserve.callUp(island.bodies, surprises++ < MOST_SURPRISES ? step : undefined);
        this.undoSubstep();
        this.takeInContacts(step);
        continue;
      }
      this.projectVelocities();
      island.recordForces(terms, step);
      if (island.fused) recordOutsideLoads(island, step);
      for (let m = island.head; m; m = m.next) if (!m.rigid) windReels(m.laws, terms);
      terms.remaining -= terms.seconds;
      if (--left === 0) return;
      if (!equations.whole) island.contacts.linearize(island.bodies, false);
      else if (island.drags && !island.fused) this.lookAgain(step);
    }
  }

  private weighCosts(step: Motion.Span): void {
    const { island, terms, pace, equations } = this;
    pace.enter(island, step, equations.cost, equations.crowdCost);
    terms.overlaps = equations.whole ? 'shallow' : pace.crowded ? 'deep' : 'none';
  }

  private lookAgain(step: Motion.Span): void {
    const { island, reserve, secondLook, found } = this;
    secondLook.run(island.members, this.terms, found);
    island.contacts.pool = secondLook.pool;
    for (let i = 0; i < found.count; i++) reserve.add(found.items[i]);
    if (found.count > 0 && reserve.callUp(island.bodies, step)) this.takeInContacts(step);
  }

  /** After the reserve has added some. */
  private takeInContacts(step: Motion.Span): void {
    this.island.contacts.linearize(this.island.bodies, true);
    this.equations.choose();
    this.weighCosts(step);
  }

  /**
   * Half a kick, then the impulses that make the joints hold where the bodies arrive. When `safe`, they only hold to
   * first order, which always has an answer; what they lack becomes a misfit.
   */
  private movePositions(safe: boolean): boolean {
    const { island, terms, equations } = this;
    const { rows, bodies } = island;
    for (let m = island.head; m; m = m.next) {
      if (!m.rigid) {
        rows.measureRates(bodies, m.firstBlock, m.endBlock);
        planDrives(m.laws, rows.data, terms);
      }
      for (let i = 0; safe && i < m.laws.length; i++) {
        m.laws[i].misfit = NaN;
        m.laws[i].curve = 0;
      }
      beginPositionStage(m.laws, rows.data, terms);
    }
    beginContactPositions(island, terms);
    island.halfKick(terms, false);
    island.advanceCarriers(terms, false);
    equations.warmStart(true);
    if (!safe) return equations.solvePositions();
    equations.solve();
    equations.driftAll();
    for (let m = island.head; m; m = m.next)
      for (let i = 0; i < m.joints.length; i++) m.joints[i].measure(bodies, false);
    return true;
  }

  private undoSubstep(): void {
    const { members, bodies } = this.island;
    for (let i = 0; i < members.count; i++) {
      Motion.restorePose(bodies, members.items[i], SUBSTEP_START);
      Motion.restoreVelocities(bodies, members.items[i], SUBSTEP_START);
    }
    this.island.advanceCarriers(this.terms, true);
  }

  /** The other half kick, then the impulses that make the rates right at the new poses. */
  private projectVelocities(): void {
    const { island, terms, equations } = this;
    const { rows, bodies, contacts, members } = island;
    contacts.advanceGaps(bodies, terms);
    for (let m = island.head; m; m = m.next) endPositionStage(m.laws, rows.data, terms);
    for (let i = 0; i < members.count; i++) {
      this.pace.steady(bodies, members.items[i]);
      Motion.finishDrift(bodies, members.items[i]);
    }
    island.linearizeJoints();
    // A factorisation needs all its rows to agree about the inertias. Sweeps do not, and their contacts can wait.
    if (equations.whole) contacts.linearize(bodies, true);
    equations.invalidate();
    for (let m = island.head; m; m = m.next) beginVelocityStage(m.laws, rows.data, terms);
    beginContactVelocities(island, terms);
    island.halfKick(terms, true);
    equations.warmStart(true);
    equations.solve();
  }
}
