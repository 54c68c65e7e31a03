<script setup lang="ts">
import ContextMenu from './commands/ContextMenu.vue';
import SplitPanes from './layout/SplitPanes.vue';
import NoticeStack from './notices/NoticeStack.vue';
</script>

<template>
  <SplitPanes>
    <template #graph></template>
    <template #inspector></template>
    <template #viewport></template>
  </SplitPanes>
  <NoticeStack />
  <ContextMenu />
</template>
