<script setup lang="ts">
// Which way x, y and z point. A click on one looks along it; the View menu is the way by keyboard.
import { Vector3 } from 'three';
import { computed } from 'vue';
import { AXIS_NAMES } from '../handles/handle.ts';
import type { ViewName } from '../scene/view.ts';
import { VIEW_TITLES } from './camera-commands.ts';
import { liveView, switchView, viewName } from './camera.ts';

const VIEWS_ALONG = ['side', 'top', 'front'] as const;

const arms = computed(() =>
  AXIS_NAMES.map((name, i) => {
    const { x, y, z } = new Vector3().setComponent(i, 1).transformDirection(liveView().camera.matrixWorldInverse);
    const view: ViewName = viewName.value === VIEWS_ALONG[i] ? 'perspective' : VIEWS_ALONG[i];
    return { name, view, x: 19 * x, y: -19 * y, nearness: z };
  }).sort((a, b) => a.nearness - b.nearness),
);
</script>

<template>
  <svg class="triad" viewBox="-28 -28 56 56" aria-hidden="true">
    <g v-for="{ name, view, x, y } in arms" :key="name" :style="{ color: `var(--axis-${name})` }">
      <line :x2="x" :y2="y" />
      <circle :cx="x" :cy="y" r="7" :data-axis="name" @click="switchView(view)">
        <title>{{ VIEW_TITLES[view] }} view</title>
      </circle>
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
  stroke: transparent;
  stroke-width: 4;
  cursor: pointer;
  pointer-events: all;
}

circle:hover {
  stroke: currentColor;
}

text {
  fill: var(--halo);
  font-size: 9px;
  font-weight: 700;
  text-anchor: middle;
}
</style>
