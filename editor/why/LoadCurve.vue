<script setup lang="ts">
// What the load needs along the travel ahead, against the motor's cap.
import { computed } from 'vue';
import { figure } from '../../nodes/catalog/quantities.ts';
import { effortText, type Finding } from '../../nodes/diagnosis/finding.ts';
import { typeset } from './typeset.ts';

/** Of the plot. The cap's figure stands to its right, where the curve cannot cross it. */
const [WIDTH, TOP, BOTTOM] = [162, 24, 106];

const { curve, cap, need } = defineProps<{
  curve: NonNullable<Finding['curve']>;
  cap: number;
  need: number;
  fromStart: boolean;
}>();

const yOf = (effort: number) => BOTTOM - ((BOTTOM - TOP) * Math.max(0, effort)) / Math.max(need, cap);
const ends = computed(() => [curve.points[0][0], curve.points.at(-1)![0]]);
const line = computed(() => {
  const [from, to] = ends.value;
  return curve.points.map(([at, effort]) => `${(WIDTH * (at - from)) / (to - from || 1)},${yOf(effort)}`).join(' ');
});
const place = (at: number) => typeset(figure(at, curve.angular ? 'angle' : 'length'));
</script>

<template>
  <svg
    viewBox="0 0 220 122"
    role="img"
    aria-label="The load along the travel ahead, against the most that the motor gives"
  >
    <polygon :points="`0,${BOTTOM} ${line} ${WIDTH},${BOTTOM}`" />
    <polyline :points="line" />
    <path :d="`M0 ${yOf(cap)}H${WIDTH}`" />
    <text y="11" class="need">
      Load{{ fromStart ? ' from the start' : '' }}, up to {{ effortText(need, curve.angular) }}
    </text>
    <text :y="Math.min(yOf(cap), BOTTOM - 12) - 2" class="cap">
      <tspan :x="WIDTH + 4">Max</tspan>
      <tspan :x="WIDTH + 4" dy="12">{{ effortText(cap, curve.angular) }}</tspan>
    </text>
    <line :y1="BOTTOM" :x2="WIDTH" :y2="BOTTOM" />
    <text y="119">{{ place(ends[0]) }}</text>
    <text :x="WIDTH / 2" y="119" text-anchor="middle">{{ curve.angular ? 'Angle' : 'Position' }}</text>
    <text :x="WIDTH" y="119" text-anchor="end">{{ place(ends[1]) }}</text>
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 220px;
  height: 122px;
  margin: 0 6px;
}

polygon {
  fill: var(--joint);
  opacity: 0.15;
}

polyline {
  fill: none;
  stroke: var(--joint);
  stroke-width: 1.5;
}

path {
  stroke: var(--motor);
  stroke-dasharray: 4 3;
  stroke-width: 1.5;
}

line {
  stroke: var(--text-faint);
}

text {
  fill: var(--text-faint);
  font-size: 11px;
}

.need {
  fill: var(--joint);
}

.cap {
  fill: var(--motor);
}
</style>
