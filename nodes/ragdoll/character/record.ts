// Turns an animation into the parameters of a clip node.
import { toLocalPose, type Pose } from '../../../engine/math/pose.ts';
import { conjugate, multiply, toRotationVector } from '../../../engine/math/quaternion.ts';
import { distance, length, scale, type Vec3 } from '../../../engine/math/vector.ts';
import { DEGREE } from '../../catalog/quantities.ts';
import { TRACKS } from '../../catalog/ragdoll/clip.ts';
import type { JsonObject } from '../../document/rig.ts';
import { roundVector } from '../../values/rounding.ts';
import { PELVIS } from '../anatomy.ts';
import type { Posture } from '../posture.ts';

const KEYS_A_SECOND = 30;
const MOST_KEYS = 1800;
/** An animation loops when it ends within this turn of every joint, and this many leg lengths of height, of its start. */
const [SAME_TURN, SAME_HEIGHT] = [20 * DEGREE, 0.05];

function tidy(keys: readonly Vec3[], perUnit: number): Vec3[] {
  const rounded = keys.map((key) => roundVector(key, perUnit));
  return rounded.every((key) => distance(key, rounded[0]) === 0) ? [rounded[0]] : rounded;
}

/** `place` is where the figure stands in the space of the postures. */
export function recordClip(
  seconds: number,
  postureAt: (time: number) => Posture,
  place: Pose,
  legLength: number,
): JsonObject {
  const spans = Math.min(MOST_KEYS, Math.max(1, Math.round(seconds * KEYS_A_SECOND)));
  const keys = Array.from({ length: spans + 1 }, (_, i): Posture => {
    const { position, turns } = postureAt((seconds * i) / spans);
    const pelvis = toLocalPose(place, { position, quaternion: turns[PELVIS] });
    return { position: scale(pelvis.position, 1 / legLength), turns: turns.with(PELVIS, pelvis.quaternion) };
  });
  const [first, last] = [keys[0], keys[spans]];
  const loop =
    Math.abs(first.position[1] - last.position[1]) < SAME_HEIGHT &&
    first.turns.every((turn, i) => length(toRotationVector(multiply(conjugate(turn), last.turns[i]))) < SAME_TURN);
  if (loop) keys[spans] = { position: [last.position[0], first.position[1], last.position[2]], turns: first.turns };

  const tracks = TRACKS.map((name, i) => [
    name,
    tidy(
      keys.map(({ turns }) => scale(toRotationVector(turns[i]), 1 / DEGREE)),
      100,
    ),
  ]);
  return {
    duration: Math.max(0.001, Math.round(seconds * 1e4) / 1e4),
    loop,
    path: tidy(
      keys.map(({ position }) => position),
      1e4,
    ),
    ...Object.fromEntries(tracks),
  };
}
