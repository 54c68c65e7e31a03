// A node's transform, which unlike a pose may scale, shear and mirror.
import { toLocalPoint, type Pose } from '../../../../engine/math/pose.ts';
import {
  fromAxisAndNormal,
  IDENTITY,
  normalizeQuaternion,
  rotate,
  unrotate,
} from '../../../../engine/math/quaternion.ts';
import { add, AXES, cross, dot, scale, ZERO, type Vec3 } from '../../../../engine/math/vector.ts';
import type { Entry } from './entry.ts';

/** Where it takes the three axes, and then the origin. */
export type Transform = readonly [Vec3, Vec3, Vec3, Vec3];

export const UNMOVED: Transform = [...AXES, ZERO];

const carryVector = ([x, y, z]: Transform, v: Vec3): Vec3 => add(add(scale(x, v[0]), scale(y, v[1])), scale(z, v[2]));
export const carryPoint = (transform: Transform, point: Vec3): Vec3 => add(carryVector(transform, point), transform[3]);

export const compose = (parent: Transform, [x, y, z, origin]: Transform): Transform => [
  carryVector(parent, x),
  carryVector(parent, y),
  carryVector(parent, z),
  carryPoint(parent, origin),
];

export const isMirrored = ([x, y, z]: Transform): boolean => dot(cross(x, y), z) < 0;

/** Without its scale. A mirror is undone along x. */
export function poseOfTransform(transform: Transform): Pose {
  const [x, y, , position] = transform;
  return { position, quaternion: fromAxisAndNormal(scale(x, isMirrored(transform) ? -1 : 1), y) };
}

export const seenFrom = (pose: Pose, [x, y, z, origin]: Transform): Transform => [
  unrotate(pose.quaternion, x),
  unrotate(pose.quaternion, y),
  unrotate(pose.quaternion, z),
  toLocalPoint(pose, origin),
];

export const toMatrix = (transform: Transform): number[] => transform.flatMap((column, i) => [...column, +(i === 3)]);

export function localTransform(node: Entry): Transform {
  if (node.get('matrix').exists) {
    const matrix = node.get('matrix').numbers(toMatrix(UNMOVED));
    const column = (at: number): Vec3 => [matrix[at], matrix[at + 1], matrix[at + 2]];
    return [column(0), column(4), column(8), column(12)];
  }
  const turn = normalizeQuaternion(node.get('rotation').numbers(IDENTITY));
  const factors = node.get('scale').numbers<Vec3>([1, 1, 1]);
  const [x, y, z] = AXES.map((axis, i) => scale(rotate(turn, axis), factors[i]));
  return [x, y, z, node.get('translation').numbers(ZERO)];
}
