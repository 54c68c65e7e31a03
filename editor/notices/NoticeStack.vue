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
  /* Above the transport bar, the viewport's hint and the rig's keys, and left of its axes and the buttons over them. */
  right: 70px;
  bottom: calc(var(--control-height) + 138px);
  display: grid;
  gap: 8px;
  justify-items: end;
  width: min(400px, 100vw - 80px);
  pointer-events: none;
}
</style>
