<script setup lang="ts">
// Numbers on the grid of a flat view: down its left edge, and across under the ground, or as low as there is room.
import { computed } from 'vue';
import { liveView } from './camera.ts';
import { gridNumbers } from './grid-numbers.ts';

/** In pixels. The numbers across keep clear of those down the edge, and of the buttons at the other. */
const MARGIN = 70;

const numbers = computed(() => {
  const view = liveView();
  const { ceiling, floor, size, target } = view;
  const ground = view.name === 'top' ? Infinity : view.project([target.x, 0, target.z])![1];
  const row = Math.max(ceiling, Math.min(floor, ground + 15));
  return [
    ...gridNumbers(view, 1, ceiling, floor).map(({ text, at }) => ({ text, x: 10, y: at - 4, anchor: 'start' })),
    ...gridNumbers(view, 0, MARGIN, size.x - MARGIN).map(({ text, at }) => ({ text, x: at, y: row, anchor: 'middle' })),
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
