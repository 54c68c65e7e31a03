import { computed } from 'vue';
import { JOINT_FLAG } from '../../../nodes/scene/frame.ts';
import { moment } from '../../simulation/run.ts';
import { showing } from '../../why/showing.ts';

/** The limits that joints are at. Of several on one joint the frame does not say which, so the joint is named. */
export const stopped = computed<readonly string[]>((before = []) => {
  const now = showing(JOINT_FLAG.atStop).flatMap((index) => {
    const { node, limits, cones } = moment.value!.scene.joints[index];
    const all = new Set([...limits, ...cones].map((limit) => limit.node));
    return all.size === 1 ? [...all] : node;
  });
  // The same array for as long as it can be, so that most frames wake no card.
  return now.join() === before.join() ? before : now;
});
