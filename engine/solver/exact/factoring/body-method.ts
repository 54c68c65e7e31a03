// Solves for u, the change in the bodies' velocities since `open`. With weights W = R⁻¹, and x = −residual at `open`,
//   (M + Jᵀ·W·J)·u = Jᵀ·W·x + Jᵀ·δ,   Δλ = W·(x − J·u),
// where W is 0 for a row at its bound, and δ is how far such a row's impulse has moved. The rows that have no bounds add
// the same to both sides every time, so until `close` only the others are visited, and the bodies are left alone.
import * as Row from '../../rows.ts';
import { rateOfTurn } from '../../turn-kernels.ts';
import type { ActiveSet } from '../active-set.ts';
import { measureBlocks, rateOfRow, spreadBlocks, spreadRow } from './body-kernels.ts';
import { BodyMatrix } from './body-matrix.ts';
import type { Method } from './method.ts';

/** Added to each compliance, as a share of the row's mobility. A greater weight would drown the masses in rounding. */
const ROUNDING_GUARD = 1e-10;

// What is noted of each row at `open`.
const WEIGHT = 0;
const SHORTFALL = 1;
const IMPULSE = 2;
const RATE = 3;
const NOTE_STRIDE = 4;

export class BodyMethod implements Method {
  readonly matrix: BodyMatrix;
  private readonly rows: Row.Rows;
  private readonly set: ActiveSet;
  private notes = new Float64Array(0);
  /** The right-hand side, and each row's W·x or δ in it. */
  private push = new Float64Array(0);
  private terms = new Float64Array(0);
  private u = new Float64Array(0);

  constructor(rows: Row.Rows, set: ActiveSet) {
    this.rows = rows;
    this.set = set;
    this.matrix = new BodyMatrix(rows);
  }

  fit(bodies: Float64Array, first: number, end: number, budget: number): boolean {
    if (!this.matrix.fit(bodies, first, end, budget)) return false;
    if (this.terms.length < 3 * (end - first)) {
      this.terms = new Float64Array(4 * (end - first));
      this.notes = new Float64Array(NOTE_STRIDE * this.terms.length);
    }
    if (this.u.length < this.matrix.size) {
      this.u = new Float64Array(this.matrix.size);
      this.push = new Float64Array(this.u.length);
    }
    return true;
  }

  assemble(bodies: Float64Array): void {
    this.matrix.assemble(bodies, this.set.first);
  }

  open(): void {
    const { matrix, notes, terms, push } = this;
    const { sides, first, end } = this.set;
    const { data } = this.rows;
    const { steadyWeights, looseWeights } = matrix;
    for (let i = 0, row = first * Row.BLOCK_STRIDE; row < end * Row.BLOCK_STRIDE; i++, row += Row.ROW_STRIDE) {
      // A row at its bound is put exactly on it, since that is how the next call will know.
      if (sides[i] !== 0) data[row + Row.IMPULSE] = data[row + (sides[i] < 0 ? Row.LOWER : Row.UPPER)];
      const compliance = data[row + Row.COMPLIANCE];
      const weight = 1 / (compliance + ROUNDING_GUARD * data[row + Row.MOBILITY]);
      const shortfall = -(data[row + Row.RATE] + data[row + Row.BIAS] + compliance * data[row + Row.IMPULSE]);
      const note = NOTE_STRIDE * i;
      notes[note + WEIGHT] = weight;
      notes[note + SHORTFALL] = shortfall;
      notes[note + IMPULSE] = data[row + Row.IMPULSE];
      notes[note + RATE] = data[row + Row.RATE];
      const solved = sides[i] === 0 ? weight : 0;
      const steady = data[row + Row.LOWER] === -Infinity && data[row + Row.UPPER] === Infinity ? weight : 0;
      terms[i] = solved * shortfall;
      if (steadyWeights[i] !== steady || looseWeights[i] !== solved - steady)
        matrix.reweigh(i, steady, solved - steady);
    }
    push.fill(0);
    spreadBlocks(this.rows, first, matrix.legs, terms, push);
  }

  findChange(): boolean {
    const { matrix, notes, u } = this;
    const { sides, change, loose, looseCount, first } = this.set;
    const { data } = this.rows;
    const { looseWeights } = matrix;
    for (let n = 0; n < looseCount; n++) {
      const i = loose[n];
      if ((sides[i] === 0) === (looseWeights[i] === 0)) this.restate(i);
    }
    const reweighed = !matrix.isFactored;
    if (reweighed) matrix.factor();
    u.set(this.push);
    matrix.solve(u);
    for (let n = 0; n < looseCount; n++) {
      const i = loose[n],
        note = NOTE_STRIDE * i,
        row = first * Row.BLOCK_STRIDE + i * Row.ROW_STRIDE;
      if (sides[i] !== 0) continue;
      const gain = looseWeights[i] * (notes[note + SHORTFALL] - this.quickeningOf(i, row));
      change[i] = notes[note + IMPULSE] + gain - data[row + Row.IMPULSE];
    }
    return reweighed;
  }

