<script setup lang="ts">
import { computed } from 'vue';
import { formatPart } from './format.ts';
import NumberField from './NumberField.vue';
import type { Bounds } from './stepping.ts';

const PARTS = ['x', 'y', 'z'];
/** In characters: what fits in the narrowest field, in ordinary type and in small type. */
const ROOM = { ordinary: 11, small: 14 };

const { value, isDirection } = defineProps<{
  /** A part that is `undefined` shows `blank`. */
  value: readonly (number | undefined)[];
  label: string;
  unit?: string;
  bounds?: Bounds;
  blank?: string;
  isDirection?: boolean;
}>();
const emit = defineEmits<{ change: [index: number, value: number, nudge?: boolean] }>();

const lengthWith = (digits: number) => value.map((part) => formatPart(part ?? 0, digits).text).join('').length;
/** Three long parts lose a figure each, rather than be cut short. */
const digits = computed(() => (lengthWith(4) > ROOM.small ? 3 : 4));
/** A small part of a direction matters little, so it loses one more. */
const digitsOf = (part = 0) => (isDirection && Math.abs(part) < 0.1 && lengthWith(3) > ROOM.small ? 2 : digits.value);
const isCrowded = computed(() => lengthWith(digits.value) > ROOM.ordinary);
</script>

<template>
  <span class="field vector-field" role="group" :aria-label="label">
    <span class="parts" :class="{ crowded: isCrowded }">
      <NumberField
        v-for="(part, index) in value"
        :key="index"
        :data-part="PARTS[index]"
        :value="part"
        :label="`${label} ${PARTS[index]}`"
        :unit="unit"
        :bounds="bounds"
        :blank="blank"
        :digits="digitsOf(part)"
        bare
        @change="(number, nudge) => emit('change', index, number ?? 0, nudge)"
      />
    </span>
    <span v-if="unit" class="unit">{{ unit }}</span>
  </span>
</template>
