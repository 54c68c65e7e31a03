<script setup lang="ts">
// All that measuring adds to the picture.
import { Layers } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import MenuButton from '../commands/MenuButton.vue';
import { OVERLAY_TITLES } from './commands.ts';
import { drawer, overlays, trails } from './state.ts';

const OverlayLayer = defineAsyncComponent(() => import('./overlays/OverlayLayer.vue'));
const TwinPanes = defineAsyncComponent(() => import('./compare/TwinPanes.vue'));
const ENTRIES = [
  'camera.gizmos',
  '-',
  ...Object.keys(OVERLAY_TITLES).map((name) => `overlay.${name}`),
  '-',
  'plots.trail',
  'plots.clear-trails',
];
</script>

<template>
  <TwinPanes v-if="drawer === 'compare'" />
  <OverlayLayer v-if="overlays.size + trails.length > 0" />
  <div class="toolbar measure" role="toolbar" aria-label="Measure" aria-orientation="vertical">
    <MenuButton
      :entries="ENTRIES"
      class="icon"
      :class="{ on: overlays.size > 0 }"
      aria-label="Overlays"
      title="Overlays"
    >
      <Layers />
    </MenuButton>
    <CommandButton command="plots.show" />
  </div>
</template>

<style scoped>
.measure {
  position: absolute;
  right: 10px;
  bottom: 76px;
  flex-direction: column;
}

.measure :deep(.on) {
  color: var(--accent-text);
}
</style>
