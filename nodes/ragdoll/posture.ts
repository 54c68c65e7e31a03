// A posture is the turn of every joint. It fits a figure of any build, and never pulls a joint apart.
import { toWorldPoint, type Pose } from '../../engine/math/pose.ts';
import { conjugate, IDENTITY, multiply, normalizeQuaternion, rotate, type Quat } from '../../engine/math/quaternion.ts';
import { add, scale, subtract, type Vec3 } from '../../engine/math/vector.ts';
import { PELVIS, SEGMENTS } from './anatomy.ts';

export interface Posture {
  /** Of the point between the hips. */
  readonly position: Vec3;
  /** Of each segment in its parent's axes, and of the pelvis in those that `position` is in. */
  readonly turns: readonly Quat[];
}

/** Where a segment's pivot is, in its own frame and in its parent's. */
export interface Bone {
  readonly inSelf: Vec3;
  readonly inParent: Vec3;
}

/** By segment, with gaps for those that are missing. */
export type Skeleton = readonly (Bone | undefined)[];

/** The pose of each segment's body. A missing one gets its parent's. */
export function posesOf(skeleton: Skeleton, { position, turns }: Posture): Pose[] {
  const poses: Pose[] = [];
  for (const { index, parent } of SEGMENTS) {
    const bone = skeleton[index];
    if (!bone) {
      poses.push(poses[parent]);
      continue;
    }
    const quaternion = parent < 0 ? turns[index] : multiply(poses[parent].quaternion, turns[index]);
    const pivot = parent < 0 ? position : toWorldPoint(poses[parent], bone.inParent);
    poses.push({ position: subtract(pivot, rotate(quaternion, bone.inSelf)), quaternion });
  }
  return poses;
}

/** From each segment's orientation in one space. */
export const turnsOf = (orientations: readonly (Quat | undefined)[]): Quat[] =>
  SEGMENTS.map(({ index, parent }) => {
    const [own, above] = [orientations[index], orientations[parent] ?? IDENTITY];
    return own ? multiply(conjugate(above), own) : IDENTITY;
  });

/** A clip's posture with its hips straight above `place`. */
export const standAt = (place: Pose, { position, turns }: Posture): Posture => ({
  position: toWorldPoint(place, [0, position[1], 0]),
  turns: turns.with(PELVIS, multiply(place.quaternion, turns[PELVIS])),
});

export const mixPoints = (a: Vec3, b: Vec3, share: number): Vec3 => add(a, scale(subtract(b, a), share));

/** A weighted sum of turns, each taken on the side of the first. */
export function sumTurns(turns: readonly Quat[], weights: readonly number[]): Quat {
  const [first] = turns;
  const sum: [number, number, number, number] = [0, 0, 0, 0];
  turns.forEach((turn, n) => {
    const agreement = turn[0] * first[0] + turn[1] * first[1] + turn[2] * first[2] + turn[3] * first[3];
    for (let i = 0; i < 4; i++) sum[i] += (agreement < 0 ? -weights[n] : weights[n]) * turn[i];
  });
  return normalizeQuaternion(sum);
}

/** The short way round. A share above 1 goes on past `b`. */
export const mixTurns = (a: Quat, b: Quat, share: number): Quat => sumTurns([a, b], [1 - share, share]);

/** From 0 to 1 as `share` does, starting and ending at rest. */
export function ease(share: number): number {
  const t = Math.min(1, Math.max(0, share));
  return t * t * (3 - 2 * t);
}

/** From the poses of the bodies, those of their pivots. */
export const pivotsOf = (skeleton: Skeleton, poses: readonly (Pose | undefined)[]): (Pose | undefined)[] =>
  skeleton.map((bone, i) => bone && poses[i] && { ...poses[i], position: toWorldPoint(poses[i], bone.inSelf) });
