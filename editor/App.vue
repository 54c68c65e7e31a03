<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import ContextMenu from './commands/ContextMenu.vue';
import { openDialog } from './dialogs/open-dialog.ts';
import { searchOnDemand } from './dialogs/search-on-demand.ts';
import FileDrop from './files/FileDrop.vue';
import GraphPane from './graph/GraphPane.vue';
import InspectorPane from './inspector/InspectorPane.vue';
import SplitPanes from './layout/SplitPanes.vue';
import LessonDock from './lessons/LessonDock.vue';
import LessonInvitation from './lessons/LessonInvitation.vue';
import NoticeStack from './notices/NoticeStack.vue';
import TopBar from './top-bar/TopBar.vue';
import ViewportPane from './viewport/ViewportPane.vue';

const DIALOGS = {
  palette: searchOnDemand(() => import('./dialogs/CommandPalette.vue')),
  shortcuts: defineAsyncComponent(() => import('./dialogs/ShortcutSheet.vue')),
  recent: defineAsyncComponent(() => import('./dialogs/RecentRigs.vue')),
  share: defineAsyncComponent(() => import('./sharing/dialog/ShareDialog.vue')),
  lessons: defineAsyncComponent(() => import('./lessons/LessonList.vue')),
  imported: defineAsyncComponent(() => import('./formats/ImportReport.vue')),
  export: defineAsyncComponent(() => import('./formats/ExportDialog.vue')),
  gallery: defineAsyncComponent(() => import('./gallery/ExampleGallery.vue')),
};
</script>

<template>
  <TopBar />
  <LessonDock
    ><SplitPanes>
      <template #graph><GraphPane /><LessonInvitation /></template>
      <template #inspector><InspectorPane /></template>
      <template #viewport><ViewportPane /></template> </SplitPanes
  ></LessonDock>
  <component :is="DIALOGS[openDialog]" v-if="openDialog" />
  <NoticeStack />
  <ContextMenu />
  <FileDrop />
</template>
