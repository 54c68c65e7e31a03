<script setup lang="ts">
// Numbers on the grid of a flat view: down its left edge, and across its foot, away from where things are built.
import { computed } from 'vue';
import { liveView } from './camera.ts';
import { gridNumbers } from './grid-numbers.ts';

/** In pixels. The numbers across keep clear of those down the edge, and of the buttons at the other. */
const MARGIN = 70;
const ROW = 12;

const numbers = computed(() => {
  const view = liveView();
  const { ceiling, floor, size } = view;
  return [
    ...gridNumbers(view, 1, ceiling, floor - ROW).map(({ text, at }) => ({ text, x: 10, y: at - 4, anchor: 'start' })),
    ...gridNumbers(view, 0, MARGIN, size.x - MARGIN).map(({ text, at }) => ({
      text,
      x: at,
      y: floor,
      anchor: 'middle',
    })),
  ];
});
</script>

<template>
  <g class="grid-numbers">
    <text v-for="({ text, x, y, anchor }, i) in numbers" :key="i" :x :y :text-anchor="anchor">{{ text }}</text>
  </g>
</template>

<style scoped>
svg g.grid-numbers text {
  fill: var(--text-soft);
  font-size: 11px;
  font-weight: 400;
  stroke-opacity: 0.5;
}
</style>
