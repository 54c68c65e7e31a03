<script setup lang="ts">
import { ArrowRight, Circle, CircleCheck, Download } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Step } from '../../../nodes/document/step.ts';
import { lessons, openExample } from '../../files/examples.ts';
import { download } from '../../files/file-access.ts';
import { rigTitle } from '../../files/origin.ts';
import { countDone, type Progress } from './progress.ts';
import { stepTitle, summaryText, verdictOn } from './summary.ts';

const { steps, progress } = defineProps<{ steps: readonly Step[]; progress: Progress }>();
const emit = defineEmits<{ go: [index: number] }>();

const student = ref('');
const savedAs = ref<string>();
const done = computed(() => countDone(progress));
const following = computed(() => lessons.find((_, index) => lessons[index - 1]?.name === rigTitle.value));

function save(): void {
  const words = `${rigTitle.value} ${student.value}`.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const text = summaryText(rigTitle.value, student.value.trim(), steps, progress);
  savedAs.value = `${[...words, 'summary'].join('-').slice(-80)}.txt`;
  download(savedAs.value, text);
}
</script>

<template>
  <h3 tabindex="-1">{{ done === steps.length ? 'Lesson complete' : `${done} of ${steps.length} steps done` }}</h3>
  <ol>
    <li v-for="(step, index) in steps" :key="step.id">
      <button type="button" class="entry" @click="emit('go', index)">
        <CircleCheck v-if="progress.steps[index].doneAt" class="done" />
        <Circle v-else />
        <span>
          {{ stepTitle(step, index) }}
          <small class="lesson-note">{{ verdictOn(progress.steps[index]) }}</small>
        </span>
      </button>
    </li>
  </ol>
  <p class="lesson-note">To hand in your work, save this summary and send the file to your teacher.</p>
  <form class="lesson-row" @submit.prevent="save">
    <input v-model="student" class="lesson-input" aria-label="Your name" placeholder="Your name" autocomplete="name" />
    <button class="button"><Download /> Save summary</button>
  </form>
  <div role="status">
    <p v-if="savedAs" class="lesson-box saved">Saved to your downloads as “{{ savedAs }}”.</p>
  </div>
  <button v-if="following" type="button" class="button primary" @click="openExample(following)">
    <span class="truncated">Go on to {{ following.name }}</span> <ArrowRight />
  </button>
</template>

<style scoped>
h3 {
  font-size: 17px;
  font-weight: 650;
}
.entry {
  display: flex;
  gap: 8px;
  width: 100%;
  padding: 4px;
  border-radius: var(--radius);
  text-align: left;
}
.entry:hover {
  background: var(--hover);
}
.entry svg {
  margin-top: 1px;
  color: var(--text-faint);
}
.entry .done {
  color: var(--success);
}
.saved {
  --tone: var(--success);
  overflow-wrap: anywhere;
}
small {
  display: block;
}
</style>
