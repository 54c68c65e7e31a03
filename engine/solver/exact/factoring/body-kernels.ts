// The unrolled arithmetic of a body matrix. Body number b has blocks 2b (linear) and 2b + 1 (angular).
import * as Store from '../../../bodies/store.ts';
import type { IndexList } from '../../../memory/index-list.ts';
import { BLOCK_STRIDE, ROW_STRIDE } from '../../rows.ts';

/** Puts M's diagonal in `diagonal`, and the rest in `entries`. A way in which a body cannot move has infinite mass. */
export function writeMasses(
  bodies: Float64Array,
  at: number,
  body: number,
  entries: Float64Array,
  diagonal: Float64Array,
): void {
  const i = at + Store.INVERSE_INERTIA,
    d = 6 * body;
  for (let j = 0; j < 3; j++) diagonal[d + j] = 1 / bodies[at + Store.INVERSE_MASS + j];
  const xx = bodies[i],
    yy = bodies[i + 1],
    zz = bodies[i + 2],
    xy = bodies[i + 3],
    xz = bodies[i + 4],
    yz = bodies[i + 5];
  if (xx === 0) {
    diagonal[d + 3] = diagonal[d + 4] = Infinity;
    diagonal[d + 5] = 1 / zz;
    return;
  }
  // The inverse of L·D·Lᵀ, which stays accurate for a thin rod where cofactors would not.
  const a = xy / xx,
    b = xz / xx;
  const d1 = 1 / (yy - a * xy);
  const c = (yz - b * xy) * d1;
  const d2 = 1 / (zz - b * xz - c * (yz - b * xy));
  const e = a * c - b;
  diagonal[d + 3] = 1 / xx + a * a * d1 + e * e * d2;
  diagonal[d + 4] = d1 + c * c * d2;
  diagonal[d + 5] = d2;
  const out = 18 * body + 9;
  entries[out + 3] = -a * d1 - c * e * d2;
  entries[out + 6] = e * d2;
  entries[out + 7] = -c * d2;
}

/** sum += Jᵀ·W·J, for the block of rows at `at`. */
export function addWeightedProducts(
  data: Float64Array,
  at: number,
  weights: Float64Array,
  i: number,
  targets: Int32Array,
  target: number,
  sum: Float64Array,
): void {
  const w0 = weights[i],
    w1 = weights[i + 1],
    w2 = weights[i + 2];
  for (let across = at; across < at + 12; across += 3, target += 4) {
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
      const out = targets[target + part];
      if (out < 0) continue;
      const j0 = at + 3 * part,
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
      sum[out + 1] += x0 * a1 + x1 * b1 + x2 * c1;
      sum[out + 2] += x0 * a2 + x1 * b2 + x2 * c2;
      sum[out + 3] += y0 * a0 + y1 * b0 + y2 * c0;
      sum[out + 4] += y0 * a1 + y1 * b1 + y2 * c1;
      sum[out + 5] += y0 * a2 + y1 * b2 + y2 * c2;
      sum[out + 6] += z0 * a0 + z1 * b0 + z2 * c0;
      sum[out + 7] += z0 * a1 + z1 * b1 + z2 * c1;
      sum[out + 8] += z0 * a2 + z1 * b2 + z2 * c2;
    }
  }
}

/** u += Jᵀ·W·x */
export function spreadImpulses(
  data: Float64Array,
  base: number,
  legs: IndexList,
  weights: Float64Array,
  x: Float64Array,
  u: Float64Array,
): void {
  const { items, count } = legs;
  for (let leg = 0, i = 0, at = base; leg < count; leg += 2, i += 3, at += BLOCK_STRIDE) {
    const x0 = weights[i] * x[i],
      x1 = weights[i + 1] * x[i + 1],
      x2 = weights[i + 2] * x[i + 2];
    if (x0 === 0 && x1 === 0 && x2 === 0) continue;
    for (let side = 0; side < 2; side++) {
      const v = 6 * items[leg + side];
      if (v < 0) continue;
      const j0 = at + 6 * side,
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

/** x ← W·(x − J·u) */
export function gatherImpulses(
  data: Float64Array,
  base: number,
  legs: IndexList,
  weights: Float64Array,
  u: Float64Array,
  x: Float64Array,
): void {
  const { items, count } = legs;
  for (let leg = 0, i = 0, at = base; leg < count; leg += 2, i += 3, at += BLOCK_STRIDE) {
    const w0 = weights[i],
      w1 = weights[i + 1],
      w2 = weights[i + 2];
    if (w0 === 0 && w1 === 0 && w2 === 0) continue;
    let r0 = x[i],
      r1 = x[i + 1],
      r2 = x[i + 2];
    for (let side = 0; side < 2; side++) {
      const v = 6 * items[leg + side];
      if (v < 0) continue;
      const a = u[v],
        b = u[v + 1],
        c = u[v + 2],
        p = u[v + 3],
        q = u[v + 4],
        r = u[v + 5];
      const j0 = at + 6 * side,
        j1 = j0 + ROW_STRIDE,
        j2 = j1 + ROW_STRIDE;
      r0 -=
        data[j0] * a + data[j0 + 1] * b + data[j0 + 2] * c + (data[j0 + 3] * p + data[j0 + 4] * q + data[j0 + 5] * r);
      r1 -=
        data[j1] * a + data[j1 + 1] * b + data[j1 + 2] * c + (data[j1 + 3] * p + data[j1 + 4] * q + data[j1 + 5] * r);
      r2 -=
        data[j2] * a + data[j2 + 1] * b + data[j2 + 2] * c + (data[j2 + 3] * p + data[j2 + 4] * q + data[j2 + 5] * r);
    }
    x[i] = w0 * r0;
    x[i + 1] = w1 * r1;
    x[i + 2] = w2 * r2;
  }
}
