<script setup lang="ts">
import { Ghost } from '@lucide/vue';
import { showGhost, timeline } from '../simulation/run.ts';
</script>

<template>
  <div v-if="timeline?.showsGhost" class="toolbar note" role="group" aria-label="Ghost">
    <Ghost />
    The pale shapes are the run before
    <button type="button" class="button" @click="showGhost(false)">Hide</button>
  </div>
</template>

<style scoped>
.note {
  gap: 7px;
  align-items: center;
  padding-left: 10px;
}

svg,
.button {
  flex: none;
}
</style>
