// The unrolled arithmetic of a body matrix. Body number b has blocks 2b (linear) and 2b + 1 (angular).
import * as Store from '../../../bodies/store.ts';
import type { IndexList } from '../../../memory/index-list.ts';
import { IN_RANGE } from '../../../memory/offsets.ts';
import { BLOCK_STRIDE, ROW_STRIDE, type Rows } from '../../rows.ts';
import { measureTurns, spreadTurns } from '../../turn-kernels.ts';

/** Puts M in `entries`. `diagonal` gets infinity for each way in which the body cannot move, and else 0. */
export function writeMasses(
  bodies: Float64Array,
  at: number,
  body: number,
  entries: Float64Array,
  diagonal: Float64Array,
): void {
  const i = at + Store.INVERSE_INERTIA,
    d = 6 * body,
    out = 18 * body + 9;
  for (let j = 0; j < 3; j++) {
    const inverse = bodies[at + Store.INVERSE_MASS + j];
    entries[out - 9 + 4 * j] = inverse === 0 ? 0 : 1 / inverse;
    diagonal[d + j] = inverse === 0 ? Infinity : 0;
    diagonal[d + 3 + j] = bodies[i + j] === 0 ? Infinity : 0;
  }
  const xx = bodies[i],
    yy = bodies[i + 1],
    zz = bodies[i + 2],
    xy = bodies[i + 3],
    xz = bodies[i + 4],
    yz = bodies[i + 5];
  if (xx === 0) {
    entries[out + 8] = zz === 0 ? 0 : 1 / zz;
    return;
  }
  // The inverse of L·D·Lᵀ, which stays accurate for a thin rod where cofactors would not.
  const a = xy / xx,
    b = xz / xx;
  const d1 = 1 / (yy - a * xy);
  const c = (yz - b * xy) * d1;
  const d2 = 1 / (zz - b * xz - c * (yz - b * xy));
  const e = a * c - b;
  entries[out] = 1 / xx + a * a * d1 + e * e * d2;
  entries[out + 4] = d1 + c * c * d2;
  entries[out + 8] = d2;
  entries[out + 3] = -a * d1 - c * e * d2;
  entries[out + 6] = e * d2;
  entries[out + 7] = -c * d2;
}

/** sum += Jᵀ·W·J, for the block of rows at `at`, in the columns of the body on one `side` of it. */
export function addWeightedProducts(
  data: Float64Array,
  at: number,
  side: number,
  weights: Float64Array,
  i: number,
  targets: Int32Array,
  target: number,
  sum: Float64Array,
): void {
  const w0 = weights[i],
    w1 = weights[i + 1],
    w2 = weights[i + 2];
  for (let half = 0; half < 2; half++, target += 4) {
    const across = (at + 6 * side + 3 * half) & IN_RANGE;
    const a0 = w0 * data[across],
      a1 = w0 * data[across + 1],
      a2 = w0 * data[across + 2];
    const b0 = w1 * data[across + ROW_STRIDE],
      b1 = w1 * data[across + ROW_STRIDE + 1],
      b2 = w1 * data[across + ROW_STRIDE + 2];
    const c0 = w2 * data[across + 2 * ROW_STRIDE],
      c1 = w2 * data[across + 2 * ROW_STRIDE + 1],
      c2 = w2 * data[across + 2 * ROW_STRIDE + 2];
    // Rows that only turn have no linear part.
    if (a0 === 0 && a1 === 0 && a2 === 0 && b0 === 0 && b1 === 0 && b2 === 0 && c0 === 0 && c1 === 0 && c2 === 0)
      continue;
    for (let part = 0; part < 4; part++) {
      if (targets[target + part] < 0) continue;
      const out = targets[target + part] & IN_RANGE;
      const j0 = (at + 3 * part) & IN_RANGE,
        j1 = j0 + ROW_STRIDE,
        j2 = j1 + ROW_STRIDE;
      const x0 = data[j0],
        x1 = data[j1],
        x2 = data[j2];
      const y0 = data[j0 + 1],
        y1 = data[j1 + 1],
        y2 = data[j2 + 1];
      const z0 = data[j0 + 2],
        z1 = data[j1 + 2],
        z2 = data[j2 + 2];
      sum[out] += x0 * a0 + x1 * b0 + x2 * c0;
      sum[out + 3] += y0 * a0 + y1 * b0 + y2 * c0;
      sum[out + 4] += y0 * a1 + y1 * b1 + y2 * c1;
      sum[out + 6] += z0 * a0 + z1 * b0 + z2 * c0;
      sum[out + 7] += z0 * a1 + z1 * b1 + z2 * c1;
      sum[out + 8] += z0 * a2 + z1 * b2 + z2 * c2;
      // Only the lower triangle of a diagonal entry is read.
      if (j0 === across) continue;
      sum[out + 1] += x0 * a1 + x1 * b1 + x2 * c1;
      sum[out + 2] += x0 * a2 + x1 * b2 + x2 * c2;
      sum[out + 5] += y0 * a2 + y1 * b2 + y2 * c2;
    }
  }
}

