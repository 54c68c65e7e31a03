// Rotations that work inside typed arrays, for the step, which must not allocate.

/** out ← a · b. `out` may be either of them. */
export function multiplyInto(out: Float64Array, a: Float64Array, aAt: number, b: Float64Array, bAt: number): void {
  const ax = a[aAt],
    ay = a[aAt + 1],
    az = a[aAt + 2],
    aw = a[aAt + 3];
  const bx = b[bAt],
    by = b[bAt + 1],
    bz = b[bAt + 2],
    bw = b[bAt + 3];
  out[0] = aw * bx + ax * bw + ay * bz - az * by;
  out[1] = aw * by - ax * bz + ay * bw + az * bx;
  out[2] = aw * bz + ax * by - ay * bx + az * bw;
  out[3] = aw * bw - ax * bx - ay * by - az * bz;
}

/** out ← a⁻¹ · b: the rotation b, as seen from a. `out` may be either of them. */
export function relativeInto(out: Float64Array, a: Float64Array, b: Float64Array): void {
  const ax = a[0],
    ay = a[1],
    az = a[2],
    aw = a[3];
  const bx = b[0],
    by = b[1],
    bz = b[2],
    bw = b[3];
  out[0] = aw * bx - ax * bw - ay * bz + az * by;
  out[1] = aw * by + ax * bz - ay * bw - az * bx;
  out[2] = aw * bz - ax * by + ay * bx - az * bw;
  out[3] = aw * bw + ax * bx + ay * by + az * bz;
}

/** Writes the x, y and z axes of the rotation `q`, one after the other. */
export function basisInto(out: Float64Array, q: Float64Array): void {
  const x = q[0],
    y = q[1],
    z = q[2],
    w = q[3];
  out[0] = 1 - 2 * (y * y + z * z);
  out[1] = 2 * (x * y + z * w);
  out[2] = 2 * (x * z - y * w);
  out[3] = 2 * (x * y - z * w);
  out[4] = 1 - 2 * (x * x + z * z);
  out[5] = 2 * (y * z + x * w);
  out[6] = 2 * (x * z + y * w);
  out[7] = 2 * (y * z - x * w);
  out[8] = 1 - 2 * (x * x + y * y);
}

/** The inverse of `basisInto`. It divides by the quaternion's largest component, and so loses no digits. */
export function quaternionInto(out: Float64Array, basis: Float64Array): void {
  const trace = basis[0] + basis[4] + basis[8];
  const i = basis[0] >= basis[4] && basis[0] >= basis[8] ? 0 : basis[4] >= basis[8] ? 1 : 2;
  const j = (i + 1) % 3,
    k = (i + 2) % 3;
  if (trace >= basis[4 * i]) {
    const four = 2 * Math.sqrt(1 + trace);
    out[0] = (basis[5] - basis[7]) / four;
    out[1] = (basis[6] - basis[2]) / four;
    out[2] = (basis[1] - basis[3]) / four;
    out[3] = four / 4;
  } else {
    const four = 2 * Math.sqrt(1 + 2 * basis[4 * i] - trace);
    out[i] = four / 4;
    out[j] = (basis[3 * i + j] + basis[3 * j + i]) / four;
    out[k] = (basis[3 * i + k] + basis[3 * k + i]) / four;
    out[3] = (basis[3 * j + k] - basis[3 * k + j]) / four;
  }
}

/** out ← R·v, for a matrix stored row by row. `out` may be `v`. */
export function turnInto(
  out: Float64Array,
  outAt: number,
  r: Float64Array,
  at: number,
  v: Float64Array,
  vAt: number,
): void {
  const x = v[vAt],
    y = v[vAt + 1],
    z = v[vAt + 2];
  out[outAt] = r[at] * x + r[at + 1] * y + r[at + 2] * z;
  out[outAt + 1] = r[at + 3] * x + r[at + 4] * y + r[at + 5] * z;
  out[outAt + 2] = r[at + 6] * x + r[at + 7] * y + r[at + 8] * z;
}

/** out ← Rᵀ·v. `out` may be `v`. */
export function unturnInto(
  out: Float64Array,
  outAt: number,
  r: Float64Array,
  at: number,
  v: Float64Array,
  vAt: number,
): void {
  const x = v[vAt],
    y = v[vAt + 1],
    z = v[vAt + 2];
  out[outAt] = r[at] * x + r[at + 3] * y + r[at + 6] * z;
  out[outAt + 1] = r[at + 1] * x + r[at + 4] * y + r[at + 7] * z;
  out[outAt + 2] = r[at + 2] * x + r[at + 5] * y + r[at + 8] * z;
}

/** out ← out + a × b */
export function addCross(
  out: Float64Array,
  outAt: number,
  a: Float64Array,
  aAt: number,
  b: Float64Array,
  bAt: number,
): void {
  const ax = a[aAt],
    ay = a[aAt + 1],
    az = a[aAt + 2],
    bx = b[bAt],
    by = b[bAt + 1],
    bz = b[bAt + 2];
  out[outAt] += ay * bz - az * by;
  out[outAt + 1] += az * bx - ax * bz;
  out[outAt + 2] += ax * by - ay * bx;
}
