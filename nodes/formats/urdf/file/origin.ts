import { ORIGIN_POSE, type Pose } from '../../../../engine/math/pose.ts';
import { fromAxisAngle, multiply, normalizeQuaternion } from '../../../../engine/math/quaternion.ts';
import { X_AXIS, Y_AXIS, Z_AXIS, ZERO, type Vec3 } from '../../../../engine/math/vector.ts';
import type { Range, Tag } from './tag.ts';

export function vectorOf(tag: Tag | undefined, key: string, range?: Range): Vec3 | undefined {
  const parts = tag?.numbers(key, [3], range);
  return parts && [parts[0], parts[1], parts[2]];
}

/** R = Rz(yaw) · Ry(pitch) · Rx(roll), unless a quaternion is given. */
export function poseOf(tag: Tag | undefined): Pose {
  if (!tag) return ORIGIN_POSE;
  const position = vectorOf(tag, 'xyz') ?? ZERO;
  const [angles, parts] = [vectorOf(tag, 'rpy'), tag.numbers('quat_xyzw', [4])];
  if (angles && parts) tag.refuse('has both rpy and quat_xyzw, and may have only one.');
  if (parts) return { position, quaternion: normalizeQuaternion([parts[0], parts[1], parts[2], parts[3]]) };
  const [roll, pitch, yaw] = [X_AXIS, Y_AXIS, Z_AXIS].map((axis, i) => fromAxisAngle(axis, angles?.[i] ?? 0));
  return { position, quaternion: multiply(yaw, multiply(pitch, roll)) };
}
