import { computed } from 'vue';
import { JOINT_FIELD, JOINT_FLAG, JOINT_SIZE } from '../../../nodes/scene/frame.ts';
import { moment } from '../../simulation/run.ts';

/** The limits that joints are at. Of several on one joint the frame does not say which, so the joint is named. */
export const stopped = computed<readonly string[]>((before = []) => {
  const now =
    moment.value?.scene.joints.flatMap(({ node, limits, cones, inFigure }, i) => {
      if (inFigure || !(moment.value!.frame.joints[i * JOINT_SIZE + JOINT_FIELD.flags] & JOINT_FLAG.atStop)) return [];
      const all = new Set([...limits, ...cones].map((limit) => limit.node));
      return all.size === 1 ? [...all] : node;
    }) ?? [];
  // The same array for as long as it can be, so that most frames wake no card.
  return now.join() === before.join() ? before : now;
});
