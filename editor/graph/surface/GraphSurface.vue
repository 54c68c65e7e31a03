<script setup lang="ts">
// The layers that pan and zoom, from the back: dots, frames, wires, cards, and the selection box.
import { computed, defineAsyncComponent, watchEffect } from 'vue';
import AnnotationBox from '../cards/AnnotationBox.vue';
import CardLayer from '../cards/CardLayer.vue';
import { selectionBox } from '../gestures/drags.ts';
import { isSmallRig, scene } from '../scene/current.ts';
import { sliding } from '../scene/sliding.ts';
import WireLayer from '../wiring/WireLayer.vue';
import DotGrid from './DotGrid.vue';
import './far.css';
import { useFollowDocument } from './follow-document.ts';
import { useReteArea } from './rete-area.ts';
import { gliding, zoom } from './view.ts';

const SketchLayer = defineAsyncComponent(() => import('./SketchLayer.vue'));

const { container } = defineProps<{ container: HTMLElement }>();
const { content, holders, isFilling } = useReteArea(container);
useFollowDocument(container);
const annotations = computed(() => scene.value.annotations);

watchEffect(() => container.setAttribute('aria-busy', `${isFilling.value || gliding.value || !!sliding.value}`));
</script>

<template>
  <Teleport :to="content">
    <DotGrid />
    <AnnotationBox v-for="item in annotations" :key="item.id" :item="item" />
    <WireLayer />
    <SketchLayer v-if="!isSmallRig" :holders="holders" />
    <div
      v-if="selectionBox"
      class="selection-box"
      :style="{
        translate: `${selectionBox.x}px ${selectionBox.y}px`,
        width: `${selectionBox.width}px`,
        height: `${selectionBox.height}px`,
        outlineWidth: `${1 / zoom}px`,
      }"
    />
  </Teleport>
  <CardLayer :holders="holders" />
</template>

<style scoped>
.selection-box {
  position: absolute;
  z-index: 6;
  outline: solid var(--focus);
  background: color-mix(in srgb, var(--focus) 10%, transparent);
  pointer-events: none;
}
</style>
