<script setup lang="ts">
// Any of a few options, such as a joint's freedoms. They are kept in the order in which they were switched on.
const { value } = defineProps<{
  value: readonly string[];
  label: string;
  options: readonly { readonly value: string; readonly label: string }[];
}>();
const emit = defineEmits<{ change: [value: string[]] }>();

function toggle(option: string): void {
  emit('change', value.includes(option) ? value.filter((other) => other !== option) : [...value, option]);
}
</script>

<template>
  <span class="field segments" role="group" :aria-label="label">
    <button
      v-for="option in options"
      :key="option.value"
      type="button"
      :title="option.label"
      :aria-pressed="value.includes(option.value)"
      @click="toggle(option.value)"
    >
      {{ option.value }}
    </button>
  </span>
</template>
