import type { Freedom } from '../../engine/joints/definition.ts';
import type { Pose } from '../../engine/math/pose.ts';
import { rotate } from '../../engine/math/quaternion.ts';
import { X_AXIS, Y_AXIS, Z_AXIS, type Vec3 } from '../../engine/math/vector.ts';

export const AXES: Record<Freedom, Vec3> = { x: X_AXIS, y: Y_AXIS, z: Z_AXIS, rx: X_AXIS, ry: Y_AXIS, rz: Z_AXIS };

export const axisIn = (frame: Pose, freedom: Freedom): Vec3 => rotate(frame.quaternion, AXES[freedom]);
