<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { ref } from 'vue';
import type { Bounds } from './stepping.ts';
import VectorField from './VectorField.vue';

type Point = readonly number[];

/** A hull may have thousands of points. */
const PAGE = 24;

const { value } = defineProps<{ value: readonly Point[]; label: string; unit: string; bounds: Bounds }>();
const emit = defineEmits<{ change: [value: readonly Point[], nudge?: boolean] }>();

const shownCount = ref(PAGE);

/** Carries on in the direction of the last two points. */
function append(): void {
  const last = value.at(-1) ?? [-1, 0, 0];
  const before = value.at(-2) ?? last.with(0, last[0] - 1);
  emit('change', [...value, last.map((part, axis) => Number((2 * part - before[axis]).toFixed(6)))]);
}
</script>

<template>
  <div class="points-field" role="group" :aria-label="label">
    <div v-for="(point, index) in value.slice(0, shownCount)" :key="index" class="point">
      <span class="unit">{{ index + 1 }}</span>
      <VectorField
        :value="point"
        :label="`Point ${index + 1}`"
        :unit="unit"
        :bounds="bounds"
        @change="(axis, part, nudge) => emit('change', value.with(index, point.with(axis, part)), nudge)"
      />
      <button
        type="button"
        class="button quiet icon"
        :aria-label="`Remove point ${index + 1}`"
        @click="emit('change', value.toSpliced(index, 1))"
      >
        <X />
      </button>
    </div>
    <button v-if="value.length > shownCount" type="button" class="button quiet" @click="shownCount += PAGE * 4">
      Show more of the {{ value.length }} points
    </button>
    <button v-else type="button" class="button quiet" @click="append"><Plus /> Add a point</button>
  </div>
</template>

<style scoped>
/* The points are a table, so their columns line up whatever the numbers' lengths. */
.point :deep(.parts) {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  font-size: inherit;
}
</style>
