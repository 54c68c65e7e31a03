<script setup lang="ts">
import { computed } from 'vue';
import { analyze } from '../../nodes/analysis/analyze.ts';
import CommandButton from '../commands/CommandButton.vue';
import { rig } from '../state/document.ts';
import { selectedSubrig } from './actions.ts';

const { id } = defineProps<{ id: string }>();

const summary = computed(() => {
  const parts = [...analyze(rig.value).nodes.values()].filter((node) => node.id.startsWith(`${id}/`));
  const bodies = parts.filter(({ type }) => type?.type === 'body').length;
  const joints = parts.filter(({ type }) => type?.joint).length;
  return `${bodies} ${bodies === 1 ? 'body' : 'bodies'}, ${joints} ${joints === 1 ? 'joint' : 'joints'}`;
});
</script>

<template>
  <div class="made" role="group" aria-label="What it makes">
    <span class="summary">{{ summary }}</span>
    <CommandButton v-if="selectedSubrig" command="subrig.enter" look="solid">Enter</CommandButton>
    <CommandButton command="subrig.part-socket" look="solid">Wire to a part</CommandButton>
    <CommandButton command="subrig.unpack" look="solid">Unpack</CommandButton>
  </div>
</template>

<style scoped>
.made {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
  padding: 0 0 8px 18px;
}
.summary {
  margin-right: auto;
  color: var(--text-soft);
}
</style>
