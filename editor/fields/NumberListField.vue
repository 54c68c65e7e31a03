<script setup lang="ts">
import { notify } from '../state/notices.ts';
import { parseQuantity } from './parse-quantity.ts';
import { outOfBounds, type Bounds } from './stepping.ts';
import TextField from './TextField.vue';

const { label, unit, bounds } = defineProps<{
  value: readonly number[] | undefined;
  label: string;
  unit: string;
  bounds: Bounds;
  blank: string;
}>();
const emit = defineEmits<{ change: [value: number[]] }>();

function commit(text: string): void {
  // A comma with no space after it is a decimal one, unless nothing else parts the numbers.
  const separator = text.includes(';') ? ';' : /\s/.test(text) ? /,?\s+/ : ',';
  const numbers = [];
  for (const entry of text.split(separator).filter((each) => each.trim() !== '')) {
    const parsed = parseQuantity(entry, unit);
    const reason = 'error' in parsed ? parsed.error : outOfBounds(parsed.value, bounds);
    if (reason) return notify(`${label} stays as it was. ${reason}`, { kind: 'warning' });
    if ('value' in parsed) numbers.push(parsed.value);
  }
  emit('change', numbers);
}
</script>

<template>
  <span class="field list-field">
    <TextField :value="value?.join(', ') ?? ''" :label="label" :blank="blank" @change="commit" />
    <span v-if="value && unit" class="unit">{{ unit }}</span>
  </span>
</template>
