<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import ContextMenu from './commands/ContextMenu.vue';
import CommandPalette from './dialogs/CommandPalette.vue';
import { openDialog } from './dialogs/open-dialog.ts';
import RecentRigs from './dialogs/RecentRigs.vue';
import ShortcutSheet from './dialogs/ShortcutSheet.vue';
import FileDrop from './files/FileDrop.vue';
import GraphPane from './graph/GraphPane.vue';
import InspectorPane from './inspector/InspectorPane.vue';
import SplitPanes from './layout/SplitPanes.vue';
import NoticeStack from './notices/NoticeStack.vue';
import TopBar from './top-bar/TopBar.vue';
import ViewportPane from './viewport/ViewportPane.vue';

const DIALOGS = {
  palette: CommandPalette,
  shortcuts: ShortcutSheet,
  recent: RecentRigs,
  gallery: defineAsyncComponent(() => import('./gallery/ExampleGallery.vue')),
};
</script>

<template>
  <TopBar />
  <SplitPanes>
    <template #graph><GraphPane /></template>
    <template #inspector><InspectorPane /></template>
    <template #viewport><ViewportPane /></template>
  </SplitPanes>
  <component :is="DIALOGS[openDialog]" v-if="openDialog" />
  <NoticeStack />
  <ContextMenu />
  <FileDrop />
</template>
