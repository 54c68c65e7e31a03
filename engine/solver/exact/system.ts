// Solves a range of rows all at once, bounds included, by an active set: the rows that are at a bound keep their
// impulses, the others are solved as equalities, (J·M⁻¹·Jᵀ + R)·Δλ = −residual, and rows change sides until none wants to.
// Unlike sweeping over rows one at a time, this takes no longer when a tonne hangs from a gram.
import {
  BIAS,
  BLOCK_STRIDE,
  COMPLIANCE,
  IMPULSE,
  LOWER,
  MOBILITY,
  RATE,
  ROW_STRIDE,
  UPPER,
  type Rows,
} from '../rows.ts';
import { MatrixChoice } from './factoring/matrix-choice.ts';

/** A row leaves its bound when its residual pulls it away by more than this, in m/s or rad/s. */
const RELEASE_RATE = 3e-5;
/** An impulse within this share of its bound is at it. */
const AT_BOUND = 1 - 1e-9;
/**
 * A change ends at the first bound that it meets, so each solve lowers the energy and the set cannot go round in circles.
 * After this many solves it goes the whole way and clamps what oversteps, which ends soon.
 */
const MOST_CAREFUL_SOLVES = 40;
/** Rows that meet their bounds this nearly together stop together. */
const TOGETHER = 1.001;

/** A tally of 3×3 products. The solver budgets in these and not in time, which would differ from run to run. */
export class Work {
  products = 0;
}

export class System {
  /** The blocks, from `first` up to `end`. */
  first = 0;
  end = 0;
  /** Whether any row has bounds. */
  bounded = false;
  /** The most that the last solve changed an impulse by, and the largest impulse. */
  lastChange = 0.5;
  largestImpulse = 0.5;
  private readonly rows: Rows;
  private readonly work: Work;
  private readonly choice: MatrixChoice;
  private assembled = false;
  /** For each row: the compliance that it was factored with, or infinity if it was left out. */
  private factoredWith = new Float64Array(0);
  /** For each row: 0 while it is solved for, −1 or 1 while it is at its lower or upper bound. */
  private sides = new Int8Array(0);
  /** The rows that can change sides. */
  private loose = new Int32Array(0);
  private looseCount = 0;
  private change = new Float64Array(0);

  constructor(rows: Rows, work: Work) {
    this.rows = rows;
    this.work = work;
    this.choice = new MatrixChoice(rows);
  }

  get cost(): number {
    return this.choice.matrix.cost;
  }

  /** Takes on a range of blocks. False if factoring them would cost more than `budget`. */
  cover(bodies: Float64Array, first: number, end: number, budget: number, contactBlocks = 0): boolean {
    if (!this.choice.fit(bodies, first, end, budget, contactBlocks)) return false;
    this.first = first;
    this.end = end;
    this.assembled = false;
    if (this.change.length < 3 * (end - first)) {
      this.change = new Float64Array(4 * (end - first));
      this.factoredWith = new Float64Array(this.change.length);
      this.sides = new Int8Array(this.change.length);
      this.loose = new Int32Array(this.change.length);
    }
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
    const { rows, first, end } = this;
    this.findSides();
    for (let round = 0, solves = 1; ; solves++) {
      this.solveForChange(bodies);
      const blocked = this.bounded && this.keepInBounds(solves < MOST_CAREFUL_SOLVES);
      rows.push(bodies, first, end, this.change, 0, 1);
      this.addChange(bodies, blocked);
      if (!this.bounded) return;
      if (blocked) continue;
      if (round++ >= rounds || solves >= MOST_CAREFUL_SOLVES || !this.release()) return;
    }
  }

  private findSides(): void {
    const { sides, loose } = this;
    const { data } = this.rows;
    let count = 0;
    for (let i = 0, row = this.first * BLOCK_STRIDE, end = this.end * BLOCK_STRIDE; row < end; i++, row += ROW_STRIDE) {
      const lower = data[row + LOWER],
        upper = data[row + UPPER];
      if (lower === upper) sides[i] = -1;
      else if (lower === -Infinity && upper === Infinity) sides[i] = 0;
      else {
        const impulse = data[row + IMPULSE];
        sides[i] = impulse <= AT_BOUND * lower ? -1 : impulse >= AT_BOUND * upper ? 1 : 0;
        loose[count++] = i;
      }
    }
    this.looseCount = count;
  }

