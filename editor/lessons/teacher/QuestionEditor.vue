<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, ref, useId } from 'vue';
import type { Check } from '../../../nodes/document/step.ts';
import { inWords } from '../../fields/format.ts';
import NumberField from '../../fields/NumberField.vue';
import TextField from '../../fields/TextField.vue';
import { notify } from '../../state/notices.ts';
import { readRightAnswer, USUAL_MARGIN } from '../answers.ts';

const { check } = defineProps<{ check: Check }>();
const emit = defineEmits<{ change: [changes: Partial<Check>, nudge?: boolean] }>();
const group = useId();

const tidy = (value: number) => Number(value.toPrecision(12));
const range = computed(() => {
  const { min, max } = check;
  return min === undefined || max === undefined
    ? undefined
    : { answer: tidy((min + max) / 2), margin: tidy((max - min) / 2) };
});
/** A margin that is typed before the answer waits for it. */
const earlyMargin = ref<number>();
const choices = computed(() => check.choices ?? []);

const bounds = (answer: number, margin: number) => ({ min: tidy(answer - margin), max: tidy(answer + margin) });

function setAnswer(typed: string): void {
  const answer = readRightAnswer(typed);
  if ('error' in answer) return void notify(answer.error, { kind: 'warning' });
  const share = range.value?.answer ? range.value.margin / Math.abs(range.value.answer) : USUAL_MARGIN;
  const margin = earlyMargin.value ?? Number(Math.abs(answer.value * share).toPrecision(2));
  earlyMargin.value = undefined;
  emit('change', { ...bounds(answer.value, margin), unit: answer.unit });
}

function setMargin(margin: number | null, nudge?: boolean): void {
  if (range.value) emit('change', bounds(range.value.answer, margin ?? 0), nudge);
  else earlyMargin.value = margin ?? undefined;
}

function reword(index: number, text: string): void {
  emit('change', { choices: choices.value.with(index, text), ...(choices.value[index] === check.is && { is: text }) });
}
</script>

<template>
  <TextField
    label="Question"
    :value="check.text ?? ''"
    blank="The question"
    multiline
    @change="emit('change', { text: $event || undefined })"
  />
  <div v-if="check.kind === 'number'" class="lesson-form">
    <span>Right answer</span>
    <TextField
      label="Right answer"
      :value="range ? inWords({ text: String(range.answer), unit: check.unit ?? '' }) : ''"
      blank="Such as 0.39 m"
      @change="setAnswer"
    />
    <!-- It is here before there is an answer, or Tab would go past it. -->
    <span>Give or take</span>
    <NumberField
      label="Give or take"
      :value="range?.margin ?? earlyMargin"
      :blank="`${Math.round(USUAL_MARGIN * 100)}% of it`"
      :unit="check.unit"
      :whole="range && Math.abs(range.answer)"
      :bounds="{ min: 0 }"
      @change="setMargin"
    />
  </div>
  <template v-else>
    <p class="lesson-note">Write the answers, and mark the right one.</p>
    <div v-for="(choice, index) in choices" :key="index" class="lesson-row">
      <input
        type="radio"
        :name="group"
        :aria-label="`Answer ${index + 1} is right`"
        :checked="choice === check.is"
        @change="emit('change', { is: choice })"
      />
      <TextField :label="`Answer ${index + 1}`" :value="choice" @change="$event && reword(index, $event)" />
      <button
        type="button"
        class="button quiet icon"
        :aria-label="`Remove answer ${index + 1}`"
        :disabled="choices.length <= 2"
        @click="emit('change', { choices: choices.toSpliced(index, 1) })"
      >
        <X />
      </button>
    </div>
    <button
      type="button"
      class="button quiet"
      @click="emit('change', { choices: [...choices, `Answer ${choices.length + 1}`] })"
    >
      <Plus /> Add an answer
    </button>
  </template>
</template>
