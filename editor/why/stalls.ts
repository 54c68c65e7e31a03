// The motors that their loads defeat, as the run on show has them.
import { shallowRef, watch } from 'vue';
import { JOINT_FIELD, JOINT_FLAG, JOINT_SIZE } from '../../nodes/scene/frame.ts';
import type { Moment } from '../../nodes/scene/moment.ts';
import { moment, playing } from '../simulation/run.ts';

/** In seconds of the run. A stall that passes sooner would only make the warning flicker. */
const LASTS = 0.75;

/** Of several motors on one joint the frame does not say which has stalled, so the joint is named. */
const stalledIn = ({ scene, frame }: Moment): string[] =>
  scene.joints.flatMap(({ node, motors, orientationMotors, inFigure }, i) => {
    if (inFigure || !(frame.joints[i * JOINT_SIZE + JOINT_FIELD.flags] & JOINT_FLAG.stalled)) return [];
    const all = [...motors, ...orientationMotors];
    return all.length === 1 ? all[0].node : node;
  });

export const stalled = shallowRef<readonly string[]>([]);

let since = new Map<string, number>();

watch([moment, playing], ([shown, isPlaying]) => {
  const now = shown?.frame.time ?? 0;
  since = new Map((shown ? stalledIn(shown) : []).map((id) => [id, Math.min(now, since.get(id) ?? now)]));
  const lasting = [...since].flatMap(([id, from]) =>
    !isPlaying || now - from >= LASTS || stalled.value.includes(id) ? id : [],
  );
  if (lasting.join() !== stalled.value.join()) stalled.value = lasting;
});
