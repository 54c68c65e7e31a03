// Factors A = J·M⁻¹·Jᵀ + R itself, with one unknown for each row. The rows on a body are all coupled, so this suits bodies
// that have few: chains, linkages and stacks.
import * as Store from '../../../bodies/store.ts';
import { IndexList } from '../../../memory/index-list.ts';
import { BLOCK_STRIDE, JACOBIAN, RESPONSE, ROW_STRIDE, type Rows } from '../../rows.ts';
import { Cholesky } from './cholesky.ts';
import type { Costs } from './method.ts';
import { RowOrdering } from './row-ordering.ts';

/** Added to each pivot as a share of itself, so that rounding cannot make a redundant row's pivot negative. */
const ROUNDING_GUARD = 1e-11;

const ordering = new RowOrdering();
const legs = new IndexList();
const earlierLegs = new IndexList();
/** By slot. All −1 between calls. */
const lastLegs = new IndexList();

export class RowMatrix implements Costs {
  cost = 0;
  solveCost = 0;
  private readonly rows: Rows;
  private readonly cholesky = new Cholesky();
  /** For each product that J·M⁻¹·Jᵀ sums: the offsets of a Jacobian, of a response, and of their entry. */
  private readonly products = new IndexList();
  private matrix = new Float64Array(0);
  private spare = new Float64Array(0);
  private diagonal = new Float64Array(0);
  private assembledSinceFit = false;

  constructor(rows: Rows) {
    this.rows = rows;
  }

  /** Takes on the blocks from `first` up to `end`. False if factoring them would cost more than `budget`. */
  fit(bodies: Float64Array, first: number, end: number, budget: number): boolean {
    const { cholesky } = this;
    if (!ordering.run(this.rows, bodies, first, end, budget)) return false;
    cholesky.follow(ordering);
    this.cost = ordering.cost;
    this.solveCost = 2 * cholesky.pattern.entryRows.count;
    this.assembledSinceFit = false;
    if (this.matrix.length !== cholesky.entries.length) this.matrix = new Float64Array(cholesky.entries.length);
    if (this.diagonal.length < 3 * (end - first)) this.diagonal = new Float64Array(4 * (end - first));
    this.listProducts(bodies, first, end - first);
    return true;
  }

  /**
   * Takes in new Jacobians and responses, and returns whether the last factors still hold. They do when a step starts
   * where the last ended, which is looked into where factoring is much dearer.
   */
  assemble(first: number): boolean {
    const size = 9 * this.cholesky.pattern.entryRows.count;
    const earlier = this.matrix;
    const compares = this.cost > this.products.count && this.assembledSinceFit;
    if (compares) {
      this.matrix = this.spare.length === earlier.length ? this.spare : new Float64Array(earlier.length);
      this.spare = earlier;
    }
    this.assembledSinceFit = true;
    this.sumProducts(this.rows.data, first * BLOCK_STRIDE, size);
    let same = 0;
    while (compares && same < size && this.matrix[same] === earlier[same]) same++;
    if (same < size) this.cholesky.outdateAll();
    return same === size;
  }

  /** A row whose compliance is infinite is left out, and its λ is 0. */
  factor(compliances: Float64Array): void {
    const { cholesky, matrix, diagonal } = this;
    for (let block = 0, r = 0, d = 0; block < cholesky.pattern.size; block++, r += 3, d += 9) {
      const d0 = compliances[r] + ROUNDING_GUARD * matrix[d],
        d1 = compliances[r + 1] + ROUNDING_GUARD * matrix[d + 4],
        d2 = compliances[r + 2] + ROUNDING_GUARD * matrix[d + 8];
      if (d0 !== diagonal[r] || d1 !== diagonal[r + 1] || d2 !== diagonal[r + 2]) cholesky.outdate(block);
      diagonal[r] = d0;
      diagonal[r + 1] = d1;
      diagonal[r + 2] = d2;
    }
    cholesky.load(matrix);
    cholesky.factor(diagonal);
  }

