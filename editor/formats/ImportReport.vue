<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { findNodeType } from '../../nodes/catalog/node-types.ts';
import ModalDialog from '../dialogs/ModalDialog.vue';
import './dialog.css';
import LossList from './LossList.vue';
import { lastImport } from './receive.ts';

const open = ref(true);
const done = useTemplateRef('done');
onMounted(() => requestAnimationFrame(() => done.value?.focus()));

const summary = computed(() => {
  const types = lastImport.value?.rig.nodes.map(({ type }) => findNodeType(type)) ?? [];
  const bodies = types.filter((type) => type?.type === 'body').length;
  const joints = types.filter((type) => type?.joint).length;
  return `${bodies} ${bodies === 1 ? 'body' : 'bodies'} and ${joints} ${joints === 1 ? 'joint' : 'joints'}`;
});

async function openOther({ target }: Event): Promise<void> {
  const menu = target as HTMLSelectElement;
  await lastImport.value?.choices[menu.selectedIndex].open();
  // One that was refused has left the last rig open.
  menu.value = lastImport.value?.path ?? '';
}
</script>

<template>
  <ModalDialog v-if="lastImport" v-model:open="open" :title="`Imported ${lastImport.name}`" :width="560">
    <p>The new rig has {{ summary }}. Save it to keep it as a rig file.</p>
    <LossList heading="Not carried, or changed" :losses="lastImport.losses" />
    <div class="format-foot">
      <label v-if="lastImport.choices.length > 1">
        File
        <select :value="lastImport.path" @change="openOther">
          <option v-for="{ path } in lastImport.choices" :key="path">{{ path }}</option>
        </select>
      </label>
      <button ref="done" type="button" class="button primary" @click="open = false">Done</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
p {
  padding: 14px 20px 4px;
}
</style>
