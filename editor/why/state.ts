// What the panels that explain a rig are showing.
import { ref, shallowRef, watch } from 'vue';
import type { Warning } from '../../nodes/diagnosis/mend.ts';
import type { Moment } from '../../nodes/scene/moment.ts';
import { openings } from '../state/document.ts';

export type WhyQuestion = 'still' | 'broke';

/** A new object each time that it is asked. */
export const asked = shallowRef<{ readonly node: string; readonly question: WhyQuestion }>();
export const whySeen = shallowRef<{ node: string; question: WhyQuestion; causes: readonly string[] }>();
export const mendsApplied = ref(0);

/** The totals of the last count. */
export const freedomsSeen = shallowRef<{ readonly freedoms: number; readonly redundant: number }>();
/** The name of the freedom that is being animated. */
export const shownFreedom = ref<string>();
/** The viewport draws this in place of the run. */
export const exhibit = shallowRef<Moment>();

/** They arrive a moment after each edit. */
export const startProblems = shallowRef<readonly Warning[]>([]);
/** The rig has changed since they were found, so their mends may no longer fit. */
export const startProblemsAreStale = ref(false);

watch(openings, () => {
  asked.value = whySeen.value = freedomsSeen.value = undefined;
  mendsApplied.value = 0;
  startProblems.value = [];
});
