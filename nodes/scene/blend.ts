import { JOINT_FIELD, JOINT_SIZE, POSE_SIZE, type Frame } from './frame.ts';

/** Takes `frame` back towards `earlier`, the frame of the step before, by `share` of the way. */
export function blendBack(frame: Frame, earlier: Frame, share: number): void {
  const [poses, old] = [frame.poses, earlier.poses];
  frame.time += share * (earlier.time - frame.time);
  for (let at = 0; at < poses.length; at += POSE_SIZE) {
    // A body that has only just been spawned did not travel from where it was kept.
    if (earlier.asleep[at / POSE_SIZE]) continue;
    for (let i = at; i < at + 3; i++) poses[i] += share * (old[i] - poses[i]);
    // q and −q are one rotation; blending from the nearer of them takes the short way round.
    let [agreement, size] = [0, 0];
    for (let i = at + 3; i < at + 7; i++) agreement += old[i] * poses[i];
    for (let i = at + 3; i < at + 7; i++) {
      poses[i] += share * ((agreement < 0 ? -old[i] : old[i]) - poses[i]);
      size += poses[i] * poses[i];
    }
    for (let i = at + 3; i < at + 7; i++) poses[i] /= Math.sqrt(size);
  }
  for (let i = 0; i < frame.cables.length; i++) frame.cables[i] += share * (earlier.cables[i] - frame.cables[i]);
  for (let at = 0; at < frame.joints.length; at += JOINT_SIZE) {
    for (let i = at + JOINT_FIELD.length; i < at + JOINT_SIZE; i++) {
      frame.joints[i] += share * (earlier.joints[i] - frame.joints[i]);
    }
  }
}
