<script setup lang="ts">
import { computed } from 'vue';
import { reading } from '../../state/live.ts';

const { node } = defineProps<{ node: string }>();

const verdict = computed(() => {
  const at = Number(Number(reading(`${node}.decidedAt`)).toFixed(2));
  if (reading(`${node}.failed`)) return { state: 'failing', text: `Failed at ${at} s` };
  if (reading(`${node}.passed`)) return { state: 'passing', text: 'Passing' };
  return { state: 'pending', text: reading(`${node}.late`) ? 'Restart to judge' : 'Pending' };
});
</script>

<template>
  <strong :data-verdict="verdict.state">{{ verdict.text }}</strong>
</template>

<style scoped>
strong {
  padding: 1px 8px;
  border-radius: 9px;
  background: color-mix(in srgb, currentcolor 10%, transparent);
  color: var(--text-soft);
  font-size: 12px;
  font-weight: 600;
  white-space: nowrap;
}

[data-verdict='passing'] {
  color: var(--success);
}

[data-verdict='failing'] {
  color: var(--error);
}
</style>
