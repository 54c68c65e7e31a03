<script setup lang="ts">
import { ref } from 'vue';
import type { Check } from '../../../nodes/document/step.ts';
import { readAnswer, retortTo } from '../answers.ts';

const { check, given, judge } = defineProps<{
  check: Check;
  /** The right answer, once it has been given. */
  given?: string;
  judge: (answer: number | string) => boolean;
}>();

const typed = ref('');
const retort = ref('');

function offer(answer: number | string): void {
  if (judge(answer)) retort.value = '';
  else if (typeof answer === 'string') retort.value = `“${answer}” is not right. Try again.`;
  else retort.value = retortTo(check, answer);
}

function offerNumber(): void {
  const parsed = readAnswer(typed.value, check.unit);
  if ('error' in parsed) retort.value = parsed.error;
  else offer(parsed.value);
}
</script>

<template>
  <p v-if="given" class="given">{{ given }} {{ check.unit }}</p>
  <form v-else-if="check.kind === 'number'" class="lesson-row" @submit.prevent="offerNumber">
    <input v-model="typed" class="lesson-input" aria-label="Your answer" placeholder="Your answer" autocomplete="off" />
    <span v-if="check.unit" class="unit">{{ check.unit }}</span>
    <button class="button" :disabled="typed.trim() === ''">Check</button>
  </form>
  <div v-else class="choices" role="group" aria-label="Answers">
    <button v-for="(choice, index) in check.choices" :key="index" type="button" class="button" @click="offer(choice)">
      {{ choice }}
    </button>
  </div>
  <p v-if="retort && !given" class="lesson-warning" role="alert">{{ retort }}</p>
</template>

<style scoped>
.given {
  color: var(--success);
  font-weight: 600;
}
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
.choices .button {
  flex: 1 1 auto;
  height: auto;
  min-height: var(--control-height);
  padding: 4px 10px;
  white-space: normal;
}
</style>
