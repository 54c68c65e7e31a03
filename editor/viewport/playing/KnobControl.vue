<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { formatSetting } from '../../fields/format.ts';
import { moment, sendInput } from '../../simulation/run.ts';

const { node, min, max } = defineProps<{ node: string; label: string; min: number; max: number; step: number }>();

/** Where the pointer has it, which the run has yet to catch up with. */
const dragged = ref<number>();
const inRun = computed(() => {
  const mark = moment.value?.frame.marks.find((each) => each.node === node);
  return mark?.kind === 'knob' ? mark.value : min;
});
const value = computed(() => dragged.value ?? inRun.value);

function turn({ target }: Event): void {
  dragged.value = (target as HTMLInputElement).valueAsNumber;
  sendInput({ type: 'knob', node, value: dragged.value });
}

watch(inRun, () => (dragged.value = undefined));
</script>

<template>
  <label class="knob">
    <span class="truncated">{{ label }}</span>
    <input type="range" :min :max :step="step || (max - min) / 200 || 'any'" :value @input="turn" />
    <span class="value" aria-hidden="true">{{ formatSetting(value, '', 3).text }}</span>
  </label>
</template>

<style scoped>
.knob {
  display: flex;
  gap: 8px;
  align-items: center;
  max-width: 320px;
  min-height: var(--control-height);
  padding: 0 6px;
}

input {
  flex: none;
  width: 110px;
  height: 24px;
  background: linear-gradient(var(--border-strong) 0 0) center / 100% 4px no-repeat;
  cursor: pointer;
  appearance: none;
}

/* Left to itself, a browser gives so light a thumb a black track. */
input::-webkit-slider-thumb {
  width: 16px;
  height: 16px;
  border-radius: 50%;
  background: var(--accent);
  box-shadow: 0 0 0 1px var(--border-strong);
  appearance: none;
}

input::-moz-range-thumb {
  width: 16px;
  height: 16px;
  border: 1px solid var(--border-strong);
  border-radius: 50%;
  background: var(--accent);
}

.value {
  min-width: 3.5ch;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
}
</style>
