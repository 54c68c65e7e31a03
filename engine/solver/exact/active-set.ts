// Which of a range of rows are at a bound, where they keep their impulses, and which are solved for as equalities.
import { BIAS, BLOCK_STRIDE, COMPLIANCE, IMPULSE, LOWER, RATE, ROW_STRIDE, UPPER } from '../rows.ts';

/** A row leaves its bound when its residual pulls it away by more than this, in m/s or rad/s. */
const RELEASE_RATE = 3e-5;
/** An impulse within this share of its bound is at it. */
const AT_BOUND = 1 - 1e-9;
/** Rows that meet their bounds this nearly together stop together. */
const TOGETHER = 1.001;

/** Rows are numbered from the start of the range. */
export class ActiveSet {
  /** The blocks, from `first` up to `end`. */
  first = 0;
  end = 0;
  /** For each row: 0 while it is solved for, −1 or 1 while it is at its lower or upper bound. */
  sides = new Int8Array(0);
  /** The rows that can change sides. */
  loose = new Int32Array(0);
  looseCount = 0;
  /** For each row that is solved for: what its impulse is about to gain. */
  change = new Float64Array(0);
  /** The most that the last solve changed an impulse by, and the largest impulse. */
  lastChange = 0.5;
  largestImpulse = 0.5;

  cover(first: number, end: number): void {
    this.first = first;
    this.end = end;
    if (this.change.length >= 3 * (end - first)) return;
    this.change = new Float64Array(4 * (end - first));
    this.sides = new Int8Array(this.change.length);
    this.loose = new Int32Array(this.change.length);
  }

  /** Reads the sides off the impulses, from `block` on. */
  findSides(data: Float64Array, block: number): void {
    const { sides, loose } = this;
    let i = 3 * (block - this.first),
      count = 0;
    while (count < this.looseCount && loose[count] < i) count++;
    for (let row = block * BLOCK_STRIDE, end = this.end * BLOCK_STRIDE; row < end; i++, row += ROW_STRIDE) {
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

  /**
   * Puts the rows that overstep on their bounds, and returns whether any did. If `careful`, the whole change is first
   * shortened to end at the first bound that it meets.
   */
  keepInBounds(data: Float64Array, careful: boolean): boolean {
    const { sides, change, loose, looseCount } = this;
    const base = this.first * BLOCK_STRIDE;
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
    for (let i = 3 * (this.end - this.first) - 1; i >= 0; i--) change[i] *= share;
    for (let n = 0; n < looseCount; n++) {
      const i = loose[n],
        row = base + i * ROW_STRIDE;
      if (sides[i] !== 0) continue;
      const room = data[row + (change[i] < 0 ? LOWER : UPPER)] - data[row + IMPULSE];
      if (!(Math.abs(room) < Math.abs(change[i]))) continue;
      sides[i] = change[i] < 0 ? -1 : 1;
      change[i] = room;
    }
    return true;
  }

  /** Frees the rows whose residuals pull them off their bounds. Returns whether there were any. */
  release(data: Float64Array): boolean {
    const { sides, loose, looseCount } = this;
    let released = false;
    for (let n = 0; n < looseCount; n++) {
      const i = loose[n],
        row = this.first * BLOCK_STRIDE + i * ROW_STRIDE;
      if (sides[i] === 0) continue;
      const residual = data[row + RATE] + data[row + BIAS] + data[row + COMPLIANCE] * data[row + IMPULSE];
      if (sides[i] * residual > RELEASE_RATE) {
        sides[i] = 0;
        released = true;
      }
    }
    return released;
  }
}
