<script setup lang="ts">
// A line between two panes. Its value is how far along its parent it is, from 0 to 1.
const KEY_STEP = 0.03;

const { value, orientation } = defineProps<{ value: number; orientation: 'horizontal' | 'vertical'; label: string }>();
const emit = defineEmits<{ move: [share: number]; drop: [share: number]; reset: [] }>();

let pressedAt: number | undefined;

function shareAt(event: PointerEvent): number {
  const box = (event.currentTarget as HTMLElement).parentElement!.getBoundingClientRect();
  return orientation === 'vertical' ? (event.x - box.x) / box.width : (event.y - box.y) / box.height;
}

function onPress(event: PointerEvent): void {
  if (event.button !== 0) return;
  (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  pressedAt = shareAt(event);
}

function onMove(event: PointerEvent): void {
  if (pressedAt !== undefined) emit('move', shareAt(event));
}

function onRelease(event: PointerEvent): void {
  if (pressedAt !== undefined && shareAt(event) !== pressedAt) emit('drop', shareAt(event));
}

function onKey(event: KeyboardEvent): void {
  const [back, forth] = orientation === 'vertical' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
  if (event.key === back) emit('move', value - KEY_STEP);
  else if (event.key === forth) emit('move', value + KEY_STEP);
  else if (event.key === 'Enter') emit('reset');
  else return;
  event.preventDefault();
}
</script>

<template>
  <div
    class="splitter"
    :class="orientation"
    role="separator"
    tabindex="0"
    :aria-label="label"
    :aria-orientation="orientation"
    :aria-valuenow="Math.round(value * 100)"
    @pointerdown.prevent="onPress"
    @pointermove="onMove"
    @pointerup="onRelease"
    @lostpointercapture="pressedAt = undefined"
    @dblclick="emit('reset')"
    @keydown="onKey"
  />
</template>

<style scoped>
.splitter {
  --reach: -4px;
  position: relative;
  z-index: 20;
  flex: 0 0 1px;
  outline: none;
  background: var(--border);
  touch-action: none;
  transition: 0.12s;
}
.splitter::after {
  position: absolute;
  content: '';
}
.vertical::after {
  inset: 0 var(--reach);
  cursor: col-resize;
}
.horizontal::after {
  inset: var(--reach) 0;
  cursor: row-resize;
}
.splitter:is(:hover, :focus-visible) {
  background: var(--focus);
  box-shadow: 0 0 0 1px var(--focus);
}
@media (pointer: coarse) {
  .splitter {
    --reach: -9px;
  }
}
</style>