  addChange(_bodies: Float64Array, blocked: boolean): void {
    const { notes } = this;
    const { sides, change, loose, looseCount, first } = this.set;
    const { data } = this.rows;
    for (let n = 0; n < looseCount; n++) {
      const i = loose[n],
        row = first * Row.BLOCK_STRIDE + i * Row.ROW_STRIDE;
      if (sides[i] === 0) data[row + Row.IMPULSE] += change[i];
      else {
        data[row + Row.IMPULSE] = data[row + (sides[i] < 0 ? Row.LOWER : Row.UPPER)];
        if (!blocked) data[row + Row.RATE] = notes[NOTE_STRIDE * i + RATE] + this.quickeningOf(i, row);
      }
    }
  }

  takePending(_bodies: Float64Array, block: number): void {
    const { set } = this;
    const { data } = this.rows;
    const end = set.end * Row.BLOCK_STRIDE;
    for (let row = block * Row.BLOCK_STRIDE; row < end; row += Row.ROW_STRIDE) {
      data[row + Row.IMPULSE] = Row.pendingImpulse(data, row);
      data[row + Row.PENDING] = 0;
    }
    set.findSides(data, block);
    for (let i = 3 * (block - set.first); i < 3 * (set.end - set.first); i++) if (set.sides[i] !== 0) this.restate(i);
  }

  /** J·u, for row number `i`, which is at `row`. */
  private quickeningOf(i: number, row: number): number {
    const { rows, u } = this;
    const legs = this.matrix.legs.items,
      block = (i / 3) | 0;
    if (rows.turning.items[this.set.first + block] === 0) return rateOfRow(rows.data, row, legs, i, u);
    return rateOfTurn(rows.data, row, u, 6 * legs[2 * block] + 3, 6 * legs[2 * block + 1] + 3);
  }

  /** Brings a row that has bounds up to date in the equation. */
  private restate(i: number): void {
    const { matrix, notes, terms, set } = this;
    const { data } = this.rows;
    const note = NOTE_STRIDE * i,
      row = set.first * Row.BLOCK_STRIDE + i * Row.ROW_STRIDE;
    const weight = set.sides[i] === 0 ? notes[note + WEIGHT] : 0;
    const term =
      set.sides[i] === 0 ? weight * notes[note + SHORTFALL] : data[row + Row.IMPULSE] - notes[note + IMPULSE];
    if (matrix.looseWeights[i] !== weight) matrix.reweigh(i, 0, weight);
    if (term !== terms[i]) spreadRow(data, row, matrix.legs.items, i, term - terms[i], this.push);
    terms[i] = term;
  }

  /** The bodies are moved by the impulses and not by u, whose rounding would not keep their momentum. */
  close(bodies: Float64Array): void {
    const { rows, set, notes } = this;
    const { sides, change, first, end } = set;
    const { data } = rows;
    const { steadyWeights, legs } = this.matrix;
    measureBlocks(rows, first, legs, this.u, change);
    let largestChange = 0,
      largest = 0;
    for (let i = 0, row = first * Row.BLOCK_STRIDE; row < end * Row.BLOCK_STRIDE; i++, row += Row.ROW_STRIDE) {
      const note = NOTE_STRIDE * i,
        quickening = change[i];
      const gain =
        steadyWeights[i] === 0
          ? data[row + Row.IMPULSE] - notes[note + IMPULSE]
          : steadyWeights[i] * (notes[note + SHORTFALL] - quickening);
      change[i] = gain;
      if (sides[i] !== 0) {
        data[row + Row.RATE] = notes[note + RATE] + quickening;
        continue;
      }
      const impulse = notes[note + IMPULSE] + gain;
      data[row + Row.IMPULSE] = impulse;
      data[row + Row.RATE] = -data[row + Row.BIAS] - data[row + Row.COMPLIANCE] * impulse;
      if (Math.abs(gain) > largestChange) largestChange = Math.abs(gain);
      if (Math.abs(impulse) > largest) largest = Math.abs(impulse);
    }
    set.lastChange = largestChange;
    set.largestImpulse = largest;
    rows.push(bodies, first, end, change, 0, 1);
  }
}
