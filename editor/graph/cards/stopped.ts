import { computed } from 'vue';
import { JOINT_FLAG } from '../../../nodes/scene/frame.ts';
import { placeJoint, type PlacedJoint } from '../../../nodes/scene/moment.ts';
import { moment } from '../../simulation/run.ts';
import { showing } from '../../why/showing.ts';

/** Of several limits on one joint the frame does not say which it is at, so the joint is named. */
function badge({ joint: { node, type, limits, cones }, position }: PlacedJoint): [node: string, words: string] {
  const all = new Set([...limits, ...cones].map((limit) => limit.node));
  if (all.size !== 1) return [node, 'At stop'];
  if (cones.length > 0) return [cones[0].node, 'At stop'];
  const [{ node: limit, freedom, min, max }] = limits;
  const [low, high] = type === 'rope' || type === 'rod' ? ['Shortest', 'Longest'] : ['At min', 'At max'];
  return [limit, position(freedom) - min < max - position(freedom) ? low : high];
}

/** What the cards of the limits that joints are at say. */
export const stopped = computed<ReadonlyMap<string, string>>((before = new Map()) => {
  const now = new Map(showing(JOINT_FLAG.atStop).map((index) => badge(placeJoint(moment.value!, index))));
  // The same map for as long as it can be, so that most frames wake no card.
  return [...now].join() === [...before].join() ? before : now;
});
