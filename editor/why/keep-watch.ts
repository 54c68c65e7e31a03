// What goes on with no panel open: the warnings about a rig's start, a note of each step in which a joint breaks, and
// word of an edit that sends bodies back.
import { computed, watch } from 'vue';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { EMPTY_RIG } from '../../nodes/document/rig.ts';
import { origin, unsaved } from '../files/origin.ts';
import { watchRun } from '../simulation/run.ts';
import { inGesture, openings } from '../state/document.ts';
import { runRig } from '../subrigs/run-rig.ts';
import { tellOfRestarts } from '../timeline/tell-of-restarts.ts';
import { consult } from './consult.ts';
import { useLatestAnswer } from './latest-answer.ts';
import { reverseNewMotors } from './new-motor.ts';
import { startProblems, startProblemsAreStale } from './state.ts';

/** In milliseconds after the last edit. */
const LULL = 400;

export function keepWatch(): void {
  watchRun('breaks', true, () => {});
  tellOfRestarts();
  reverseNewMotors();
  // Moving a card leaves the graph as it is.
  const graph = computed(() => analyze(runRig.value));
  const { answer, fault, isBusy } = useLatestAnswer([graph, openings, inGesture], LULL, async (signal) => {
    const { nodes, wires, subrigs, assets, steps } = runRig.value;
    if (inGesture.value) return startProblems.value;
    // The examples are tested to have none, so a first visit need not fetch the worker.
    if (origin.value.isExample && !unsaved.value) return [];
    return consult(signal, 'warnings', { ...EMPTY_RIG, nodes, wires, subrigs, assets, steps });
  });
  watch(isBusy, (isStale) => (startProblemsAreStale.value = isStale));
  watch([answer, fault], ([found, cause]) => {
    const message = `The start of the rig could not be examined: ${cause}`;
    startProblems.value = found ?? [{ severity: 'warning', message }];
  });
}
