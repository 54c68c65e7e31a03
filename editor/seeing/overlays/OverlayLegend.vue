<script setup lang="ts">
import { computed } from 'vue';
import { formatSetting, inWords } from '../../fields/format.ts';
import { overlays } from '../state.ts';
import { ARROW_LENGTH, LOAD_COLORS, type Inks, type Legend } from './draw-overlays.ts';

const { legend, inks } = defineProps<{ legend: Legend; inks: Inks }>();

const STRAIGHT = `M1 9H${1 + ARROW_LENGTH}m-6-3.4 6 3.4-6 3.4`;
const CURLED = 'M40.3 15A20 20 0 0 0 5.7 15m0-7v7l6-3.6';
const LOADS = `linear-gradient(to right, ${LOAD_COLORS.join()})`;

const arrows = computed(() =>
  (
    [
      ['forces', 'Force', legend.force, 'N', inks.force, STRAIGHT],
      ['contacts', 'Contact', legend.force, 'N', inks.contact, STRAIGHT],
      ['torques', 'Torque', legend.torque, 'N·m', inks.torque, CURLED],
      ['velocities', 'Velocity', legend.speed, 'm/s', inks.velocity, STRAIGHT],
    ] as const
  )
    .filter(([overlay]) => overlays.value.has(overlay))
    .map(([, label, value, unit, color, path]) => ({ label, color, path, value: inWords(formatSetting(value, unit)) })),
);
</script>

<template>
  <ul class="legend" aria-label="Legend of the overlays">
    <li v-for="{ label, value, color, path } in arrows" :key="label">
      <svg :width="ARROW_LENGTH + 3" height="18" aria-hidden="true"><path :d="path" :stroke="color" /></svg>
      {{ label }} <b>{{ value }}</b>
    </li>
    <template v-if="overlays.has('loads')">
      <li v-if="legend.breakable > 0">Load: 0 <span class="ramp" :style="{ background: LOADS }" /> breaks</li>
      <li v-else>No joint has a breakage</li>
    </template>
    <li v-if="overlays.has('centers')">
      Moving mass <b>{{ inWords(formatSetting(legend.mass, 'kg', 4)) }}</b>
    </li>
    <li v-if="overlays.has('sleep')">
      Bodies asleep (zZ) <b>{{ legend.asleep }}</b>
    </li>
  </ul>
</template>

<style scoped>
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
  padding: 3px 12px;
  border-top: 1px solid var(--border);
  background: var(--panel);
  color: var(--text-soft);
  font-size: var(--font-small);
}

li {
  display: flex;
  gap: 6px;
  align-items: center;
  height: 18px;
  white-space: nowrap;
}

b {
  /* A changing scale must not change the lines' breaks, and with them the picture's size. */
  min-width: 48px;
  color: var(--text);
  font-weight: 600;
  font-variant-numeric: tabular-nums;
}

path {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2;
}

.ramp {
  width: 80px;
  height: 6px;
  border-radius: 3px;
}
</style>
