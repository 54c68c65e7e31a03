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
  bottom: 60px;
  left: 50%;
  display: grid;
  gap: 8px;
  justify-items: center;
  width: min(540px, 100vw - 24px);
  pointer-events: none;
  translate: -50%;
}
</style>
