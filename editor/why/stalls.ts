// The motors that their loads defeat, as the run on show has them.
import { shallowRef, watch } from 'vue';
import { ownerOf } from '../../nodes/document/address.ts';
import { JOINT_FLAG } from '../../nodes/scene/frame.ts';
import type { Scene } from '../../nodes/scene/scene.ts';
import { SHORTEST_STALL } from '../../nodes/simulation/defeat.ts';
import { milestones, moment, playing } from '../simulation/run.ts';
import { showing } from './showing.ts';

/** Of several motors on one joint the frame does not say which has stalled, so the joint is named. */
const stalledIn = ({ joints }: Scene): { joint: string; named: string }[] =>
  showing(JOINT_FLAG.stalled).map((i) => {
    const { node, motors, orientationMotors } = joints[i];
    const all = [...motors, ...orientationMotors];
    return { joint: node, named: all.length === 1 ? all[0].node : node };
  });

/** A single frame cannot tell a stall from a wheel that skids for an instant, and the timeline marks only the first. */
const isMarked = (joint: string, now: number): boolean =>
  milestones.value.some(({ kind, time, node }) => kind === 'stall' && time <= now && ownerOf(node!) === ownerOf(joint));

export const stalled = shallowRef<readonly string[]>([]);

let since = new Map<string, number>();

watch([moment, playing], ([shown, isPlaying]) => {
  const now = shown?.frame.time ?? 0;
  const found = shown ? stalledIn(shown.scene) : [];
  since = new Map(found.map(({ named }) => [named, Math.min(now, since.get(named) ?? now)]));
  const hasLasted = found.filter(
    ({ joint, named }) =>
      stalled.value.includes(named) || (isPlaying ? now - since.get(named)! >= SHORTEST_STALL : isMarked(joint, now)),
  );
  const lasting = [...new Set(hasLasted.map(({ named }) => named))];
  if (lasting.join() !== stalled.value.join()) stalled.value = lasting;
});
