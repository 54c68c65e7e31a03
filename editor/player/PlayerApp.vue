<script setup lang="ts">
import { Link2Off } from '@lucide/vue';
import NoticeStack from '../notices/NoticeStack.vue';
import { linkOfPage, nameOf } from '../sharing/page-link.ts';
import PlayerBar from './PlayerBar.vue';
import PlayerPicture from './PlayerPicture.vue';

defineProps<{ refusal?: string }>();
</script>

<template>
  <main v-if="refusal" class="refusal">
    <Link2Off />
    <h1>Could not open {{ nameOf(linkOfPage()) }}</h1>
    <p role="alert">{{ refusal }}</p>
  </main>
  <main v-else class="player">
    <PlayerPicture />
    <PlayerBar />
  </main>
  <NoticeStack />
</template>

<style scoped>
.player {
  container: viewport / inline-size;
  display: flex;
  flex-direction: column;
  height: 100%;
}
.refusal {
  display: grid;
  gap: 10px;
  justify-items: center;
  max-width: 440px;
  margin: auto;
  padding: 24px;
  color: var(--text-soft);
  text-align: center;
}
.refusal svg {
  width: 32px;
  height: 32px;
}
h1 {
  color: var(--text);
  font-size: 16px;
  font-weight: 650;
}
</style>
