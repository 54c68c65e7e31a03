<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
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
          <span class="truncated name">{{ draft.title }}</span>
          <span class="truncated facts">
            {{ draft.nodeCount }} {{ draft.nodeCount === 1 ? 'node' : 'nodes' }} · {{ timeAgo(draft.changedAt) }} ·
            <span v-if="draft.unsaved" class="unsaved">only in this browser</span>
            <template v-else>{{ draft.fileName }}</template>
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
  min-width: 0;
  padding: 8px 12px;
  border-radius: var(--radius);
  text-align: left;
}
.name {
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
