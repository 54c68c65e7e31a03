<script setup lang="ts">
// The teacher does what the student should, and the checks that would see it are offered.
import { computed, onBeforeMount, onUnmounted, shallowReactive } from 'vue';
import type { Step } from '../../../nodes/document/step.ts';
import type { Deed } from '../../../nodes/lessons/checker.ts';
import { changeStep } from '../../../nodes/lessons/step-edits.ts';
import { suggestChecks, type Suggestion } from '../../../nodes/lessons/suggest-checks.ts';
import { wholeRig } from '../../state/document.ts';
import { checkWords } from '../check-words.ts';
import { useDeeds } from '../deeds.ts';
import RichText from '../RichText.vue';
import { keepShown } from './told.ts';
import { borrowRig, returnRig } from './writing.ts';

const { step } = defineProps<{ step: Step }>();
const emit = defineEmits<{ close: [] }>();

const start = wholeRig.value;
/** The rig that the earlier steps lead to, and the same as the document has taken it in. */
let [given, before] = [start, start];
onBeforeMount(() => {
  given = borrowRig(step.id);
  before = wholeRig.value;
  useDeeds((deed) => deeds.push(deed));
});
onUnmounted(() => returnRig());

const deeds = shallowReactive<Deed[]>([]);
const ticks = shallowReactive(new Map<string, boolean>());
const suggestions = computed(() => suggestChecks(start, before, wholeRig.value, deeds));

/** A tick outlasts a change of the value. */
const keyOf = ({ check }: Suggestion) => JSON.stringify({ ...check, min: undefined, max: undefined });
const isTicked = (suggestion: Suggestion) => ticks.get(keyOf(suggestion)) ?? !suggestion.incidental;
const chosen = computed(() => suggestions.value.filter(isTicked).map(({ check }) => check));

function accept(): void {
  const checks = chosen.value;
  keepShown(step, given, wholeRig.value, checks);
  returnRig('Add checks', (rig) => changeStep(rig, step.id, (old) => ({ ...old, checks: [...old.checks, ...checks] })));
  emit('close');
}
</script>

<template>
  <div class="lesson-box" role="group" aria-label="Show by doing">
    <p><strong>Now do what the student should do:</strong> drag a body, change a value, add a node or a wire.</p>
    <p v-if="suggestions.length === 0" class="lesson-note" role="status">Watching. Nothing yet…</p>
    <label v-for="suggestion in suggestions" :key="keyOf(suggestion)" class="lesson-row">
      <input
        type="checkbox"
        :checked="isTicked(suggestion)"
        @change="ticks.set(keyOf(suggestion), !isTicked(suggestion))"
      />
      <RichText :text="checkWords(wholeRig, suggestion.check)" />
    </label>
    <div class="lesson-row">
      <button type="button" class="button primary" :disabled="chosen.length === 0" @click="accept">
        {{ chosen.length > 1 ? 'Use these checks' : 'Use this check' }}
      </button>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
    </div>
    <p class="lesson-note">
      Either way, the rig goes back to how the lesson starts. A student’s changes carry on into the next step.
    </p>
  </div>
</template>

<style scoped>
strong {
  font-weight: 620;
}
</style>
