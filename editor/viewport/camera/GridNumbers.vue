<script setup lang="ts">
// Numbers on the grid of a flat view: down its left edge, and along the line through the origin.
import { computed } from 'vue';
import { liveView } from './camera.ts';
import { gridNumbers } from './grid-numbers.ts';

/** In pixels. The numbers across keep clear of those down the edge, and of the buttons at the other. */
const MARGIN = 70;

const numbers = computed(() => {
  const view = liveView();
  const { ceiling, floor, size, target } = view;
  const origin = view.project(view.name === 'top' ? [target.x, target.y, 0] : [target.x, 0, target.z])!;
  const row = Math.max(ceiling, Math.min(floor, origin[1] + 15));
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
