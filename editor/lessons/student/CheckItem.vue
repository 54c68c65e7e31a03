<script setup lang="ts">
// One thing that the step waits for, ticked once it is seen.
import { Circle, CircleCheck } from '@lucide/vue';
import { computed } from 'vue';
import type { Check } from '../../../nodes/document/step.ts';
import { nodesMeant, typeIn } from '../../../nodes/lessons/subjects.ts';
import { formatSetting, inWords } from '../../fields/format.ts';
import ParamField from '../../fields/ParamField.vue';
import { playing } from '../../simulation/run.ts';
import { wholeRig } from '../../state/document.ts';
import { solePane } from '../../state/panes.ts';
import { checkWords, type Mood } from '../check-words.ts';
import { presentReading } from '../present-reading.ts';
import RichText from '../RichText.vue';

const { check, mood, isMet, isDue } = defineProps<{
  check: Check;
  mood: Mood;
  isMet: boolean;
  isDue: boolean;
  held?: number;
}>();

const words = computed(() => checkWords(wholeRig.value, check, mood));
const node = computed(() => nodesMeant(wholeRig.value, check.node).at(-1));
/** With the graph out of sight, as on a phone, a value is set here, so that the student sees what it does. */
const hasField = computed(() => check.kind === 'value' && solePane.value === 'viewport');

/** A check that states a value would seem to be untrue without the one that there is now. */
const presentValue = computed(() => {
  const input = node.value?.inputs.find(({ name }) => name === check.socket);
  const isShown = check.kind === 'value' && !hasField.value && typeof input?.value === 'number';
  return isShown ? inWords(formatSetting(input.value, input.unit)) : undefined;
});

const remark = computed(() => {
  if (isMet || !isDue) return undefined;
  const isLost = check.node && !typeIn(check.node) && !node.value && check.kind !== 'exists';
  if (isLost) return 'That node is deleted or muted. Undo, or reset the step, to get it back.';
  if ((check.kind === 'reading' || check.kind === 'dragged') && !playing.value) return 'The run is paused. Press Play.';
  const now = presentReading(check) ?? presentValue.value;
  return now && `Now ${now}`;
});
</script>

<template>
  <li :data-met="isMet">
    <component
      :is="isMet ? CircleCheck : Circle"
      role="img"
      :aria-hidden="false"
      :aria-label="isMet ? 'Done' : 'To do'"
    />
    <div>
      <RichText :text="words" />
      <span v-if="hasField && node && check.socket" class="value"
        ><ParamField :node="node.id" :name="check.socket"
      /></span>
      <span v-if="remark" class="lesson-note remark">{{ remark }}</span>
      <progress v-if="check.hold && isDue && !isMet" :value="held ?? 0" aria-label="Time held" />
      <slot />
    </div>
  </li>
</template>

<style scoped>
li {
  display: flex;
  gap: 8px;
  color: var(--text-soft);
}
svg {
  margin-top: 1px;
  color: var(--text-faint);
}
[data-met='true'] > svg {
  color: var(--success);
}
div {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
}
.value {
  --field-height: var(--control-height);
  display: grid;
  max-width: 220px;
  color: var(--text);
}
.value :deep(.field) {
  box-shadow: inset 0 0 0 1px var(--border-strong);
}
.remark {
  font-variant-numeric: tabular-nums;
}
progress {
  width: 100%;
  height: 6px;
  accent-color: var(--success);
}
</style>