/** u += Jᵀ·x. `legs` has the numbers of each block's two bodies. */
export function spreadBlocks(
  { data, turning }: Rows,
  first: number,
  legs: IndexList,
  x: Float64Array,
  u: Float64Array,
): void {
  const { items, count } = legs;
  for (let leg = 0, i = 0, at = first * BLOCK_STRIDE; leg < count; leg += 2, i += 3, at += BLOCK_STRIDE) {
    const x0 = x[i],
      x1 = x[i + 1],
      x2 = x[i + 2];
    if (x0 === 0 && x1 === 0 && x2 === 0) continue;
    if (turning.items[first + (leg >> 1)] === 1) {
      spreadTurns(data, at, x, i, u, 6 * items[leg] + 3, 6 * items[leg + 1] + 3);
      continue;
    }
    for (let side = 0; side < 2; side++) {
      if (items[leg + side] < 0) continue;
      const v = (6 * items[leg + side]) & IN_RANGE;
      const j0 = (at + 6 * side) & IN_RANGE,
        j1 = j0 + ROW_STRIDE,
        j2 = j1 + ROW_STRIDE;
      u[v] += data[j0] * x0 + data[j1] * x1 + data[j2] * x2;
      u[v + 1] += data[j0 + 1] * x0 + data[j1 + 1] * x1 + data[j2 + 1] * x2;
      u[v + 2] += data[j0 + 2] * x0 + data[j1 + 2] * x1 + data[j2 + 2] * x2;
      u[v + 3] += data[j0 + 3] * x0 + data[j1 + 3] * x1 + data[j2 + 3] * x2;
      u[v + 4] += data[j0 + 4] * x0 + data[j1 + 4] * x1 + data[j2 + 4] * x2;
      u[v + 5] += data[j0 + 5] * x0 + data[j1 + 5] * x1 + data[j2 + 5] * x2;
    }
  }
}

/** x ← J·u, likewise. */
export function measureBlocks(
  { data, turning }: Rows,
  first: number,
  legs: IndexList,
  u: Float64Array,
  x: Float64Array,
): void {
  const { items, count } = legs;
  for (let leg = 0, i = 0, at = first * BLOCK_STRIDE; leg < count; leg += 2, i += 3, at += BLOCK_STRIDE) {
    if (turning.items[first + (leg >> 1)] === 1) {
      measureTurns(data, at, u, 6 * items[leg] + 3, 6 * items[leg + 1] + 3, x, i, 1);
      continue;
    }
    let r0 = 0,
      r1 = 0,
      r2 = 0;
    for (let side = 0; side < 2; side++) {
      if (items[leg + side] < 0) continue;
      const v = (6 * items[leg + side]) & IN_RANGE;
      const a = u[v],
        b = u[v + 1],
        c = u[v + 2],
        p = u[v + 3],
        q = u[v + 4],
        r = u[v + 5];
      const j0 = (at + 6 * side) & IN_RANGE,
        j1 = j0 + ROW_STRIDE,
        j2 = j1 + ROW_STRIDE;
      r0 +=
        data[j0] * a + data[j0 + 1] * b + data[j0 + 2] * c + (data[j0 + 3] * p + data[j0 + 4] * q + data[j0 + 5] * r);
      r1 +=
        data[j1] * a + data[j1 + 1] * b + data[j1 + 2] * c + (data[j1 + 3] * p + data[j1 + 4] * q + data[j1 + 5] * r);
      r2 +=
        data[j2] * a + data[j2 + 1] * b + data[j2 + 2] * c + (data[j2 + 3] * p + data[j2 + 4] * q + data[j2 + 5] * r);
    }
    x[i] = r0;
    x[i + 1] = r1;
    x[i + 2] = r2;
  }
}

/** u += Jᵀ·x, for row number `i`, which is at `row`. */
export function spreadRow(
  data: Float64Array,
  row: number,
  legs: Int32Array,
  i: number,
  x: number,
  u: Float64Array,
): void {
  for (let side = 0; side < 2; side++) {
    const body = legs[2 * ((i / 3) | 0) + side];
    if (body < 0) continue;
    const v = (6 * body) & IN_RANGE,
      j = (row + 6 * side) & IN_RANGE;
    for (let k = 0; k < 6; k++) u[v + k] += data[j + k] * x;
  }
}

/** J·u, likewise. */
export function rateOfRow(data: Float64Array, row: number, legs: Int32Array, i: number, u: Float64Array): number {
  const block = (i / 3) | 0;
  let rate = 0;
  for (let side = 0; side < 2; side++) {
    if (legs[2 * block + side] < 0) continue;
    const v = (6 * legs[2 * block + side]) & IN_RANGE,
      j = (row + 6 * side) & IN_RANGE;
    rate +=
      data[j] * u[v] +
      data[j + 1] * u[v + 1] +
      data[j + 2] * u[v + 2] +
      (data[j + 3] * u[v + 3] + data[j + 4] * u[v + 4] + data[j + 5] * u[v + 5]);
  }
  return rate;
}
