<script setup lang="ts">
// What the load needs along the travel ahead, against the motor's cap.
import { computed } from 'vue';
import { figure } from '../../nodes/catalog/quantities.ts';
import { effortText, type Finding } from '../../nodes/diagnosis/finding.ts';
import { typeset } from './typeset.ts';

const [WIDTH, TOP, BOTTOM] = [220, 18, 92];

const { curve, cap, need } = defineProps<{
  curve: NonNullable<Finding['curve']>;
  cap: number;
  need: number;
  fromStart: boolean;
}>();

const yOf = (effort: number) => BOTTOM - ((BOTTOM - TOP) * Math.max(0, effort)) / Math.max(need, cap);
/** Above its line, unless that is where the load's caption is. */
const capY = computed(() => yOf(cap) + (yOf(cap) < TOP + 12 ? 13 : -4));
/** At the end where the curve is farther from it. */
const capAtStart = computed(() => Math.abs(curve.points[0][1] - cap) > Math.abs(curve.points.at(-1)![1] - cap));
const ends = computed(() => [curve.points[0][0], curve.points.at(-1)![0]]);
const line = computed(() => {
  const [from, to] = ends.value;
  return curve.points.map(([at, effort]) => `${(WIDTH * (at - from)) / (to - from || 1)},${yOf(effort)}`).join(' ');
});
const place = (at: number) => typeset(figure(at, curve.angular ? 'angle' : 'length'));
</script>

<template>
  <svg
    :viewBox="`0 0 ${WIDTH} 108`"
    role="img"
    aria-label="The load along the travel ahead, against the most that the motor gives"
  >
    <polygon :points="`0,${BOTTOM} ${line} ${WIDTH},${BOTTOM}`" />
    <polyline :points="line" />
    <path :d="`M0 ${yOf(cap)}H${WIDTH}`" />
    <text y="11" class="need">
      Load{{ fromStart ? ' from the start' : '' }}, up to {{ effortText(need, curve.angular) }}
    </text>
    <text :x="capAtStart ? 2 : WIDTH" :y="capY" :text-anchor="capAtStart ? 'start' : 'end'" class="cap">
      Max {{ effortText(cap, curve.angular) }}
    </text>
    <text y="105">{{ place(ends[0]) }}</text>
    <text :x="WIDTH / 2" y="105" text-anchor="middle">Joint {{ curve.angular ? 'angle' : 'position' }}</text>
    <text :x="WIDTH" y="105" text-anchor="end">{{ place(ends[1]) }}</text>
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 220px;
  height: 108px;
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

text {
  fill: var(--text-faint);
  font-size: 11px;
}

.need {
  fill: var(--joint);
}

.cap {
  fill: var(--motor);
  paint-order: stroke;
  stroke: var(--panel);
  stroke-width: 3;
}
</style>
