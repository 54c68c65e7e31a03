// Reads a posture from a character's bones. A skeleton has more freedoms than a ragdoll: a spine of many bones,
// collarbones, forearms that twist. The posture is the nearest one that keeps every joint closed and every hinge in line.
import type { Pose } from '../../../engine/math/pose.ts';
import { conjugate, fromAxisAngle, multiply, rotate, unrotate, type Quat } from '../../../engine/math/quaternion.ts';
import { atan2 } from '../../../engine/math/trigonometry.ts';
import { normalize, subtract, X_AXIS, Y_AXIS } from '../../../engine/math/vector.ts';
import { ARMS, CHEST, LEGS, SEGMENTS } from '../anatomy.ts';
import { mixPoints, turnsOf, type Posture } from '../posture.ts';
import { frameAlong, rollToBend, tiltTo } from './rest-frames.ts';

/** The pose of each segment's bone. A hand or a foot may be missing. */
export type BonePoses = readonly (Pose | undefined)[];

/** The chest is aimed at the shoulders, since the bones above its own bend too. */
function shouldersOf(bones: BonePoses): Quat {
  const [left, right] = ARMS.map((arm) => bones[arm]!.position);
  return frameAlong(subtract(mixPoints(left, right, 0.5), bones[CHEST]!.position), subtract(left, right));
}

/** `frames` are the segments' poses where the bones are `atRest`. */
export function postureOf(bones: BonePoses, atRest: BonePoses, frames: readonly Pose[]): Posture {
  const carried = (now: Quat, before: Quat, index: number): Quat =>
    multiply(multiply(now, conjugate(before)), frames[index].quaternion);
  const orientations = bones.map((bone, i) => bone && carried(bone.quaternion, atRest[i]!.quaternion, i));
  orientations[CHEST] = carried(shouldersOf(bones), shouldersOf(atRest), CHEST);

  for (const first of [...ARMS, ...LEGS]) {
    const [root, middle, end] = [bones[first]!, bones[first + 1]!, bones[first + 2]];
    const lower = end ? normalize(subtract(middle.position, end.position)) : rotate(orientations[first + 1]!, Y_AXIS);
    const upper = rollToBend(tiltTo(orientations[first]!, subtract(root.position, middle.position)), lower);
    const [, y, z] = unrotate(upper, lower);
    const bend = SEGMENTS[first].kind === 'thigh' ? Math.max(0, atan2(z, y)) : Math.min(0, atan2(z, y));
    orientations[first] = upper;
    orientations[first + 1] = multiply(upper, fromAxisAngle(X_AXIS, bend));
  }
  return { position: mixPoints(bones[LEGS[0]]!.position, bones[LEGS[1]]!.position, 0.5), turns: turnsOf(orientations) };
}
