<script setup lang="ts">
defineProps<{
  /** Not a boolean where the selected nodes differ. */
  value: boolean | null;
  label: string;
}>();
const emit = defineEmits<{ change: [value: boolean] }>();
</script>

<template>
  <span class="flag-field">
    <button
      type="button"
      role="checkbox"
      :aria-checked="value ?? 'mixed'"
      :aria-label="label"
      @click="emit('change', !value)"
    />
  </span>
</template>
