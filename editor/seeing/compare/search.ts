// The search for how many substeps each classroom solver needs.
import { computed, shallowReactive, shallowRef, watch } from 'vue';
import type { ClassroomSolver, Verdict } from '../../../nodes/readings/classroom.ts';
import { endTime, presentInput } from '../../simulation/run.ts';
import { compared, rivals } from '../state.ts';
import { attempt, studiedRig, Study } from '../study.ts';
import { tolerance } from './twins.ts';

/** In seconds. The trials are as long as the run so far, within these bounds. */
const [SHORTEST, LONGEST] = [3, 20];

type Finding = { readonly trying: number } | (Verdict & { readonly seconds: number });

const control = shallowRef<AbortController>();

export const findings = shallowReactive(new Map<ClassroomSolver, Finding>());
export const isSearching = computed(() => control.value !== undefined);

export function cancelSearch(): void {
  control.value?.abort();
  control.value = undefined;
  for (const [solver, finding] of findings) if ('trying' in finding) findings.delete(solver);
}

export async function searchSubsteps(): Promise<void> {
  const own = (control.value = new AbortController());
  const seconds = Math.min(LONGEST, Math.max(SHORTEST, Math.ceil(endTime.value)));
  for (const solver of compared.value) findings.set(solver, { trying: 1 });
  await attempt('The search for substeps', own, async (signal) => {
    const rig = { ...studiedRig.value, recording: await presentInput() };
    const searches = compared.value.map(async (solver) => {
      const study = new Study(signal);
      study.onProgress = (trying) => findings.set(solver, { trying });
      const verdict = await study.run('substepsNeeded', rig, solver, rivals.value, {
        tolerance: tolerance.value,
        seconds,
      });
      findings.set(solver, { ...verdict, seconds });
    });
    await Promise.all(searches);
  });
  if (control.value === own) cancelSearch();
}

// What was found holds only for the rig and the settings that it was found with.
watch([studiedRig, tolerance, () => rivals.value.iterations, () => rivals.value.warmStart], () => {
  cancelSearch();
  findings.clear();
});
watch(() => compared.value.join(), cancelSearch);
