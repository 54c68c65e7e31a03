import { conjugate, IDENTITY, multiply, rotate, unrotate, type Quat } from './quaternion.ts';
import { add, subtract, ZERO, type Vec3 } from './vector.ts';

/** Where a frame is, and how it is turned. */
export interface Pose {
  readonly position: Vec3;
  readonly quaternion: Quat;
}

export const ORIGIN_POSE: Pose = { position: ZERO, quaternion: IDENTITY };

export const toWorldPoint = (pose: Pose, local: Vec3): Vec3 => add(pose.position, rotate(pose.quaternion, local));
export const toLocalPoint = (pose: Pose, point: Vec3): Vec3 =>
  unrotate(pose.quaternion, subtract(point, pose.position));

export const toWorldPose = (parent: Pose, local: Pose): Pose => ({
  position: toWorldPoint(parent, local.position),
  quaternion: multiply(parent.quaternion, local.quaternion),
});

export const toLocalPose = (parent: Pose, pose: Pose): Pose => ({
  position: toLocalPoint(parent, pose.position),
  quaternion: multiply(conjugate(parent.quaternion), pose.quaternion),
});
