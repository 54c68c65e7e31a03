// Runs the rig of the step that is being written, if students will have changed it by then.
import { computed, ref } from 'vue';
import { splitAddress } from '../../../nodes/document/address.ts';
import type { Check, Step } from '../../../nodes/document/step.ts';
import { isQuestion } from '../../../nodes/lessons/checker.ts';
import { nodesMeant } from '../../../nodes/lessons/subjects.ts';
import { wholeRig } from '../../state/document.ts';
import { readingFor } from '../student/control.ts';
import { rigAtStep } from './rig-at-step.ts';
import { useSideRun } from './side-run.ts';
import { told } from './told.ts';

const needsRun = (check?: Check) => check !== undefined && (check.kind === 'reading' || isQuestion(check));

/** It is as the `opened` check finds it, or else as the step's last question or reading does. */
export function useStudentsRig(step: () => Step, opened: () => number | undefined) {
  const index = computed(() => {
    const [{ checks }, at = -1] = [step(), opened()];
    return needsRun(checks[at]) ? at : checks.findLastIndex(needsRun);
  });
  const copy = computed(() => {
    const found = rigAtStep(wholeRig.value, step().id, index.value + 1, told);
    const differs = found.changes.some(({ step: { id }, check }) => id !== step().id || check.kind !== 'reading');
    return differs || found.rig !== wholeRig.value ? found : undefined;
  });

  /** The node that the check looks at, or that its question names. */
  const asked = computed(() => {
    const [rig, check] = [copy.value?.rig, step().checks[index.value] as Check | undefined];
    if (!rig || !check) return undefined;
    return nodesMeant(rig, check.node ?? splitAddress(readingFor(rig, step(), check) ?? '').node).at(-1)?.id;
  });
  const chosen = ref<string>();
  const listed = computed({
    get() {
      const rig = copy.value?.rig;
      const views = rig?.nodes.flatMap(({ id }) => nodesMeant(rig, id)) ?? [];
      const usual = views.find(({ family }) => family === 'joint') ?? views.find(({ reading }) => reading);
      return views.find(({ id }) => id === chosen.value)?.id ?? asked.value ?? usual?.id;
    },
    set: (id) => (chosen.value = id),
  });

  const run = useSideRun(
    () => copy.value?.rig,
    () => [asked.value ?? [], listed.value ?? []].flat(),
  );
  return { copy, listed, run };
}
