<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert } from '@lucide/vue';
import type { Caution } from '../reach.ts';

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

defineProps<{ caution: Caution }>();
</script>

<template>
  <p class="caution" :class="caution.kind" :role="caution.kind === 'error' ? 'alert' : 'status'">
    <component :is="ICONS[caution.kind]" />{{ caution.text }}
  </p>
</template>

<style scoped>
.caution {
  display: flex;
  gap: 8px;
  color: var(--text-soft);
  overflow-wrap: anywhere;
}
svg {
  margin-top: 1px;
}
.warning {
  color: var(--warning);
}
.error {
  color: var(--error);
}
</style>