  /** x ← λ */
  solve(x: Float64Array): void {
    this.cholesky.solve(x);
  }

  private sumProducts(rows: Float64Array, base: number, size: number): void {
    const { matrix } = this;
    const { items: products, count } = this.products;
    matrix.fill(0, 0, size);
    for (let at = 0; at < count; at += 3) {
      const w0 = base + products[at + 1],
        w1 = w0 + ROW_STRIDE,
        w2 = w1 + ROW_STRIDE;
      const a0 = rows[w0],
        a1 = rows[w0 + 1],
        a2 = rows[w0 + 2],
        a3 = rows[w0 + 3],
        a4 = rows[w0 + 4],
        a5 = rows[w0 + 5];
      const b0 = rows[w1],
        b1 = rows[w1 + 1],
        b2 = rows[w1 + 2],
        b3 = rows[w1 + 3],
        b4 = rows[w1 + 4],
        b5 = rows[w1 + 5];
      const c0 = rows[w2],
        c1 = rows[w2 + 1],
        c2 = rows[w2 + 2],
        c3 = rows[w2 + 3],
        c4 = rows[w2 + 4],
        c5 = rows[w2 + 5];
      for (let j = base + products[at], out = products[at + 2], end = out + 9; out < end; j += ROW_STRIDE, out += 3) {
        const j0 = rows[j],
          j1 = rows[j + 1],
          j2 = rows[j + 2],
          j3 = rows[j + 3],
          j4 = rows[j + 4],
          j5 = rows[j + 5];
        matrix[out] += j0 * a0 + j1 * a1 + j2 * a2 + j3 * a3 + j4 * a4 + j5 * a5;
        matrix[out + 1] += j0 * b0 + j1 * b1 + j2 * b2 + j3 * b3 + j4 * b4 + j5 * b5;
        matrix[out + 2] += j0 * c0 + j1 * c1 + j2 * c2 + j3 * c3 + j4 * c4 + j5 * c5;
      }
    }
  }

  /** A leg is one block's hold on one body. Every two legs on a dynamic body make a product. */
  private listProducts(bodies: Float64Array, first: number, size: number): void {
    const ends = this.rows.ends.items;
    while (lastLegs.count * Store.BODY_STRIDE < bodies.length) lastLegs.push(-1);
    this.products.count = legs.count = 0;
    earlierLegs.reset(2 * size, -1);
    for (let leg = 0; leg < 2 * size; leg++) {
      const body = ends[2 * first + leg],
        slot = (body / Store.BODY_STRIDE) | 0;
      if (bodies[body + Store.MOTION] !== Store.DYNAMIC) continue;
      earlierLegs.items[leg] = lastLegs.items[slot];
      lastLegs.items[slot] = leg;
      legs.push(slot);
      for (let other = leg; other >= 0; other = earlierLegs.items[other]) {
        this.addProduct(first, leg, other);
        if (other !== leg) this.addProduct(first, other, leg);
      }
    }
    for (let i = 0; i < legs.count; i++) lastLegs.items[legs.items[i]] = -1;
  }

  /** Adds J(rowLeg) · M⁻¹·Jᵀ(columnLeg), if it falls in the lower triangle. */
  private addProduct(first: number, rowLeg: number, columnLeg: number): void {
    const { rows } = this;
    const row = rows.owners.items[first + (rowLeg >> 1)] - first,
      column = rows.owners.items[first + (columnLeg >> 1)] - first;
    const entry = this.cholesky.pattern.offsetOf(row, column);
    if (entry < 0) return;
    this.products.push((rowLeg >> 1) * BLOCK_STRIDE + JACOBIAN + 6 * (rowLeg & 1));
    this.products.push((columnLeg >> 1) * BLOCK_STRIDE + RESPONSE + 6 * (columnLeg & 1));
    this.products.push(entry);
  }
}
