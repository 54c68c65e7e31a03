<script setup lang="ts">
import { computed } from 'vue';
import { drawn } from './detail.ts';
import { zoom } from './view.ts';

const SPACING = 20;

const style = computed(() => {
  const [{ x, y, width, height }, k] = [drawn.value, zoom.value];
  // Zooming out leaves every other dot out, so that they never crowd.
  const step = SPACING * k * 2 ** Math.max(0, Math.ceil(Math.log2(0.75 / k)));
  return {
    // It is laid out in the pane's pixels, so that a dot is the same size at any zoom.
    transform: `translate(${x}px, ${y}px) scale(${1 / k})`,
    width: `${width * k}px`,
    height: `${height * k}px`,
    backgroundSize: `${step}px ${step}px`,
    backgroundPosition: `${(-x * k) % step}px ${(-y * k) % step}px`,
  };
});
</script>

<template>
  <div class="dots" :style="style" />
</template>

<style scoped>
.dots {
  position: absolute;
  background-image: radial-gradient(circle, var(--canvas-dot) 1px, transparent 1.4px);
  pointer-events: none;
  transform-origin: 0 0;
}
</style>
