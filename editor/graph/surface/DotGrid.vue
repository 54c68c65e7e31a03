<script setup lang="ts">
import { computed } from 'vue';
import { camera } from './view.ts';

const SPACING = 20;

const style = computed(() => {
  const { x, y, k } = camera.value;
  // Zooming out leaves every other dot out, so that they never crowd.
  const step = SPACING * k * 2 ** Math.max(0, Math.ceil(Math.log2(0.75 / k)));
  return { backgroundSize: `${step}px ${step}px`, backgroundPosition: `${x % step}px ${y % step}px` };
});
</script>

<template>
  <div class="dots" :style="style" />
</template>

<style scoped>
.dots {
  position: absolute;
  inset: 0;
  background-image: radial-gradient(circle, var(--canvas-dot) 1px, transparent 1.4px);
  pointer-events: none;
}
</style>
