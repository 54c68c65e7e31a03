<script setup lang="ts">
// A direction: one of the three axes in a click, reversed by a second click, or any other by its numbers.
import { Ellipsis } from '@lucide/vue';
import { computed, ref } from 'vue';
import VectorField from './VectorField.vue';

const AXES = ['X', 'Y', 'Z'];

const { value } = defineProps<{ value: readonly number[] | undefined; label: string }>();
const emit = defineEmits<{ change: [value: number[], nudge?: boolean] }>();

/** A direction that was worked out from others may carry rounding error. */
const counts = (part: number) => Math.abs(part) > 1e-9;
const along = computed(() => (value?.filter(counts).length === 1 ? value.findIndex(counts) : -1));
const reversed = computed(() => (value?.[along.value] ?? 0) < 0);
const choice = ref<boolean>();
const showsNumbers = computed(() => choice.value ?? (value !== undefined && along.value < 0));

function pick(axis: number): void {
  const sign = axis === along.value && !reversed.value ? -1 : 1;
  choice.value = undefined;
  emit(
    'change',
    AXES.map((_, index) => (index === axis ? sign : 0)),
  );
}

function setPart(index: number, part: number, nudge?: boolean): void {
  choice.value = true;
  emit('change', (value ?? [0, 0, 0]).with(index, part), nudge);
}
</script>

<template>
  <span class="field segments" role="group" :aria-label="label">
    <VectorField v-if="showsNumbers" :value="value ?? [0, 0, 0]" :label="label" is-direction @change="setPart" />
    <template v-else>
      <button
        v-for="(axis, index) in AXES"
        :key="axis"
        type="button"
        :aria-pressed="index === along"
        @click="pick(index)"
      >
        {{ index === along && reversed ? `−${axis}` : axis }}
      </button>
    </template>
    <button
      type="button"
      class="narrow"
      title="Any direction, by its numbers"
      :aria-expanded="showsNumbers"
      @click="choice = !showsNumbers"
    >
      <Ellipsis />
    </button>
  </span>
</template>
