// The symbolic half of a sparse Cholesky factorisation: where every 3×3 block lives, and which product goes where.
// It is worked out once for an arrangement of joints and contacts, so that the numeric half is straight runs of arithmetic.
import { IndexList } from '../../../memory/index-list.ts';

/** An order of elimination, for groups of blocks that have the same neighbours. */
export interface Ordering {
  /** Each group's first block, and then the number of blocks. */
  readonly groupStarts: IndexList;
  /** The groups in order, and for each the clique of those that its column couples. */
  readonly order: IndexList;
  readonly columns: IndexList;
  /** Clique c is the `members` from `cliqueStarts[c]` up to `cliqueStarts[c + 1]`. */
  readonly cliqueStarts: IndexList;
  readonly members: IndexList;
  /** How many 3×3 products a factorisation takes. */
  readonly cost: number;
}

/** Diagonal block b is entry b; those below follow, column by column. */
export class Pattern {
  size = 0;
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
  /** Each block's place in `order`. */
  readonly positions = new IndexList();

  follow(ordering: Ordering): void {
    this.size = ordering.groupStarts.items[ordering.groupStarts.count - 1];
    this.cost = ordering.cost;
    this.placeEntries(ordering);
    this.listUpdates();
  }

  /** The offset of the entry of two coupled blocks, or −1 if it is above the diagonal. */
  offsetOf(row: number, column: number): number {
    if (row === column) return 9 * row;
    const positions = this.positions.items;
    if (positions[row] < positions[column]) return -1;
    let entry = this.columnStarts.items[positions[column]];
    while (this.entryRows.items[entry] !== row) entry++;
    return 9 * entry;
  }

  private placeEntries({ order: groups, columns, groupStarts, cliqueStarts, members }: Ordering): void {
    const { order, columnStarts, entryRows, positions, size } = this;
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
    const { updates, positions, size } = this;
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
}
