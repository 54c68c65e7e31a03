<script setup lang="ts">
import { notices } from '../state/notices.ts';
import NoticeToast from './NoticeToast.vue';
</script>

<template>
  <section class="notices" aria-label="Notices" aria-live="polite">
    <NoticeToast v-for="notice in notices" :key="notice.id" :notice="notice" />
  </section>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 40;
  right: 10px;
  /* Above the transport bar, the viewport's hint and its axes. */
  bottom: calc(var(--control-height) + 90px);
  display: grid;
  gap: 8px;
  justify-items: end;
  width: min(440px, 100vw - 20px);
  pointer-events: none;
}
</style>
