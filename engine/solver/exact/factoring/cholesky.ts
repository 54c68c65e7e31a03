// The numeric half of the factorisation A = G·Gᵀ, in unrolled 3×3 blocks stored row by row.
// A diagonal block of G keeps the reciprocals of its pivots. A row that is left out has 0 there, which empties its column
// and makes its unknown 0, so that rows can come and go without a new pattern.
import { IN_RANGE } from '../../../memory/offsets.ts';
import { Pattern, type Ordering } from './pattern.ts';

function copyEntry(from: Float64Array, to: Float64Array, at: number): void {
  to[at] = from[at];
  to[at + 1] = from[at + 1];
  to[at + 2] = from[at + 2];
  to[at + 3] = from[at + 3];
  to[at + 4] = from[at + 4];
  to[at + 5] = from[at + 5];
  to[at + 6] = from[at + 6];
  to[at + 7] = from[at + 7];
  to[at + 8] = from[at + 8];
}

export class Cholesky {
  readonly pattern = new Pattern();
  /** A before `factor`, and G after. */
  entries = new Float64Array(0);
  /** For each block: 1 if its column is to be factored again. The others keep what they have, to the same bits. */
  stale = new Uint8Array(0);
  private allStale = true;

  follow(ordering: Ordering): void {
    this.pattern.follow(ordering);
    const size = 9 * this.pattern.entryRows.count;
    if (this.entries.length < size) this.entries = new Float64Array(size + (size >> 3));
    if (this.stale.length < this.pattern.size) this.stale = new Uint8Array(2 * this.pattern.size);
    this.outdateAll();
  }

  outdateAll(): void {
    this.stale.fill(1);
    this.allStale = true;
  }

  /** A change in a block's column of A reaches only the columns on its way to the root of the elimination tree. */
  outdate(block: number): void {
    const { stale } = this;
    const { positions, columnStarts, entryRows } = this.pattern;
    while (stale[block] === 0) {
      stale[block] = 1;
      const column = positions.items[block];
      if (columnStarts.items[column] < columnStarts.items[column + 1])
        block = entryRows.items[columnStarts.items[column]];
    }
  }

  /** Gives the stale columns their entries of `matrix`. */
  load(matrix: Float64Array): void {
    const { entries, stale } = this;
    if (this.allStale) return entries.set(matrix);
    const { size, order, columnStarts } = this.pattern;
    for (let column = 0; column < size; column++) {
      const block = order.items[column];
      if (stale[block] === 0) continue;
      copyEntry(matrix, entries, (9 * block) & IN_RANGE);
      for (let entry = columnStarts.items[column], end = columnStarts.items[column + 1]; entry < end; entry++)
        copyEntry(matrix, entries, (9 * entry) & IN_RANGE);
    }
  }