  private solveForChange(bodies: Float64Array): void {
    const { sides, change, factoredWith } = this;
    const { matrix } = this.choice;
    const { data } = this.rows;
    let factored = true;
    for (let i = 0, row = this.first * BLOCK_STRIDE, end = this.end * BLOCK_STRIDE; row < end; i++, row += ROW_STRIDE) {
      const compliance = sides[i] === 0 ? data[row + COMPLIANCE] : Infinity;
      factored &&= factoredWith[i] === compliance;
      factoredWith[i] = compliance;
      change[i] = sides[i] === 0 ? -(data[row + RATE] + data[row + BIAS] + compliance * data[row + IMPULSE]) : 0;
    }
    const kept = this.assembled || matrix.assemble(bodies, this.first);
    if (!factored || !kept) matrix.factor(factoredWith);
    // The tally must not depend on what happened to be left from the last step, or a restored world would differ.
    this.work.products += (factored && this.assembled ? 0 : this.cost) + matrix.solveCost;
    this.assembled = true;
    matrix.solve(change);
  }

  /** Shortens the change as far as it must be, and puts the rows that overstep on their bounds. Returns whether any did. */
  private keepInBounds(careful: boolean): boolean {
    const { sides, change, loose, looseCount } = this;
    const { data } = this.rows;
    const count = 3 * (this.end - this.first),
      base = this.first * BLOCK_STRIDE;
    let share = 1;
    for (let n = 0; n < looseCount; n++) {
      const i = loose[n],
        row = base + i * ROW_STRIDE;
      if (sides[i] !== 0) continue;
      const room = data[row + (change[i] < 0 ? LOWER : UPPER)] - data[row + IMPULSE];
      if (Math.abs(room) < share * Math.abs(change[i])) share = room / change[i];
    }
    if (share === 1) return false;
    share = careful ? Math.min(1, TOGETHER * share + 1e-9) : 1;
    for (let i = 0, row = base; i < count; i++, row += ROW_STRIDE) {
      if (sides[i] !== 0) continue;
      const room = data[row + (change[i] < 0 ? LOWER : UPPER)] - data[row + IMPULSE];
      change[i] *= share;
      if (!(Math.abs(room) < Math.abs(change[i]))) continue;
      sides[i] = change[i] < 0 ? -1 : 1;
      change[i] = room;
    }
    return true;
  }

  /** A row that was solved for has the rate that its equation gives, unless the step was `blocked`. */
  private addChange(bodies: Float64Array, blocked: boolean): void {
    const { sides, change, rows } = this;
    const { data } = rows;
    let largestChange = 0,
      largest = 0;
    for (let i = 0, row = this.first * BLOCK_STRIDE, end = this.end * BLOCK_STRIDE; row < end; i++, row += ROW_STRIDE) {
      if (sides[i] === 0) {
        const impulse = data[row + IMPULSE] + change[i];
        data[row + IMPULSE] = impulse;
        data[row + RATE] = -data[row + BIAS] - data[row + COMPLIANCE] * impulse;
        if (Math.abs(change[i]) > largestChange) largestChange = Math.abs(change[i]);
        if (Math.abs(impulse) > largest) largest = Math.abs(impulse);
      } else {
        // A row at its bound is put exactly on it, since that is how the next call will know.
        data[row + IMPULSE] = data[row + (sides[i] < 0 ? LOWER : UPPER)];
        if (!blocked && data[row + MOBILITY] !== 0) rows.measureRate(bodies, row);
      }
    }
    this.lastChange = largestChange;
    this.largestImpulse = largest;
    if (blocked) rows.measureRates(bodies, this.first, this.end);
  }

  /** Frees the rows whose residuals pull them off their bounds. Returns whether there were any. */
  private release(): boolean {
    const { sides, loose, looseCount } = this;
    const { data } = this.rows;
    let released = false;
    for (let n = 0; n < looseCount; n++) {
      const i = loose[n],
        row = this.first * BLOCK_STRIDE + i * ROW_STRIDE;
      if (sides[i] === 0) continue;
      if (
        sides[i] * (data[row + RATE] + data[row + BIAS] + data[row + COMPLIANCE] * data[row + IMPULSE]) >
        RELEASE_RATE
      ) {
        sides[i] = 0;
        released = true;
      }
    }
    return released;
  }
}
