<script setup lang="ts">
// A gamepad's stick, for a finger, the mouse or the arrow keys. It also shows where the real one is.
import { computed } from 'vue';
import { padLevel, setPadLevel } from './devices.ts';

const { pad, axes } = defineProps<{ pad: number; axes: readonly [string, string]; label: string }>();

/** In pixels. */
const TRAVEL = 16;
const ARROWS = new Map(Object.entries({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }));

const thumb = computed(() => `${TRAVEL * padLevel(pad, axes[0])}px ${-TRAVEL * padLevel(pad, axes[1])}px`);

function push(...parts: number[]): void {
  const excess = Math.max(1, Math.hypot(...parts));
  axes.forEach((axis, i) => setPadLevel(pad, axis, parts[i] / excess));
}

function drag({ currentTarget, type, pointerId, clientX, clientY }: PointerEvent): void {
  const base = currentTarget as HTMLElement;
  if (type === 'pointerdown') base.setPointerCapture(pointerId);
  if (!base.hasPointerCapture(pointerId)) return;
  const { x, y, width, height } = base.getBoundingClientRect();
  push((clientX - x - width / 2) / TRAVEL, (y + height / 2 - clientY) / TRAVEL);
}

function steer(event: KeyboardEvent): void {
  const way = ARROWS.get(event.code);
  if (!way) return;
  event.preventDefault();
  push(...(event.type === 'keydown' ? way : [0, 0]));
}
</script>

<template>
  <button
    type="button"
    class="stick"
    :aria-label="`Stick: ${label}`"
    @pointerdown="drag"
    @pointermove="drag"
    @lostpointercapture="push(0, 0)"
    @keydown="steer"
    @keyup="steer"
    @blur="push(0, 0)"
    @contextmenu.prevent
  >
    <span class="thumb" :style="{ translate: thumb }" />
  </button>
</template>

<style scoped>
.stick {
  display: grid;
  place-content: center;
  width: 56px;
  height: 56px;
  padding: 0;
  border: 1px solid var(--border-strong);
  border-radius: 50%;
  background: var(--field);
  touch-action: none;
}

.thumb {
  width: 24px;
  height: 24px;
  border-radius: 50%;
  background: var(--accent);
}
</style>