  /**
   * Factors the stale columns in place, with `diagonal` added. A row that has infinity there is left out.
   * The entries must be positive semidefinite without it, since a pivot of theirs below 0 is put down to rounding.
   */
  factor(diagonal: Float64Array): void {
    const { entries: g, stale } = this;
    const { size } = this.pattern;
    const order = this.pattern.order.items,
      starts = this.pattern.columnStarts.items,
      entryRows = this.pattern.entryRows.items,
      updates = this.pattern.updates.items;
    let update = 0;
    this.allStale = false;
    for (let column = 0; column < size; column++) {
      const d = (9 * order[column]) & IN_RANGE,
        r = (3 * order[column]) & IN_RANGE;
      const first = (9 * starts[column]) & IN_RANGE,
        end = (9 * starts[column + 1]) & IN_RANGE;
      const floor0 = diagonal[r];
      const floor1 = diagonal[r + 1];
      const floor2 = diagonal[r + 2];
      if (floor0 === Infinity && floor1 === Infinity && floor2 === Infinity) {
        const below = starts[column + 1] - starts[column];
        g[d] = g[d + 4] = g[d + 8] = stale[order[column]] = 0;
        update += (below * (below + 1)) >> 1;
        continue;
      }
      if (stale[order[column]] === 1) {
        stale[order[column]] = 0;
        const p0 = 1 / Math.sqrt(Math.abs(g[d]) + floor0);
        const g10 = g[d + 3] * p0,
          g20 = g[d + 6] * p0;
        const p1 = 1 / Math.sqrt(Math.abs(g[d + 4] - g10 * g10) + floor1);
        const g21 = (g[d + 7] - g20 * g10) * p1;
        const p2 = 1 / Math.sqrt(Math.abs(g[d + 8] - g20 * g20 - g21 * g21) + floor2);
        g[d] = p0;
        g[d + 3] = g10;
        g[d + 4] = p1;
        g[d + 6] = g20;
        g[d + 7] = g21;
        g[d + 8] = p2;
        for (let i = first; i < end; i += 3) {
          const x = g[i] * p0,
            y = (g[i + 1] - x * g10) * p1;
          g[i] = x;
          g[i + 1] = y;
          g[i + 2] = (g[i + 2] - x * g20 - y * g21) * p2;
        }
      }
      for (let j = first, entry = starts[column]; j < end; j += 9, entry++) {
        if (stale[entryRows[entry]] === 0) {
          update += starts[column + 1] - entry;
          continue;
        }
        const a0 = g[j],
          a1 = g[j + 1],
          a2 = g[j + 2],
          b0 = g[j + 3],
          b1 = g[j + 4],
          b2 = g[j + 5];
        const c0 = g[j + 6],
          c1 = g[j + 7],
          c2 = g[j + 8];
        const own = updates[update++] & IN_RANGE;
        g[own] -= a0 * a0 + a1 * a1 + a2 * a2;
        g[own + 3] -= b0 * a0 + b1 * a1 + b2 * a2;
        g[own + 4] -= b0 * b0 + b1 * b1 + b2 * b2;
        g[own + 6] -= c0 * a0 + c1 * a1 + c2 * a2;
        g[own + 7] -= c0 * b0 + c1 * b1 + c2 * b2;
        g[own + 8] -= c0 * c0 + c1 * c1 + c2 * c2;
        for (let i = j + 9; i < end; i += 9) {
          const out = updates[update++] & IN_RANGE;
          const x0 = g[i],
            x1 = g[i + 1],
            x2 = g[i + 2],
            y0 = g[i + 3],
            y1 = g[i + 4],
            y2 = g[i + 5];
          const z0 = g[i + 6],
            z1 = g[i + 7],
            z2 = g[i + 8];
          g[out] -= x0 * a0 + x1 * a1 + x2 * a2;
          g[out + 1] -= x0 * b0 + x1 * b1 + x2 * b2;
          g[out + 2] -= x0 * c0 + x1 * c1 + x2 * c2;
          g[out + 3] -= y0 * a0 + y1 * a1 + y2 * a2;
          g[out + 4] -= y0 * b0 + y1 * b1 + y2 * b2;
          g[out + 5] -= y0 * c0 + y1 * c1 + y2 * c2;
          g[out + 6] -= z0 * a0 + z1 * a1 + z2 * a2;
          g[out + 7] -= z0 * b0 + z1 * b1 + z2 * b2;
          g[out + 8] -= z0 * c0 + z1 * c1 + z2 * c2;
        }
      }
    }
  }

  /** x ← A⁻¹·x */
  solve(x: Float64Array): void {
    const g = this.entries;
    const { size } = this.pattern;
    const order = this.pattern.order.items,
      starts = this.pattern.columnStarts.items,
      entryRows = this.pattern.entryRows.items;
    for (let column = 0; column < size; column++) {
      const d = (9 * order[column]) & IN_RANGE,
        r = (3 * order[column]) & IN_RANGE;
      const y0 = x[r] * g[d];
      const y1 = (x[r + 1] - g[d + 3] * y0) * g[d + 4];
      const y2 = (x[r + 2] - g[d + 6] * y0 - g[d + 7] * y1) * g[d + 8];
      x[r] = y0;
      x[r + 1] = y1;
      x[r + 2] = y2;
      if (y0 === 0 && y1 === 0 && y2 === 0) continue;
      for (let entry = starts[column], end = starts[column + 1]; entry < end; entry++) {
        const i = (9 * entry) & IN_RANGE,
          out = (3 * entryRows[entry]) & IN_RANGE;
        x[out] -= g[i] * y0 + g[i + 1] * y1 + g[i + 2] * y2;
        x[out + 1] -= g[i + 3] * y0 + g[i + 4] * y1 + g[i + 5] * y2;
        x[out + 2] -= g[i + 6] * y0 + g[i + 7] * y1 + g[i + 8] * y2;
      }
    }
    for (let column = size - 1; column >= 0; column--) {
      const d = (9 * order[column]) & IN_RANGE,
        r = (3 * order[column]) & IN_RANGE;
      if (g[d] === 0 && g[d + 4] === 0 && g[d + 8] === 0) continue;
      let y0 = x[r],
        y1 = x[r + 1],
        y2 = x[r + 2];
      for (let entry = starts[column], end = starts[column + 1]; entry < end; entry++) {
        const i = (9 * entry) & IN_RANGE,
          known = (3 * entryRows[entry]) & IN_RANGE;
        const x0 = x[known],
          x1 = x[known + 1],
          x2 = x[known + 2];
        y0 -= g[i] * x0 + g[i + 3] * x1 + g[i + 6] * x2;
        y1 -= g[i + 1] * x0 + g[i + 4] * x1 + g[i + 7] * x2;
        y2 -= g[i + 2] * x0 + g[i + 5] * x1 + g[i + 8] * x2;
      }
      y2 *= g[d + 8];
      y1 = (y1 - g[d + 7] * y2) * g[d + 4];
      x[r] = (y0 - g[d + 3] * y1 - g[d + 6] * y2) * g[d];
      x[r + 1] = y1;
      x[r + 2] = y2;
    }
  }
}
