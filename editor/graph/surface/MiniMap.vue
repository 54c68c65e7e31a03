<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import type { Point } from '../../../nodes/document/rig.ts';
import { selection } from '../../state/selection.ts';
import { theme, themeColor } from '../../theme/theme.ts';
import { followPress } from '../gestures/follow-press.ts';
import { type Box, centreOf } from '../scene/box.ts';
import { restingScene } from '../scene/current.ts';
import { TINTS } from '../scene/face.ts';
import type { PlacedCard } from '../scene/scene.ts';
import { centredOn, toGraph, toPane } from './camera.ts';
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
  return {
    transform: `translate(${left}px, ${top}px)`,
    width: `${width * map.value.k}px`,
    height: `${height * map.value.k}px`,
  };
});

/** Reading a token makes the browser work out styles, so it is done once for each theme. */
const inks = computed(() => ({
  theme: theme.value,
  colours: new Map([...TINTS, 'selected'].map((name) => [name, themeColor(`--${name}`)])),
}));

watchPostEffect(() => {
  const pen = canvas.value?.getContext('2d');
  if (!pen) return;
  const [{ x, y, k }, density] = [map.value, devicePixelRatio];
  [pen.canvas.width, pen.canvas.height] = SIZE.map((length) => length * density);
  pen.setTransform(k * density, 0, 0, k * density, x * density, y * density);
  const cards = [...restingScene.value.cards.values()];
  const inkOf = ({ id, face }: PlacedCard) => (selection.value.has(id) ? 'selected' : face.tint);
  for (const [name, colour] of inks.value.colours) {
    pen.fillStyle = colour;
    pen.globalAlpha = name === 'selected' ? 1 : 0.65;
    for (const card of cards) if (inkOf(card) === name) pen.fillRect(card.x, card.y, card.width, card.height);
  }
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
