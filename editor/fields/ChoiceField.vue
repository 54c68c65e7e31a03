<script setup lang="ts">
import { ref } from 'vue';

defineProps<{
  value: string | undefined;
  label: string;
  options: readonly { readonly value: string; readonly label: string }[];
  blank?: string;
}>();
const emit = defineEmits<{ change: [value: string] }>();

const byPointer = ref(false);

function onChange({ target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return;
  emit('change', target.value);
  // A focused list would go on swallowing the rig's keys and the shortcuts.
  if (byPointer.value) target.blur();
}
</script>

<template>
  <span class="field choice-field">
    <select :aria-label="label" @change="onChange" @pointerdown="byPointer = true" @keydown="byPointer = false">
      <option v-if="!options.some((option) => option.value === value)" disabled selected>{{ value ?? blank }}</option>
      <option v-for="option in options" :key="option.value" :value="option.value" :selected="option.value === value">
        {{ option.label }}
      </option>
    </select>
  </span>
</template>
