<script setup lang="ts">
// Shares the picture's width with the twins. The run itself keeps the first pane, and the pointer works there.
import { compared } from '../state.ts';
import PaneCaptions from './PaneCaptions.vue';
import TwinPane from './TwinPane.vue';
</script>

<template>
  <div class="twin-panes">
    <TwinPane v-for="solver in compared" :key="solver" :solver />
    <Teleport defer to="#pane-captions"><PaneCaptions /></Teleport>
  </div>
</template>

<style scoped>
.twin-panes {
  position: absolute;
  inset: 0;
  display: flex;
  justify-content: flex-end;
  pointer-events: none;
}

canvas {
  width: calc(100% / var(--panes));
  height: 100%;
  background: var(--canvas);
  object-fit: cover;
  outline: 1px solid var(--border-strong);
}
</style>
