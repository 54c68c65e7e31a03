<script setup lang="ts">
// Paints the cards and wires in view that have no elements.
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { problemsByNode } from '../../state/problems.ts';
import { hovered, selection } from '../../state/selection.ts';
import type { PlacedCard } from '../scene/scene.ts';
import { cardsInView, isReadable, linksInView, wiresHaveElements } from './detail.ts';
import { outlineCards, sketchCards, sketchLinks, sketchNames, startSketch } from './sketch.ts';
import { camera, paneSize } from './view.ts';

const { holders } = defineProps<{ holders: ReadonlyMap<string, unknown> }>();
const canvas = useTemplateRef('canvas');

const cards = computed(() => cardsInView.value.filter((card) => !holders.has(card.id)));
const links = computed(() => (wiresHaveElements.value ? [] : linksInView.value));
const isBlank = computed(() => cards.value.length + links.value.length === 0);

const isFaulty = ({ id }: PlacedCard) => problemsByNode.value.get(id)?.some((problem) => problem.severity === 'error');
const isMarked = ({ id }: PlacedCard) => selection.value.has(id) || hovered.value.has(id);

watchPostEffect(() => {
  const pen = canvas.value && !isBlank.value && startSketch(canvas.value, paneSize.value, camera.value);
  if (!pen) return;
  const { k } = camera.value;
  sketchLinks(pen, links.value, k);
  sketchCards(pen, cards.value, k);
  if (!isReadable.value) sketchNames(pen, cards.value, k);
  outlineCards(pen, cards.value.filter(isFaulty), 'error', k);
  outlineCards(pen, cards.value.filter(isMarked), 'selected', k);
});
</script>

<template>
  <canvas v-show="!isBlank" ref="canvas" class="sketch" aria-hidden="true" />
</template>

<style scoped>
.sketch {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
