<script setup lang="ts">
import { ChevronDown, ChevronUp, CircleAlert, CircleCheck, TriangleAlert } from '@lucide/vue';
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import { runCommand } from '../commands/table.ts';
import { isStudying } from '../lessons/state.ts';
import { openings } from '../state/document.ts';
import { useReadings } from '../state/live.ts';
import { inspectorOpen, inspectorTab, showInspector } from '../state/panes.ts';
import { problems } from '../state/problems.ts';
import { selectedNodes } from '../state/resolved.ts';
import { selection } from '../state/selection.ts';
import WhyButtons from '../why/WhyButtons.vue';
import { loadedJoints } from './break-at-peak.ts';
import { rowHelp } from './help-line.ts';
import ProblemList from './ProblemList.vue';
import { useRunTroubles } from './run-troubles.ts';
import SubjectDetails from './SubjectDetails.vue';
import SubjectHeading from './SubjectHeading.vue';

const PANELS = {
  why: defineAsyncComponent(() => import('../why/WhyPanel.vue')),
  freedoms: defineAsyncComponent(() => import('../why/FreedomsPanel.vue')),
};
const SIGNS = { error: CircleAlert, warning: TriangleAlert, none: CircleCheck };

const showsProblems = computed(() => inspectorOpen.value && inspectorTab.value === 'problems');
const troubles = useRunTroubles();
const listed = computed(() => [...problems.value, ...troubles.value]);
const worst = computed(() => listed.value.at(0)?.severity ?? 'none');
/** A break may be just what the rig is for, so what happens in the run is named, and not called a problem. */
const tally = computed(() => {
  const [count, state] = [problems.value.length, troubles.value.at(0)?.state];
  if (count === 0 && state) return `${troubles.value.filter((each) => each.state === state).length} ${state}`;
  return `${count || 'No'} ${count === 1 ? 'problem' : 'problems'}`;
});
/** Fields start afresh for other nodes. */
const subjectKey = computed(() => `${openings.value} ${[...selection.value].join()}`);

/** The rig's own settings would draw a student's eye from the step, so they wait to be asked for. */
const wantsSettings = ref(false);
const isQuiet = computed(() => isStudying.value && selection.value.size === 0 && !wantsSettings.value);

const help = computed(() => {
  const [first, ...others] = selectedNodes.value;
  if (rowHelp.value || !first) return rowHelp.value;
  if (others.length === 0) return first.type && { label: first.title, help: first.type.help };
  return { label: 'Several nodes', help: 'Nodes of one family show the values that they share. A change goes to all.' };
});

useReadings(() => loadedJoints.value);
watch([selection, openings], () => ([inspectorTab.value, wantsSettings.value] = ['details', false]));
</script>

<template>
  <section class="inspector" aria-label="Inspector">
    <div class="head">
      <SubjectHeading />
      <WhyButtons />
      <button
        type="button"
        class="button quiet tally"
        :class="worst"
        :aria-pressed="showsProblems"
        @click="showInspector(showsProblems ? 'details' : 'problems')"
      >
        <component :is="SIGNS[worst]" /> {{ tally }}
      </button>
      <button
        type="button"
        class="button quiet icon"
        aria-label="Inspector"
        :title="inspectorOpen ? 'Fold the inspector' : 'Unfold the inspector'"
        :aria-expanded="inspectorOpen"
        @click="runCommand('view.inspector')"
      >
        <component :is="inspectorOpen ? ChevronDown : ChevronUp" />
      </button>
    </div>
    <div v-if="showsProblems" class="body" role="group" aria-label="Problems" tabindex="0">
      <ProblemList v-if="listed.length > 0" :problems="listed" linked />
      <p v-else class="all-well">Nothing is wrong with this rig.</p>
    </div>
    <div v-else-if="inspectorOpen && (inspectorTab === 'why' || inspectorTab === 'freedoms')" class="body answer">
      <component :is="PANELS[inspectorTab]" />
    </div>
    <div v-else-if="inspectorOpen && isQuiet" class="body waiting">
      <p>Click a card or a body, and all its values and readings show here.</p>
      <button type="button" class="button quiet" @click="wantsSettings = true">Show the rig’s settings</button>
    </div>
    <template v-else-if="inspectorOpen">
      <div :key="subjectKey" class="body subject"><SubjectDetails /></div>
      <p class="help truncated" :title="help?.help">
        <template v-if="help"
          ><strong>{{ help.label }}</strong> {{ help.help }}</template
        >
        <template v-else
          >Point at a value to see what it does. Drag a number sideways, or type one, such as 20 cm.</template
        >
      </p>
    </template>
  </section>
</template>

<style scoped>
.inspector {
  display: flex;
  flex-direction: column;
  height: 100%;
  background: var(--panel);
}
.head {
  container-type: inline-size;
  display: flex;
  flex: none;
  gap: 2px;
  align-items: center;
  height: calc(var(--control-height) + 10px);
  padding: 0 6px 0 8px;
}
.tally.button {
  --ink: var(--text-soft);
  color: var(--ink);
  font-weight: 400;
}
.tally.none svg {
  color: var(--success);
}
.tally.button.error {
  --ink: var(--error);
}
.tally.button.warning {
  --ink: var(--warning);
}
/* The accent of a pressed button would read as a warning. */
.tally.button[aria-pressed='true'] {
  color: var(--ink);
  background-color: var(--control);
}
.body {
  flex: 1;
  min-height: 0;
  padding: 8px 6px 0;
  overflow: hidden auto;
  border-top: 1px solid var(--border);
}
/* Where scroll bars hide themselves, a shadow says that there is more. The end of the content covers it. */
.answer {
  background:
    linear-gradient(transparent, var(--panel) 50%) bottom / 100% 28px no-repeat local,
    linear-gradient(transparent, var(--border-strong)) left bottom / calc(100% - 16px) 14px no-repeat;
}
.subject {
  container-type: inline-size;
  padding: 0;
}
.waiting {
  display: grid;
  gap: 6px;
  place-content: safe center;
  justify-items: center;
  padding: 8px 24px;
  color: var(--text-faint);
  text-align: center;
}
.all-well {
  padding: 24px;
  color: var(--text-faint);
  text-align: center;
}
.help {
  flex: none;
  padding: 4px 15px 5px;
  border-top: 1px solid var(--border);
  color: var(--text-faint);
  font-size: 12px;
}
.help strong {
  margin-right: 4px;
  color: var(--text-soft);
  font-weight: 550;
}
</style>
