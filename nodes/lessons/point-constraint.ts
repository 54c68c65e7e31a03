// The three rows that pin two points together, as a textbook writes them, from the bodies of a run.
import { DYNAMIC, INVERSE_INERTIA, INVERSE_MASS, MOMENTS } from '../../engine/bodies/store.ts';
import type { Body, Joint, World } from '../../engine/index.ts';
import { toWorldPoint } from '../../engine/math/pose.ts';
import { rotate, unrotate } from '../../engine/math/quaternion.ts';
import { add, AXES, cross, dot, readVector, scale, subtract, ZERO, type Vec3 } from '../../engine/math/vector.ts';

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

const byAxis = (column: (axis: Vec3, index: number) => Vec3): Matrix => [
  column(AXES[0], 0),
  column(AXES[1], 1),
  column(AXES[2], 2),
];

const times = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];

/** I⁻¹·moment, in the present pose. The solver's own I⁻¹ is of a substep ago, so it serves only in a plane. */
function spinFrom({ store, settings }: World, body: Body, moment: Vec3): Vec3 {
  if (settings.planar) return times(readVector(store, body.at + INVERSE_INERTIA), moment);
  const { quaternion } = body.storedPose;
  const [x, y, z] = readVector(store, body.at + MOMENTS);
  return rotate(quaternion, times([1 / x, 1 / y, 1 / z], unrotate(quaternion, moment)));
}

/** Δv = λ/m + (I⁻¹·(r × λ)) × r, for an impulse λ at `point`. */
function velocityChange(world: World, body: Body | null, point: Vec3, impulse: Vec3): Vec3 {
  if (body?.motionCode !== DYNAMIC) return ZERO;
  const lever = subtract(point, body.centerOfMass);
  const spin = spinFrom(world, body, cross(lever, impulse));
  return add(times(readVector(world.store, body.at + INVERSE_MASS), impulse), cross(spin, lever));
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
