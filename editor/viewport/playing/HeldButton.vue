<script setup lang="ts">
// A button that is down for as long as a pointer, or Enter, holds it.
const { down } = defineProps<{ down: boolean }>();
const emit = defineEmits<{ hold: [down: boolean] }>();
defineSlots<{ default(): unknown }>();

function press(event: PointerEvent): void {
  (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  emit('hold', true);
}
</script>

<template>
  <button
    type="button"
    class="button held"
    :aria-pressed="down"
    @pointerdown="press"
    @lostpointercapture="emit('hold', false)"
    @keydown.enter="emit('hold', true)"
    @keyup.enter="emit('hold', false)"
    @blur="down && emit('hold', false)"
    @contextmenu.prevent
  >
    <slot />
  </button>
</template>

<style scoped>
.held {
  min-width: var(--control-height);
  max-width: 200px;
  padding: 0 7px;
  box-shadow: inset 0 -2px var(--border-strong);
  font-weight: 600;
  touch-action: none;
}

.held[aria-pressed='true'] {
  box-shadow: inset 0 0 0 1px var(--accent);
}

@media (pointer: coarse) {
  .held {
    min-width: 44px;
    height: 44px;
  }
}
</style>
