<script setup lang="ts">
// Each button is an empty socket too, so the pane lets a wire be dragged from it.
import type { Socket } from '../scene/face.ts';
import { addByClick } from '../wiring/add-node.ts';
import { takesHeldWire } from '../wiring/wire-drag.ts';

defineProps<{ offers: readonly Socket[] }>();
</script>

<template>
  <div class="row offers">
    <!-- A pointer's click is told from a drag by the pane. One with no count comes from a key or a screen reader. -->
    <button
      v-for="socket in offers"
      :key="socket.name"
      type="button"
      :class="{ lit: takesHeldWire(socket) }"
      :style="{ gridArea: socket.kind }"
      :data-in="socket.address"
      :data-card-row="socket.name"
      :aria-label="`Add ${socket.label.toLowerCase()}`"
      @click="$event.detail === 0 && addByClick(socket)"
    >
      <b :style="{ color: `var(--${socket.tint})` }">+</b> {{ socket.label }}
    </button>
  </div>
</template>

<style scoped>
/* Each button keeps its place when another goes. */
.offers {
  display: grid;
  grid-template: 'limit motor breakage' / 52px 66px auto;
  justify-items: start;
  padding: 2px 8px;
  white-space: nowrap;
}

button {
  height: 24px;
  padding: 0 5px;
  border-radius: 5px;
  color: var(--text-soft);
  font-size: 12px;
  touch-action: none;
}

button:is(:hover, .lit) {
  background: var(--hover);
  color: var(--text);
}
</style>
