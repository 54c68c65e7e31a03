// What happens in a run that can make an answer untrue.
import { computed, ref, watch } from 'vue';
import { JOINT_FIELD, JOINT_FLAG, JOINT_SIZE } from '../../nodes/scene/frame.ts';
import { moment } from '../simulation/run.ts';
import { showing } from './showing.ts';
import { stalled } from './stalls.ts';

export function useMishaps() {
  /** Counts the stalls and the breaks. */
  const mishaps = ref(0);
  watch([stalled, () => showing(JOINT_FLAG.broken).length], ([stalls, broken], [stallsBefore, brokenBefore]) => {
    if (broken > brokenBefore || stalls.some((id) => !stallsBefore.includes(id))) mishaps.value++;
  });
  /** A name for each stop that a joint is at. */
  const stops = computed(() =>
    showing(JOINT_FLAG.atStop).map(
      (i) => `${i} ${Math.round(100 * moment.value!.frame.joints[i * JOINT_SIZE + JOINT_FIELD.positions])}`,
    ),
  );
  return { mishaps, stops };
}
