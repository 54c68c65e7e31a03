// Chooses how a range of rows is factored. The choice depends only on which bodies they have, and is kept while those stay.
import * as Store from '../../../bodies/store.ts';
import { IndexList } from '../../../memory/index-list.ts';
import type { Rows } from '../../rows.ts';
import type { ActiveSet } from '../active-set.ts';
import { BodyMethod } from './body-method.ts';
import type { Method } from './method.ts';
import { RowMethod } from './row-method.ts';

/** With fewer blocks than this, no body has enough for a body matrix to pay. */
const FEWEST_BLOCKS = 12;
/**
 * A body matrix stays cheap when a few slabs touch at hundreds of points. But such contacts are mostly redundant, so
 * they change sides without end, and each change is another factorisation.
 */
const MOST_CONTACT_BLOCKS = 128;

export class MethodChoice {
  method: Method;
  private readonly rows: Rows;
  private readonly set: ActiveSet;
  private readonly byRows: RowMethod;
  private byBodies: BodyMethod | undefined = undefined;
  private readonly signature = new IndexList();
  private budget = -1;
  private rowsOnly = false;
  private affordable = false;

  constructor(rows: Rows, set: ActiveSet) {
    this.rows = rows;
    this.set = set;
    this.method = this.byRows = new RowMethod(rows, set);
  }

  /**
   * Fits a method to the blocks from `first` up to `end`, of which `contactBlocks` belong to contacts. False if
   * factoring them would cost more than `budget`.
   */
  fit(bodies: Float64Array, first: number, end: number, budget: number, contactBlocks: number): boolean {
    const rowsOnly = end - first < FEWEST_BLOCKS || contactBlocks > MOST_CONTACT_BLOCKS;
    if (this.sign(bodies, first, end) && budget === this.budget && rowsOnly === this.rowsOnly) return this.affordable;
    this.budget = budget;
    this.rowsOnly = rowsOnly;
    const byBodies = rowsOnly ? undefined : (this.byBodies ??= new BodyMethod(this.rows, this.set));
    this.method = byBodies?.fit(bodies, first, end, budget) ? byBodies : this.byRows;
    return (this.affordable = this.method === byBodies || this.byRows.fit(bodies, first, end, budget));
  }

  /** Notes which dynamic bodies each block has, and returns whether that is as it was. */
  private sign(bodies: Float64Array, first: number, end: number): boolean {
    const { signature, rows } = this;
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
}
