<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';

const { value } = defineProps<{ value: string | undefined; label: string; blank?: string }>();
const emit = defineEmits<{ change: [value: string, nudge: boolean] }>();

const input = useTemplateRef('input');
/** The browser's picker takes nothing but `#rrggbb`. */
const hex = computed(() => {
  const long = value?.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
  return long && /^#[\da-f]{6}$/i.test(long) ? long : '#6cb2f5';
});
</script>

<template>
  <span class="field color-field">
    <span class="truncated" :class="{ unit: !value }">{{ value ?? blank }}</span>
    <span class="swatch" :style="{ backgroundColor: value }" />
    <input
      ref="input"
      type="color"
      :value="hex"
      :aria-label="label"
      @input="emit('change', input?.value ?? hex, true)"
    />
  </span>
</template>
