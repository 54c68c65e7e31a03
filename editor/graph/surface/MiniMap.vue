<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import type { Point } from '../../../nodes/document/rig.ts';
import { selection } from '../../state/selection.ts';
import { followPress } from '../gestures/follow-press.ts';
import { type Box, centreOf } from '../scene/box.ts';
import { restingScene } from '../scene/current.ts';
import { centredOn, toGraph, toPane } from './camera.ts';
import { outlineCards, sketchCards, startSketch } from './sketch.ts';
import { camera, jumpTo, paneSize, seen } from './view.ts';

const SIZE: Point = [148, 96];
const MARGIN = 8;
const LARGEST_SCALE = 0.12;

const { bounds } = defineProps<{ bounds: Box }>();
const canvas = useTemplateRef('canvas');

const map = computed(() => {
  const k = Math.min(LARGEST_SCALE, (SIZE[0] - 2 * MARGIN) / bounds.width, (SIZE[1] - 2 * MARGIN) / bounds.height);
  return centredOn(centreOf(bounds), k, SIZE);
});

const viewStyle = computed(() => {
  const { x, y, width, height } = seen.value;
  const [left, top] = toPane(map.value, [x, y]);
  return { translate: `${left}px ${top}px`, width: `${width * map.value.k}px`, height: `${height * map.value.k}px` };
});

watchPostEffect(() => {
  const pen = canvas.value && startSketch(canvas.value, SIZE, map.value);
  if (!pen) return;
  const cards = [...restingScene.value.cards.values()];
  sketchCards(pen, cards, map.value.k);
  const chosen = cards.filter((card) => selection.value.has(card.id));
  outlineCards(pen, chosen, 'selected', map.value.k);
});

function lookAt({ x, y }: PointerEvent): void {
  const corner = canvas.value?.getBoundingClientRect();
  if (corner) jumpTo(centredOn(toGraph(map.value, [x - corner.x, y - corner.y]), camera.value.k, paneSize.value));
}

function onPress(press: PointerEvent): void {
  lookAt(press);
  followPress(press, { drag: () => ({ move: lookAt }) });
}
</script>

<template>
  <div class="minimap toolbar" role="img" aria-label="Minimap" @pointerdown="onPress">
    <canvas ref="canvas" :style="{ width: `${SIZE[0]}px`, height: `${SIZE[1]}px` }" />
    <div class="view" :style="viewStyle" />
  </div>
</template>

<style scoped>
.minimap {
  position: relative;
  padding: 0;
  overflow: clip;
  cursor: pointer;
  touch-action: none;
}

.view {
  position: absolute;
  top: 0;
  left: 0;
  min-width: 5px;
  min-height: 5px;
  border: 1px solid var(--text-soft);
  border-radius: 2px;
  background: var(--hover);
}
</style>
