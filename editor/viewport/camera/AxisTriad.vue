<script setup lang="ts">
// Which way x, y and z point.
import { Vector3 } from 'three';
import { computed } from 'vue';
import { AXIS_NAMES } from '../handles/handle.ts';
import { liveView } from './camera.ts';

const arms = computed(() =>
  AXIS_NAMES.map((name, i) => {
    const { x, y, z } = new Vector3().setComponent(i, 1).transformDirection(liveView().camera.matrixWorldInverse);
    return { name, x: 19 * x, y: -19 * y, nearness: z };
  }).sort((a, b) => a.nearness - b.nearness),
);
</script>

<template>
  <svg class="triad" viewBox="-28 -28 56 56" aria-hidden="true">
    <g v-for="{ name, x, y } in arms" :key="name" :style="{ color: `var(--axis-${name})` }">
      <line :x2="x" :y2="y" />
      <circle :cx="x" :cy="y" r="7" />
      <text :x="x" :y="y + 3.3">{{ name.toUpperCase() }}</text>
    </g>
  </svg>
</template>

<style scoped>
.triad {
  position: absolute;
  right: 10px;
  bottom: 8px;
  width: 56px;
  height: 56px;
  fill: currentColor;
  opacity: 0.85;
  pointer-events: none;
}

line {
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 1.5;
}

circle {
  fill: currentColor;
}

text {
  fill: var(--halo);
  font-size: 9px;
  font-weight: 700;
  text-anchor: middle;
}
</style>
