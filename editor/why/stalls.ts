// The motors that their loads defeat, as the run on show has them.
import { shallowRef, watch } from 'vue';
import { ownerOf } from '../../nodes/document/address.ts';
import { JOINT_FIELD, JOINT_FLAG, JOINT_SIZE } from '../../nodes/scene/frame.ts';
import type { Moment } from '../../nodes/scene/moment.ts';
import { milestones, moment, playing } from '../simulation/run.ts';

/** In seconds of the run. A stall that passes sooner would only make the warning flicker. */
const LASTS = 0.75;

/** Of several motors on one joint the frame does not say which has stalled, so the joint is named. */
const stalledIn = ({ scene, frame }: Moment): { joint: string; named: string }[] =>
  scene.joints.flatMap(({ node, motors, orientationMotors, inFigure }, i) => {
    if (inFigure || !(frame.joints[i * JOINT_SIZE + JOINT_FIELD.flags] & JOINT_FLAG.stalled)) return [];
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
  const found = shown ? stalledIn(shown) : [];
  since = new Map(found.map(({ named }) => [named, Math.min(now, since.get(named) ?? now)]));
  const hasLasted = found.filter(
    ({ joint, named }) =>
      stalled.value.includes(named) || (isPlaying ? now - since.get(named)! >= LASTS : isMarked(joint, now)),
  );
  const lasting = [...new Set(hasLasted.map(({ named }) => named))];
  if (lasting.join() !== stalled.value.join()) stalled.value = lasting;
});
