<script setup lang="ts">
// Makes the reading in its slot a switch for that reading's plot.
import { plots, togglePlot } from './state.ts';

defineProps<{ address: string; label: string }>();
</script>

<template>
  <button
    type="button"
    class="plot-button"
    :title="`Plot ${label}`"
    :aria-pressed="plots.includes(address)"
    @click="togglePlot(address)"
  >
    <span class="visually-hidden">Plot {{ label }} </span><slot />
  </button>
</template>

<style>
.plot-button {
  position: relative;
  display: flex;
  align-items: center;
  height: 24px;
  margin: 0 -4px;
  padding: 0 4px;
  border-radius: 5px;
}

.plot-button::after {
  position: absolute;
  right: 100%;
  width: 12px;
  height: 12px;
  background: var(--text-faint);
  content: '';
  mask: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 12 12'%3E%3Cpath d='M1 9l3-5 3 4 4-6' fill='none' stroke='%23000' stroke-width='1.5' stroke-linecap='round' stroke-linejoin='round'/%3E%3C/svg%3E");
  opacity: 0;
}

.plot-button:hover {
  background: var(--hover);
}

:is(.row:hover, .row:focus-within) .plot-button::after {
  opacity: 1;
}

.plot-button[aria-pressed='true']::after {
  background: var(--accent-text);
  opacity: 1;
}
</style>
