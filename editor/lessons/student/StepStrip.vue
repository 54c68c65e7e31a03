<script setup lang="ts">
// A button for each step, and one for the summary.
import { Check, Flag } from '@lucide/vue';
import { useTemplateRef, watchPostEffect } from 'vue';
import type { Step } from '../../../nodes/document/step.ts';
import type { Progress } from './progress.ts';
import { stepTitle } from './summary.ts';

const { progress } = defineProps<{ steps: readonly Step[]; progress: Progress }>();
const emit = defineEmits<{ go: [index: number] }>();

const strip = useTemplateRef('strip');
watchPostEffect(() => strip.value?.children[progress.at]?.scrollIntoView({ block: 'nearest', inline: 'center' }));
</script>

<template>
  <nav ref="strip" aria-label="Steps">
    <button
      v-for="(each, index) in steps"
      :key="each.id"
      type="button"
      :class="{ done: progress.steps[index].doneAt }"
      :title="stepTitle(each, index)"
      :aria-label="`Step ${index + 1}${progress.steps[index].doneAt ? ', done' : ''}`"
      :aria-current="index === progress.at ? 'step' : undefined"
      @click="emit('go', index)"
    >
      <Check v-if="progress.steps[index].doneAt" />
      <template v-else>{{ index + 1 }}</template>
    </button>
    <button
      type="button"
      title="Summary"
      aria-label="Summary"
      :aria-current="progress.at === steps.length ? 'step' : undefined"
      @click="emit('go', steps.length)"
    >
      <Flag />
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  gap: 4px;
  overflow: auto;
}
button {
  display: grid;
  flex: none;
  place-content: center;
  width: 24px;
  height: 24px;
  border-radius: 50%;
  background: var(--control);
  color: var(--text-soft);
  font-size: var(--font-small);
  font-weight: 600;
}
svg {
  width: 13px;
  height: 13px;
  stroke-width: 2.4;
}
.done {
  background: color-mix(in srgb, var(--success) 20%, transparent);
  color: var(--success);
}
[aria-current] {
  background: var(--accent);
  color: var(--on-accent);
}
@media (pointer: coarse) {
  button {
    width: 30px;
    height: 30px;
  }
}
</style>
