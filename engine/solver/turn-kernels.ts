// The unrolled arithmetic of a block whose rows only turn two dynamic bodies against each other:
//   J = (0, −g, 0, g).
// Most of a ragdoll's blocks are such, and they need a quarter of the reads. `at` is the block's offset in `data`.
import { BLOCK_STRIDE, JACOBIAN, MOBILITY, RESPONSE, ROW_STRIDE } from './row-layout.ts';

const G0 = JACOBIAN + 9;
const G1 = G0 + ROW_STRIDE;
const G2 = G1 + ROW_STRIDE;

/** Sets RESPONSE and MOBILITY, from the inverse inertias at `a` and `b`. */
export function respondToTurns(data: Float64Array, at: number, bodies: Float64Array, a: number, b: number): void {
  for (let side = 0; side < 2; side++) {
    const i = side === 0 ? a : b;
    const xx = bodies[i],
      yy = bodies[i + 1],
      zz = bodies[i + 2],
      xy = bodies[i + 3],
      xz = bodies[i + 4],
      yz = bodies[i + 5];
    for (let row = at; row < at + BLOCK_STRIDE; row += ROW_STRIDE) {
      const j = row + JACOBIAN + 3 + 6 * side,
        w = row + RESPONSE + 3 + 6 * side;
      const p = data[j],
        q = data[j + 1],
        r = data[j + 2];
      const wp = (data[w] = xx * p + xy * q + xz * r),
        wq = (data[w + 1] = xy * p + yy * q + yz * r),
        wr = (data[w + 2] = xz * p + yz * q + zz * r);
      data[row + MOBILITY] += wp * p + wq * q + wr * r;
    }
  }
}

/** x ← g·(ω_b − ω_a), with the spins at `a` and `b` of `v`. The rows' places in x are `step` apart from `i` on. */
export function measureTurns(
  data: Float64Array,
  at: number,
  v: Float64Array,
  a: number,
  b: number,
  x: Float64Array,
  i: number,
  step: number,
): void {
  const p = v[b] - v[a],
    q = v[b + 1] - v[a + 1],
    r = v[b + 2] - v[a + 2];
  x[i] = data[at + G0] * p + data[at + G0 + 1] * q + data[at + G0 + 2] * r;
  x[i + step] = data[at + G1] * p + data[at + G1 + 1] * q + data[at + G1 + 2] * r;
  x[i + 2 * step] = data[at + G2] * p + data[at + G2 + 1] * q + data[at + G2 + 2] * r;
}

/** As `measureTurns`, for the one row at `row`. */
export function rateOfTurn(data: Float64Array, row: number, v: Float64Array, a: number, b: number): number {
  return (
    data[row + G0] * (v[b] - v[a]) +
    data[row + G0 + 1] * (v[b + 1] - v[a + 1]) +
    data[row + G0 + 2] * (v[b + 2] - v[a + 2])
  );
}

/** u += Jᵀ·x, with the torques at `a` and `b` of `u`, and the rows' x from `i` on. */
export function spreadTurns(
  data: Float64Array,
  at: number,
  x: Float64Array,
  i: number,
  u: Float64Array,
  a: number,
  b: number,
): void {
  const x0 = x[i],
    x1 = x[i + 1],
    x2 = x[i + 2];
  const p = data[at + G0] * x0 + data[at + G1] * x1 + data[at + G2] * x2,
    q = data[at + G0 + 1] * x0 + data[at + G1 + 1] * x1 + data[at + G2 + 1] * x2,
    r = data[at + G0 + 2] * x0 + data[at + G1 + 2] * x1 + data[at + G2 + 2] * x2;
  u[a] -= p;
  u[a + 1] -= q;
  u[a + 2] -= r;
  u[b] += p;
  u[b + 1] += q;
  u[b + 2] += r;
}

/** Adds S = Σ w·g·gᵀ to the lower triangle of one body's entry, `own`, and takes it from the one that they share, if any. */
export function addTurnProducts(
  data: Float64Array,
  at: number,
  weights: Float64Array,
  i: number,
  sum: Float64Array,
  own: number,
  shared: number,
): void {
  let xx = 0,
    yx = 0,
    yy = 0,
    zx = 0,
    zy = 0,
    zz = 0;
  for (let lane = 0, g = at + G0; lane < 3; lane++, g += ROW_STRIDE) {
    const w = weights[i + lane];
    const x = data[g],
      y = data[g + 1],
      z = data[g + 2];
    xx += w * x * x;
    yx += w * y * x;
    yy += w * y * y;
    zx += w * z * x;
    zy += w * z * y;
    zz += w * z * z;
  }
  sum[own] += xx;
  sum[own + 3] += yx;
  sum[own + 4] += yy;
  sum[own + 6] += zx;
  sum[own + 7] += zy;
  sum[own + 8] += zz;
  if (shared < 0) return;
  sum[shared] -= xx;
  sum[shared + 1] -= yx;
  sum[shared + 2] -= zx;
  sum[shared + 3] -= yx;
  sum[shared + 4] -= yy;
  sum[shared + 5] -= zy;
  sum[shared + 6] -= zx;
  sum[shared + 7] -= zy;
  sum[shared + 8] -= zz;
}
