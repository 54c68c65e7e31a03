<script setup lang="ts">
import NumberField from './NumberField.vue';
import type { Bounds } from './stepping.ts';

const PARTS = ['x', 'y', 'z'];

defineProps<{
  /** A part that is `undefined` shows `blank`. */
  value: readonly (number | undefined)[];
  label: string;
  unit?: string;
  bounds?: Bounds;
  blank?: string;
}>();
const emit = defineEmits<{ change: [index: number, value: number, nudge?: boolean] }>();
</script>

<template>
  <span class="field vector-field" role="group" :aria-label="label">
    <span class="parts">
      <NumberField
        v-for="(part, index) in value"
        :key="index"
        :value="part"
        :label="`${label} ${PARTS[index]}`"
        :unit="unit"
        :bounds="bounds"
        :blank="blank"
        bare
        @change="(number, nudge) => emit('change', index, number ?? 0, nudge)"
      />
    </span>
    <span v-if="unit" class="unit">{{ unit }}</span>
  </span>
</template>
