<script setup lang="ts">
import { shortcutCaps } from './shortcut.ts';

defineProps<{ shortcut: string }>();
</script>

<template>
  <span class="shortcut"
    ><kbd v-for="cap in shortcutCaps(shortcut)" :key="cap">{{ cap }}</kbd></span
  >
</template>

<style scoped>
.shortcut {
  display: inline-flex;
  flex: none;
  gap: 3px;
}
</style>
