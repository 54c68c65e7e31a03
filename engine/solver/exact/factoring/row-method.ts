// Solves for every row's impulse, (J·M⁻¹·Jᵀ + R)·Δλ = −residual, and moves the bodies after each solve.
import type { Rows } from '../../rows.ts';
import { BIAS, BLOCK_STRIDE, COMPLIANCE, IMPULSE, LOWER, MOBILITY, RATE, ROW_STRIDE, UPPER } from '../../rows.ts';
import type { ActiveSet } from '../active-set.ts';
import type { Method } from './method.ts';
import { RowMatrix } from './row-matrix.ts';

export class RowMethod implements Method {
  readonly matrix: RowMatrix;
  private readonly rows: Rows;
  private readonly set: ActiveSet;
  /** For each row: the compliance that it was factored with, or infinity if it was left out. */
  private factoredWith = new Float64Array(0);
  private factorsHold = false;

  constructor(rows: Rows, set: ActiveSet) {
    this.rows = rows;
    this.set = set;
    this.matrix = new RowMatrix(rows);
  }

  fit(bodies: Float64Array, first: number, end: number, budget: number): boolean {
    if (!this.matrix.fit(bodies, first, end, budget)) return false;
    if (this.factoredWith.length < 3 * (end - first)) this.factoredWith = new Float64Array(4 * (end - first));
    return true;
  }

  assemble(): void {
    this.factorsHold = this.matrix.assemble(this.set.first);
  }

  open(): void {
    // Each solve starts from the rows as they are.
  }

  findChange(): boolean {
    const { matrix, factoredWith } = this;
    const { sides, change, first, end } = this.set;
    const { data } = this.rows;
    let same = true;
    for (let i = 0, row = first * BLOCK_STRIDE; row < end * BLOCK_STRIDE; i++, row += ROW_STRIDE) {
      const compliance = sides[i] === 0 ? data[row + COMPLIANCE] : Infinity;
      same &&= factoredWith[i] === compliance;
      factoredWith[i] = compliance;
      change[i] = sides[i] === 0 ? -(data[row + RATE] + data[row + BIAS] + compliance * data[row + IMPULSE]) : 0;
    }
    if (!same || !this.factorsHold) matrix.factor(factoredWith);
    this.factorsHold = true;
    matrix.solve(change);
    return !same;
  }

  /** A row that was solved for has the rate that its equation gives, unless the change was `blocked`. */
  addChange(bodies: Float64Array, blocked: boolean): void {
    const { rows, set } = this;
    const { sides, change, first, end } = set;
    const { data } = rows;
    rows.push(bodies, first, end, change, 0, 1);
    let largestChange = 0,
      largest = 0;
    for (let i = 0, row = first * BLOCK_STRIDE; row < end * BLOCK_STRIDE; i++, row += ROW_STRIDE) {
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
    set.lastChange = largestChange;
    set.largestImpulse = largest;
    if (blocked) rows.measureRates(bodies, first, end);
  }

  takePending(bodies: Float64Array, block: number): void {
    const { first, end } = this.set;
    this.rows.applyPending(bodies, block, end);
    this.rows.measureRates(bodies, first, end);
    this.set.findSides(this.rows.data, block);
  }

  close(): void {
    // Each change has been applied as it was found.
  }
}
