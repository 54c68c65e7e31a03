<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { labelOf } from '../viewport/subjects.ts';
import { askWhy } from './commands.ts';
import { stalled } from './stalls.ts';
</script>

<template>
  <div v-if="stalled.length > 0" class="toolbar alert" data-stalled>
    <TriangleAlert />
    <strong class="truncated">{{ labelOf(stalled[0]) }}</strong>
    {{ stalled.length > 1 ? `and ${stalled.length - 1} more are` : 'is' }} stalled
    <button type="button" class="button" @click="askWhy('still', stalled[0])">Find out why</button>
  </div>
</template>

<style scoped>
.alert {
  gap: 4px;
  align-items: center;
  padding-left: 10px;
  white-space: nowrap;
}

svg {
  margin-right: 3px;
  color: var(--warning);
}

strong {
  max-width: 130px;
  font-weight: 600;
}

.button {
  margin-left: 6px;
}
</style>
