// The three rows that pin two points together, as a textbook writes them, from the bodies of a run.
import { INVERSE_INERTIA, INVERSE_MASS } from '../../engine/bodies/store.ts';
import type { Body, Joint, World } from '../../engine/index.ts';
import { toWorldPoint } from '../../engine/math/pose.ts';
import {
  add,
  cross,
  dot,
  readVector,
  scale,
  subtract,
  X_AXIS,
  Y_AXIS,
  Z_AXIS,
  ZERO,
  type Vec3,
} from '../../engine/math/vector.ts';

/** Symmetric, in world axes. */
export type Matrix = readonly [Vec3, Vec3, Vec3];

export interface PointConstraint {
  /** K = J·M⁻¹·Jᵀ, in 1/kg: an impulse λ changes the points' relative velocity by K·λ. */
  readonly response: Matrix;
  /** K⁻¹, in kg. It is zero along an axis that nothing can move along, as z is in a planar world. */
  readonly effectiveMass: Matrix;
  /** C = pB − pA, in metres. */
  readonly error: Vec3;
  /** λ on b over the last step, in N·s. */
  readonly impulse: Vec3;
  readonly stepTime: number;
}

const AXES: Matrix = [X_AXIS, Y_AXIS, Z_AXIS];
const byAxis = (column: (axis: Vec3, index: number) => Vec3): Matrix => [
  column(AXES[0], 0),
  column(AXES[1], 1),
  column(AXES[2], 2),
];

/** Δv = λ/m + (I⁻¹·(r × λ)) × r, for an impulse λ at `point`. */
function velocityChange(_world: World, body: Body | null, point: Vec3, impulse: Vec3): Vec3 {
  if (!body) return ZERO;
  const { data } = body['host'].store;
  const lever = subtract(point, body.centerOfMass);
  const moment = cross(lever, impulse);
  const [xx, yy, zz, xy, xz, yz] = data.subarray(body.at + INVERSE_INERTIA);
  const spin: Vec3 = [dot([xx, xy, xz], moment), dot([xy, yy, yz], moment), dot([xz, yz, zz], moment)];
  const [x, y, z] = readVector(data, body.at + INVERSE_MASS);
  return add([x * impulse[0], y * impulse[1], z * impulse[2]], cross(spin, lever));
}

/** By cofactors, with a 1 standing in on the diagonal of an empty row. */
function inverse(matrix: Matrix): Matrix {
  const isEmpty = (index: number) => matrix[index][index] === 0;
  const rows = byAxis((axis, index) => (isEmpty(index) ? axis : matrix[index]));
  const determinant = dot(rows[0], cross(rows[1], rows[2]));
  return byAxis((_, i) => (isEmpty(i) ? ZERO : scale(cross(rows[(i + 1) % 3], rows[(i + 2) % 3]), 1 / determinant)));
}

export function pointConstraintOf(world: World, joint: Joint): PointConstraint {
  const { a, b, localFrameA, localFrameB } = joint;
  const onA = a ? toWorldPoint(a, localFrameA.position) : localFrameA.position;
  const onB = b ? toWorldPoint(b, localFrameB.position) : localFrameB.position;
  const response = byAxis((axis) => add(velocityChange(world, a, onA, axis), velocityChange(world, b, onB, axis)));
  const stepTime = 1 / world.settings.rate;
  return {
    response,
    effectiveMass: inverse(response),
    error: subtract(onB, onA),
    impulse: scale(joint.forceVector, stepTime),
    stepTime,
  };
}
