// How a character's rest pose, be it a T or an A, is turned from the zero pose.
import { fromBasis, fromRotationVector, multiply, rotate, type Quat } from '../../../engine/math/quaternion.ts';
import { atan2 } from '../../../engine/math/trigonometry.ts';
import {
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  X_AXIS,
  Y_AXIS,
  type Vec3,
} from '../../../engine/math/vector.ts';
import { ARMS, HEAD, LEGS, PELVIS, SEGMENTS } from '../anatomy.ts';

/** Where each segment's bone starts. A hand or a foot may be missing. */
export type Landmarks = readonly (Vec3 | undefined)[];

/** The frame whose y is `up`, and whose x is as near to `left` as it can be. */
export function frameAlong(up: Vec3, left: Vec3): Quat {
  const y = normalize(up, Y_AXIS);
  return fromBasis(normalize(subtract(left, scale(y, dot(left, y)))), y);
}

/** `frame` after the least turn that takes its y to `up`. */
export function tiltTo(frame: Quat, up: Vec3): Quat {
  const from = rotate(frame, Y_AXIS);
  const axis = cross(from, up);
  return multiply(fromRotationVector(scale(normalize(axis), atan2(length(axis), dot(from, up)))), frame);
}

/**
 * Rolls the frame of an upper arm or a thigh about its length, so that its hinge can bend to `lower`, a unit vector up
 * the segment below. A nearly straight limb has no plane of its own, and keeps the roll that it has.
 */
export function rollToBend(upper: Quat, lower: Vec3): Quat {
  const [left, up] = [rotate(upper, X_AXIS), rotate(upper, Y_AXIS)];
  const normal = cross(up, lower);
  const bend = length(normal);
  const trust = Math.min(1, Math.max(0, (bend - 0.1) / 0.25));
  const plane = scale(normalize(normal), dot(normal, left) < 0 ? trust : -trust);
  return frameAlong(up, subtract(scale(left, 1 - trust), plane));
}

export function restFrames(marks: Landmarks): Quat[] {
  // A model stands along one of the axes, though its spine is never quite straight.
  const spine = subtract(marks[HEAD]!, marks[PELVIS]!);
  const tallest = Math.max(...spine.map(Math.abs));
  const [x, y, z] = spine.map((part) => (Math.abs(part) === tallest ? part : 0));
  const stance = frameAlong([x, y, z], subtract(marks[LEGS[0]]!, marks[LEGS[1]]!));

  const frames = SEGMENTS.map(() => stance);
  for (const first of [...ARMS, ...LEGS]) {
    const [root, middle, end] = [marks[first]!, marks[first + 1]!, marks[first + 2]];
    const upper = subtract(root, middle);
    const lower = normalize(end ? subtract(middle, end) : upper);
    frames[first] = rollToBend(tiltTo(stance, upper), lower);
    frames[first + 1] = tiltTo(frames[first], lower);
    // A hand goes on from its forearm, and a foot is flat on the ground.
    if (SEGMENTS[first + 2].kind === 'hand') frames[first + 2] = frames[first + 1];
  }
  return frames;
}
