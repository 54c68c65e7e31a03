<script setup lang="ts">
import { Check, CircleDot, TriangleAlert } from '@lucide/vue';
import { computed, watchEffect } from 'vue';
import { setDetails } from '../../nodes/document/presentation.ts';
import TextField from '../fields/TextField.vue';
import { keptRevision, storageTrouble } from '../files/autosave.ts';
import { origin, rigTitle, unsaved } from '../files/origin.ts';
import { editWhole, replacements, revision, wholeRig } from '../state/document.ts';

const status = computed(() => {
  const { fileName, isExample, isShared } = origin.value;
  if (unsaved.value && storageTrouble.value) {
    return { text: 'Not saved', icon: TriangleAlert, detail: storageTrouble.value, warns: true };
  }
  if (unsaved.value) {
    const isKept = keptRevision.value === revision.value;
    const detail = isKept ? 'Kept in this browser, but not yet saved to a file' : 'Not yet saved';
    return { text: 'Edited', icon: CircleDot, detail };
  }
  if (fileName !== undefined) return { text: 'Saved', icon: Check, detail: `Saved as ${fileName}` };
  if (isShared) return { text: 'Your copy', detail: 'Change anything: this is your own copy of a shared rig' };
  return isExample ? { text: 'Example', detail: 'Change anything: you are working on a copy' } : { text: '' };
});

watchEffect(() => (document.title = `${unsaved.value ? '• ' : ''}${rigTitle.value} – Rigwright`));

function rename(name: string): void {
  editWhole('Rename the rig', (current) => setDetails(current, { name }));
}
</script>

<template>
  <div class="rig-title">
    <TextField
      :key="replacements"
      :value="wholeRig.name ?? ''"
      :blank="rigTitle"
      label="Name of the rig"
      :title="wholeRig.description"
      @change="rename"
    />
    <span class="status" :class="{ warns: status.warns }" :title="status.detail" data-save-status>
      <component :is="status.icon" v-if="status.icon" />
      <span class="word">{{ status.text }}</span>
    </span>
  </div>
</template>

<style scoped>
.rig-title {
  display: flex;
  flex: 1;
  gap: 4px;
  align-items: center;
  justify-content: center;
  min-width: 0;
}
.text-field {
  width: auto;
  max-width: 320px;
  height: var(--control-height);
  font-weight: 600;
  text-align: center;
  field-sizing: content;
}
.text-field:not(:focus) {
  background: none;
}
.status {
  display: flex;
  flex: none;
  gap: 4px;
  align-items: center;
  min-width: 64px;
  color: var(--text-faint);
}
.status svg {
  width: 13px;
  height: 13px;
}
.warns {
  color: var(--warning);
}
@media (width < 600px) {
  .status {
    min-width: 0;
  }
  .word {
    display: none;
  }
}
</style>
