// The symbolic half of a sparse Cholesky factorisation: where every 3×3 block lives, and which product goes where.
// It is worked out once for an arrangement of joints and contacts, so that the numeric half is straight runs of arithmetic.
import * as Store from '../../bodies/store.ts';
import { IndexList } from '../../index-list.ts';
import { BLOCK_STRIDE, JACOBIAN, RESPONSE, type Rows } from '../rows.ts';
import type { Elimination } from './elimination.ts';

const positions = new IndexList();
const legs = new IndexList();
const earlierLegs = new IndexList();
/** By slot. All −1 between calls. */
const lastLegs = new IndexList();

/** Blocks are numbered from the start of their range. Diagonal block b is entry b; those below follow, column by column. */
export class Pattern {
  size = 0;
  /** Counts the times that it has been worked out. */
  version = 0;
  /** How many 3×3 products a factorisation takes. */
  cost = 0;
  /** The blocks in the order of their elimination. */
  readonly order = new IndexList();
  /** For each column in that order, its first entry; then the number of entries. */
  readonly columnStarts = new IndexList();
  /** The block in whose row each entry is. */
  readonly entryRows = new IndexList();
  /** For each column, and each pair of its entries: the offset of the entry that their product is taken from. */
  readonly updates = new IndexList();
  /** For each product that J·M⁻¹·Jᵀ sums: the offsets of a Jacobian, of a response, and of their entry. */
  readonly products = new IndexList();

  private readonly signature = new IndexList();
  private budget = -1;
  private affordable = false;

  /** Fits the pattern to the blocks from `first` up to `end`. False if factoring them would cost more than `budget`. */
  fit(rows: Rows, bodies: Float64Array, first: number, end: number, budget: number, elimination: Elimination): boolean {
    if (this.sign(rows, bodies, first, end) && budget === this.budget) return this.affordable;
    this.budget = budget;
    this.affordable = elimination.run(rows, bodies, first, end, budget);
    if (!this.affordable) return false;
    this.size = end - first;
    this.version++;
    this.cost = elimination.cost;
    this.placeEntries(elimination);
    this.listUpdates();
    this.listProducts(rows, bodies, first);
    return true;
  }

  /** Notes which dynamic bodies each block has, and returns whether that is as it was. */
  private sign(rows: Rows, bodies: Float64Array, first: number, end: number): boolean {
    const { signature } = this;
    let same = signature.count === 2 * (end - first);
    signature.reserve(2 * (end - first));
    signature.count = 2 * (end - first);
    for (let leg = 2 * first; leg < 2 * end; leg++) {
      const body = rows.ends.items[leg];
      const sign =
        (bodies[body + Store.MOTION] === Store.DYNAMIC ? body : 0) + (leg >> 1) - rows.owners.items[leg >> 1];
      same &&= signature.items[leg - 2 * first] === sign;
      signature.items[leg - 2 * first] = sign;
    }
    return same;
  }

  private placeEntries({ order: groups, columns, groupStarts, cliqueStarts, members }: Elimination): void {
    const { order, columnStarts, entryRows, size } = this;
    const starts = groupStarts.items;
    order.count = columnStarts.count = entryRows.count = 0;
    positions.reset(size, 0);
    for (let i = 0; i < groups.count; i++) {
      for (let block = starts[groups.items[i]]; block < starts[groups.items[i] + 1]; block++) {
        positions.items[block] = order.count;
        entryRows.push(order.count);
        order.push(block);
      }
    }
    for (let i = 0; i < groups.count; i++) {
      const clique = columns.items[i],
        groupEnd = starts[groups.items[i] + 1];
      for (let block = starts[groups.items[i]]; block < groupEnd; block++) {
        const start = entryRows.count;
        columnStarts.push(start);
        for (let own = block + 1; own < groupEnd; own++) entryRows.push(own);
        for (let at = cliqueStarts.items[clique]; at < cliqueStarts.items[clique + 1]; at++) {
          for (let other = starts[members.items[at]]; other < starts[members.items[at] + 1]; other++) {
            // An insertion sort, by position in the order.
            let place = entryRows.count;
            entryRows.push(other);
            const sorted = entryRows.items;
            for (; place > start && positions.items[sorted[place - 1]] > positions.items[other]; place--)
              sorted[place] = sorted[place - 1];
            sorted[place] = other;
          }
        }
      }
    }
    columnStarts.push(entryRows.count);
  }

  private listUpdates(): void {
    const { updates, size } = this;
    const starts = this.columnStarts.items,
      entryRows = this.entryRows.items;
    updates.count = 0;
    for (let column = 0; column < size; column++) {
      for (let j = starts[column]; j < starts[column + 1]; j++) {
        updates.push(9 * entryRows[j]);
        let target = starts[positions.items[entryRows[j]]];
        for (let i = j + 1; i < starts[column + 1]; i++) {
          while (entryRows[target] !== entryRows[i]) target++;
          updates.push(9 * target);
        }
      }
    }
  }

  /** A leg is one block's hold on one body. Every two legs on a dynamic body make a product. */
  private listProducts(rows: Rows, bodies: Float64Array, first: number): void {
    const ends = rows.ends.items;
    while (lastLegs.count * Store.BODY_STRIDE < bodies.length) lastLegs.push(-1);
    this.products.count = legs.count = 0;
    earlierLegs.reset(2 * this.size, -1);
    for (let leg = 0; leg < 2 * this.size; leg++) {
      const body = ends[2 * first + leg],
        slot = (body / Store.BODY_STRIDE) | 0;
      if (bodies[body + Store.MOTION] !== Store.DYNAMIC) continue;
      earlierLegs.items[leg] = lastLegs.items[slot];
      lastLegs.items[slot] = leg;
      legs.push(slot);
      for (let other = leg; other >= 0; other = earlierLegs.items[other]) {
        this.addProduct(rows, first, leg, other);
        if (other !== leg) this.addProduct(rows, first, other, leg);
      }
    }
    for (let i = 0; i < legs.count; i++) lastLegs.items[legs.items[i]] = -1;
  }

  /** Adds J(rowLeg) · M⁻¹·Jᵀ(columnLeg), if it falls in the lower triangle. */
  private addProduct(rows: Rows, first: number, rowLeg: number, columnLeg: number): void {
    const row = rows.owners.items[first + (rowLeg >> 1)] - first,
      column = rows.owners.items[first + (columnLeg >> 1)] - first;
    if (positions.items[row] < positions.items[column]) return;
    let entry = row;
    if (row !== column) {
      entry = this.columnStarts.items[positions.items[column]];
      while (this.entryRows.items[entry] !== row) entry++;
    }
    this.products.push((rowLeg >> 1) * BLOCK_STRIDE + JACOBIAN + 6 * (rowLeg & 1));
    this.products.push((columnLeg >> 1) * BLOCK_STRIDE + RESPONSE + 6 * (columnLeg & 1));
    this.products.push(9 * entry);
  }
}
