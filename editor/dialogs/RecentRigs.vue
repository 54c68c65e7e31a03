<script setup lang="ts">
import { Box, Trash2 } from '@lucide/vue';
import { ref } from 'vue';
import { forgetDraft, recentRigs, refreshRecent } from '../files/autosave.ts';
import type { DraftSummary } from '../files/draft-store.ts';
import { openDraft } from '../files/open.ts';
import { timeAgo } from '../files/time-ago.ts';
import ModalDialog from './ModalDialog.vue';

const open = ref(true);
void refreshRecent();

function pick(draft: DraftSummary): void {
  open.value = false;
  void openDraft(draft.id);
}
</script>

<template>
  <ModalDialog v-model:open="open" title="Recent rigs" :width="560">
    <ul v-if="recentRigs.length > 0">
      <li v-for="draft in recentRigs" :key="draft.id">
        <button type="button" class="rig" @click="pick(draft)">
          <img v-if="draft.thumbnail" class="thumbnail" :src="draft.thumbnail" alt="" />
          <span v-else class="thumbnail"><Box /></span>
          <span class="truncated name">{{ draft.title }}</span>
          <span class="truncated facts">
            {{ draft.nodeCount }} {{ draft.nodeCount === 1 ? 'node' : 'nodes' }} · {{ timeAgo(draft.changedAt) }} ·
            <span v-if="draft.unsaved" class="unsaved">only in this browser</span>
            <template v-else>{{ draft.fileName ?? 'shared with you' }}</template>
          </span>
        </button>
        <button
          type="button"
          class="button quiet icon"
          :aria-label="`Forget ${draft.title}`"
          title="Forget"
          @click="forgetDraft(draft.id)"
        >
          <Trash2 />
        </button>
      </li>
    </ul>
    <p v-else>The other rigs that you edit or open will be kept here, in this browser.</p>
  </ModalDialog>
</template>

<style scoped>
ul {
  padding: 8px;
  overflow-y: auto;
}
li {
  display: flex;
  align-items: center;
  padding-right: 6px;
  border-radius: var(--radius);
}
li:hover {
  background: var(--hover);
}
.rig {
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(0, 1fr);
  column-gap: 12px;
  min-width: 0;
  padding: 6px;
  border-radius: var(--radius);
  text-align: left;
}
.thumbnail {
  display: grid;
  grid-row: span 2;
  place-items: center;
  width: 80px;
  height: 64px;
  border-radius: var(--radius);
  background: var(--field);
  color: var(--text-faint);
}
.name {
  align-self: end;
  font-weight: 600;
}
.facts,
p {
  color: var(--text-faint);
}
.unsaved {
  color: var(--warning);
}
p {
  padding: 36px 20px;
  text-align: center;
}
</style>
