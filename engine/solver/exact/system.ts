// Solves a range of rows all at once, bounds included, by an active set: the rows that are at a bound keep their
// impulses, the others are solved as equalities, (J·M⁻¹·Jᵀ + R)·Δλ = −residual, and rows change sides until none wants to.
// Unlike sweeping over rows one at a time, this takes no longer when a tonne hangs from a gram.
import type { Rows } from '../rows.ts';
import { ActiveSet } from './active-set.ts';
import { MethodChoice } from './factoring/method-choice.ts';

/**
 * A change ends at the first bound that it meets, so each solve lowers the energy and the set cannot go round in circles.
 * After this many solves it goes the whole way and clamps what oversteps, which ends soon.
 */
const MOST_CAREFUL_SOLVES = 40;

/** A tally of 3×3 products. The solver budgets in these and not in time, which would differ from run to run. */
export class Work {
  products = 0;
}

export class System {
  /** Whether any row has bounds. */
  bounded = false;
  readonly set = new ActiveSet();
  private readonly rows: Rows;
  private readonly work: Work;
  private readonly choice: MethodChoice;
  private assembled = false;

  constructor(rows: Rows, work: Work) {
    this.rows = rows;
    this.work = work;
    this.choice = new MethodChoice(rows, this.set);
  }

  get cost(): number {
    return this.choice.method.matrix.cost;
  }

  /** Takes on a range of blocks. False if factoring them would cost more than `budget`. */
  cover(bodies: Float64Array, first: number, end: number, budget: number, contactBlocks = 0): boolean {
    if (!this.choice.fit(bodies, first, end, budget, contactBlocks)) return false;
    this.set.cover(first, end);
    this.assembled = false;
    return true;
  }

  /** Call when the Jacobians or responses have changed. */
  invalidate(): void {
    this.assembled = false;
  }

  /**
   * Solves the rows, whose RATE must be up to date, with up to `rounds` rounds of releasing rows from their bounds.
   * However it ends, the impulses are within their bounds and the rows that are not at one hold.
   * RATE is up to date afterwards.
   */
  settle(bodies: Float64Array, rounds: number): void {
    this.open(bodies, rounds);
    this.close(bodies);
  }

  /** The first half of `settle`. Until `close`, only the impulses of the rows that have bounds can be relied on. */
  open(bodies: Float64Array, rounds: number): void {
    const { set } = this;
    const { method } = this.choice;
    set.findSides(this.rows.data, set.first);
    if (!this.assembled) method.assemble(bodies);
    method.open();
    this.descend(bodies, rounds);
  }

  /** Solves again, after the rows from `block` on were given new finite bounds, and PENDING impulses. */
  rebound(bodies: Float64Array, block: number, rounds: number): void {
    this.choice.method.takePending(bodies, block);
    this.descend(bodies, rounds);
  }

  close(bodies: Float64Array): void {
    this.choice.method.close(bodies);
  }

  private descend(bodies: Float64Array, rounds: number): void {
    const { set } = this;
    const { method } = this.choice;
    const { data } = this.rows;
    for (let round = 0, solves = 1; ; solves++) {
      const reweighed = method.findChange();
      // The tally must not depend on what happened to be left from the last step, or a restored world would differ.
      this.work.products += (reweighed || !this.assembled ? method.matrix.cost : 0) + method.matrix.solveCost;
      this.assembled = true;
      const blocked = this.bounded && set.keepInBounds(data, solves < MOST_CAREFUL_SOLVES);
      method.addChange(bodies, blocked);
      if (!this.bounded) return;
      if (blocked) continue;
      if (round++ >= rounds || solves >= MOST_CAREFUL_SOLVES || !set.release(data)) return;
    }
  }
}
