// The mass of links, alone and fixed together.
import type { Tensor } from '../../../../engine/bodies/definition.ts';
import { toWorldPose, type Pose } from '../../../../engine/math/pose.ts';
import { IDENTITY, rotate } from '../../../../engine/math/quaternion.ts';
import { add, dot, scale, subtract, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../../../../engine/math/vector.ts';
import { massProperties, principalAxes } from '../../../../engine/shapes/mass.ts';
import type { Part } from '../../../../engine/shapes/shape.ts';
import type { Inertial } from '../robot.ts';

/** A flat plate has one moment equal to the sum of the others, and a file rounds them. */
const ROUNDING = 0.01;
/** The least moment, as a share of the greatest. An ideal rod has none about its length. */
const SLENDEREST = 1e-6;

function tensorOf(entry: (i: number, j: number) => number): Tensor {
  return [entry(0, 0), entry(1, 1), entry(2, 2), entry(0, 1), entry(0, 2), entry(1, 2)];
}

/** Whether some solid has this tensor: no moment is below zero, or above the sum of the other two. */
export function isPossible(tensor: Tensor): boolean {
  const [least, middle, most] = principalAxes(tensor).moments.toSorted((a, b) => a - b);
  return least >= -SLENDEREST * most && least + middle >= (1 - ROUNDING) * most;
}

/** The same mass and centre, with the inertia that `parts` would have. */
export function spreadOver(parts: readonly Part[], { mass, pose }: Inertial): Inertial {
  const [xx, yy, zz, xy, xz, yz] = massProperties(parts).inertia.map((entry) => entry * mass);
  return { mass, pose: { position: pose.position, quaternion: IDENTITY }, tensor: [xx, yy, zz, xy, xz, yz] };
}

export const moved = (by: Pose, inertial: Inertial): Inertial => ({
  ...inertial,
  pose: toWorldPose(by, inertial.pose),
});

/** I = Σ (Rᵢ Iᵢ Rᵢᵀ + mᵢ (|d|² E − d dᵀ)), where d runs from the common centre to that of each. */
export function combined(inertials: readonly Inertial[]): Inertial {
  const mass = inertials.reduce((sum, each) => sum + each.mass, 0);
  const centre = inertials.reduce((sum, each) => add(sum, scale(each.pose.position, each.mass / mass)), ZERO);
  const terms = inertials.map((each) => {
    const { moments, quaternion } = principalAxes(each.tensor);
    const axes = [X_AXIS, Y_AXIS, Z_AXIS].map((axis) => rotate(each.pose.quaternion, rotate(quaternion, axis)));
    const d = subtract(each.pose.position, centre);
    return (i: number, j: number): number =>
      axes.reduce((sum, axis, k) => sum + moments[k] * axis[i] * axis[j], 0) +
      each.mass * ((i === j ? dot(d, d) : 0) - d[i] * d[j]);
  });
  const tensor = tensorOf((i, j) => terms.reduce((sum, term) => sum + term(i, j), 0));
  return { mass, pose: { position: centre, quaternion: IDENTITY }, tensor };
}

/** As a body takes it, positive about every axis. There is none for a point. */
export function inertiaParam(tensor: Tensor): number[] | undefined {
  const { moments } = principalAxes(tensor);
  const [least, most] = [Math.min(...moments), Math.max(...moments)];
  if (!(most > 1e-30)) return undefined;
  const lift = Math.max(0, SLENDEREST * most - least);
  const diagonal = tensor.slice(0, 3).map((moment) => moment + lift);
  const products = tensor.slice(3).map((product) => (Math.abs(product) < 1e-12 * most ? 0 : product));
  return products.some((product) => product !== 0) ? [...diagonal, ...products] : diagonal;
}
