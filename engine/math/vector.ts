// Vectors as plain tuples, for set-up code and the public API. These allocate, so a step never calls them.

export type Vec3 = readonly [number, number, number];

export const ZERO: Vec3 = [0, 0, 0];
export const X_AXIS: Vec3 = [1, 0, 0];
export const Y_AXIS: Vec3 = [0, 1, 0];
export const Z_AXIS: Vec3 = [0, 0, 1];
export const AXES = [X_AXIS, Y_AXIS, Z_AXIS] as const;
export const DOWN: Vec3 = [0, -1, 0];

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec3, factor: number): Vec3 => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const distance = (a: Vec3, b: Vec3): number => length(subtract(a, b));

export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** `a` at unit length, or `fallback` when it has no direction. */
export function normalize(a: Vec3, fallback: Vec3 = X_AXIS): Vec3 {
  const size = length(a);
  return size > 1e-150 ? scale(a, 1 / size) : fallback;
}

export const readVector = (data: Float64Array, at: number): Vec3 => [data[at], data[at + 1], data[at + 2]];
