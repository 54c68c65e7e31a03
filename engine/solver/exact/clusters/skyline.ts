/** A symmetric positive definite matrix stored row by row from each row's first non-zero, and factored in place as G·Gᵀ. */
export class Skyline {
  private readonly firsts: Int32Array;
  /** Entry (row, column) is at `origins[row] + column`. */
  private readonly origins: Int32Array;
  private readonly values: Float64Array;

  constructor(firstColumns: Int32Array) {
    this.firsts = firstColumns;
    this.origins = new Int32Array(firstColumns.length);
    let size = 0;
    firstColumns.forEach((first, row) => {
      this.origins[row] = size - first;
      size += row - first + 1;
    });
    this.values = new Float64Array(size);
  }

  /** Entries above the diagonal are implied, and ignored. */
  add(row: number, column: number, value: number): void {
    if (column <= row) this.values[this.origins[row] + column] += value;
  }

  /** The diagonal then holds the reciprocals of G's. */
  factor(): void {
    const { firsts, origins, values } = this;
    for (let row = 0; row < firsts.length; row++) {
      const own = origins[row];
      for (let column = firsts[row]; column <= row; column++) {
        const other = origins[column];
        let sum = values[own + column];
        for (let k = Math.max(firsts[row], firsts[column]); k < column; k++) sum -= values[own + k] * values[other + k];
        values[own + column] = column < row ? sum * values[other + column] : 1 / Math.sqrt(Math.max(sum, 1e-300));
      }
    }
  }

  /** x ← A⁻¹·x */
  solve(x: Float64Array): void {
    const { firsts, origins, values } = this;
    for (let row = 0; row < firsts.length; row++) {
      const own = origins[row];
      let sum = x[row];
      for (let k = firsts[row]; k < row; k++) sum -= values[own + k] * x[k];
      x[row] = sum * values[own + row];
    }
    for (let row = firsts.length - 1; row >= 0; row--) {
      const own = origins[row];
      const solved = (x[row] *= values[own + row]);
      for (let k = firsts[row]; k < row; k++) x[k] -= values[own + k] * solved;
    }
  }
}
