<script setup lang="ts">
// Narrows a mixed selection down to one type of node.
import { computed } from 'vue';
import type { NodeView } from '../../nodes/analysis/node-view.ts';
import { selectedNodes } from '../state/resolved.ts';
import { select } from '../state/selection.ts';
import { familyColor } from './family-color.ts';

const groups = computed(() => {
  const byTitle = new Map<string, NodeView[]>();
  for (const node of selectedNodes.value) if (!byTitle.get(node.title)?.push(node)) byTitle.set(node.title, [node]);
  return byTitle;
});
</script>

<template>
  <div v-if="groups.size > 1" class="by-type">
    <span>Select only</span>
    <button
      v-for="[title, nodes] in groups"
      :key="title"
      type="button"
      class="button"
      @click="select(nodes.map((node) => node.id))"
    >
      <span class="dot" :style="{ background: familyColor(nodes) }" /> {{ title }} × {{ nodes.length }}
    </button>
  </div>
</template>

<style scoped>
.by-type {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  align-items: center;
  padding: 4px 8px 10px;
}
.by-type > span {
  color: var(--text-faint);
}
.dot {
  width: 8px;
  height: 8px;
  border-radius: 4px;
}
</style>
