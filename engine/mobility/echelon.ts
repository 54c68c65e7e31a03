// Gaussian elimination of sparse rows, a group at a time, which tells how many rows of each group say something new.

/** Σ entries[column] · x[column] = target */
export interface Equation {
  readonly entries: ReadonlyMap<number, number>;
  readonly target: number;
}

interface Pivot {
  readonly column: number;
  /** The other entries, over the pivot's. */
  readonly columns: readonly number[];
  readonly values: readonly number[];
  readonly target: number;
}

/** A pivot may be this much smaller than its row's largest entry, so that the later column can be preferred. */
const PIVOT_SHARE = 0.25;
const ROUNDING = 1e-13;

export class Echelon {
  /** Multiplications so far. */
  work = 0;
  private readonly pivots: Pivot[] = [];
  private readonly taken: Uint8Array;
  private readonly size: number;
  private readonly held: ReadonlySet<number>;
  /** Each has the target after its entries. */
  private readonly scratch: Float64Array[] = [];

  /** The `held` columns never become pivots. */
  constructor(size: number, held: ReadonlySet<number> = new Set()) {
    this.size = size;
    this.held = held;
    this.taken = new Uint8Array(size);
  }

  get rank(): number {
    return this.pivots.length;
  }

  get freeColumns(): number[] {
    return [...this.taken.keys()].filter((column) => !this.taken[column]);
  }

  /** Keeps the strongest rows first, while what is new in them exceeds `tolerance`. Returns how many it kept. */
  add(group: readonly Equation[], tolerance: number, most = group.length): number {
    const rows = group.map(({ entries, target }, i) => {
      const row = (this.scratch[i] ??= new Float64Array(this.size + 1)).fill(0);
      for (const [column, value] of entries) row[column] = value;
      row[this.size] = target;
      for (const pivot of this.pivots) if (row[pivot.column] !== 0) this.eliminate(row, pivot);
      return row;
    });
    for (let kept = 0; kept < most; kept++) {
      const strengths = rows.map((row) => this.strengthOf(row));
      const strongest = Math.max(...strengths);
      if (!(strongest > tolerance)) return kept;
      const pivot = this.keep(rows.splice(strengths.indexOf(strongest), 1)[0], PIVOT_SHARE * strongest);
      for (const row of rows) this.eliminate(row, pivot);
    }
    return most;
  }

  /** Fills in the pivots' columns of `x` from its free ones. */
  solve(x: Float64Array): Float64Array {
    for (const { column, columns, values, target } of this.pivots.toReversed())
      x[column] = columns.reduce((rest, other, i) => rest - values[i] * x[other], target);
    return x;
  }

  private strengthOf(row: Float64Array): number {
    let most = 0;
    for (let column = 0; column < this.size; column++)
      if (Math.abs(row[column]) > most && !this.held.has(column)) most = Math.abs(row[column]);
    this.work += this.size;
    return most;
  }

  private keep(row: Float64Array, least: number): Pivot {
    let column = this.size - 1;
    while (Math.abs(row[column]) < least || this.held.has(column)) column--;
    const columns: number[] = [];
    for (let other = 0; other < this.size; other++)
      if (other !== column && Math.abs(row[other]) > ROUNDING) columns.push(other);
    const values = columns.map((other) => row[other] / row[column]);
    const pivot = { column, columns, values, target: row[this.size] / row[column] };
    this.pivots.push(pivot);
    this.taken[column] = 1;
    return pivot;
  }

  private eliminate(row: Float64Array, { column, columns, values, target }: Pivot): void {
    const factor = row[column];
    row[column] = 0;
    if (Math.abs(factor) < ROUNDING) return;
    for (let i = 0; i < columns.length; i++) row[columns[i]] -= factor * values[i];
    row[this.size] -= factor * target;
    this.work += columns.length;
  }
}
