// Rotations as plain tuples, for set-up code and the public API. These allocate, so a step never calls them.
import { atan2, cos, sin } from './trigonometry.ts';
import { add, cross, dot, length, normalize, scale, subtract, X_AXIS, Y_AXIS, Z_AXIS, type Vec3 } from './vector.ts';

/** A unit quaternion, as x, y, z, w. */
export type Quat = readonly [number, number, number, number];

export const IDENTITY: Quat = [0, 0, 0, 1];

export const conjugate = (q: Quat): Quat => [-q[0], -q[1], -q[2], q[3]];

/** The rotation `b`, then `a`. */
export const multiply = (a: Quat, b: Quat): Quat => [
  a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
  a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
  a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
  a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
];

export function normalizeQuaternion(q: Quat): Quat {
  const size = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
  return size > 0 ? [q[0] / size, q[1] / size, q[2] / size, q[3] / size] : IDENTITY;
}

export function rotate(q: Quat, v: Vec3): Vec3 {
  const axis: Vec3 = [q[0], q[1], q[2]];
  const twice = scale(cross(axis, v), 2);
  return add(add(v, scale(twice, q[3])), cross(axis, twice));
}

export const unrotate = (q: Quat, v: Vec3): Vec3 => rotate(conjugate(q), v);

export function fromAxisAngle(unitAxis: Vec3, angle: number): Quat {
  return [...scale(unitAxis, sin(angle / 2)), cos(angle / 2)];
}

/** A turn about `vector` by its length. */
export const fromRotationVector = (vector: Vec3): Quat => fromAxisAngle(normalize(vector), length(vector));

/** The axis of the shortest turn that equals `q`, scaled by its angle. */
export function toRotationVector(q: Quat): Vec3 {
  const axis: Vec3 = q[3] < 0 ? [-q[0], -q[1], -q[2]] : [q[0], q[1], q[2]];
  return scale(normalize(axis), 2 * atan2(length(axis), Math.abs(q[3])));
}

/** Euler angles in radians, in three.js's order XYZ. */
export function fromEuler([x, y, z]: Vec3): Quat {
  return multiply(multiply(fromAxisAngle(X_AXIS, x), fromAxisAngle(Y_AXIS, y)), fromAxisAngle(Z_AXIS, z));
}

/** Every rotation has two sets of angles. This gives the smaller, so that a turn about one axis reads as just that. */
export function toEuler(q: Quat): Vec3 {
  const [x, y, z] = [rotate(q, X_AXIS), rotate(q, Y_AXIS), rotate(q, Z_AXIS)];
  const level = Math.sqrt(z[1] * z[1] + z[2] * z[2]);
  const pitch = atan2(z[0], level);
  if (level <= 1e-8) return [atan2(y[2], y[1]), pitch, 0];
  const [first, last] = [atan2(-z[1], z[2]), atan2(-y[0], x[0])];
  if (Math.abs(first) + Math.abs(pitch) + Math.abs(last) < 1.5 * Math.PI + 1e-6) return [first, pitch, last];
  return [atan2(z[1], -z[2]), atan2(z[0], -level), atan2(y[0], -x[0])];
}

/** The rotation that takes the coordinate axes to the orthonormal `x`, `y` and x × y. */
export function fromBasis(x: Vec3, y: Vec3): Quat {
  const z = cross(x, y);
  // Each candidate is the quaternion times one of its components; the one with the largest component loses no digits.
  const candidates: Quat[] = [
    [1 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [x[2] + z[0], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  let best = 3;
  for (let i = 0; i < 3; i++) if (candidates[i][i] > candidates[best][best]) best = i;
  return normalizeQuaternion(candidates[best]);
}

/** A frame whose x is `axis`, and whose y is the first of `normal`, +y and +x that can be made perpendicular to it. */
export function fromAxisAndNormal(axis: Vec3, normal: Vec3 = Y_AXIS): Quat {
  const x = normalize(axis);
  const across = (v: Vec3): Vec3 => subtract(v, scale(x, dot(v, x)));
  const y = [normalize(normal, Y_AXIS), Y_AXIS].map(across).find((v) => length(v) > 1e-6) ?? across(X_AXIS);
  return fromBasis(x, normalize(y));
}

export const readQuaternion = (data: Float64Array, at: number): Quat => [
  data[at],
  data[at + 1],
  data[at + 2],
  data[at + 3],
];
