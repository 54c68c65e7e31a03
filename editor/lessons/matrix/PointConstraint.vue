<script setup lang="ts">
import { computed, onScopeDispose, shallowRef, watch } from 'vue';
import type { PointConstraint } from '../../../nodes/lessons/point-constraint.ts';
import { stopWatching, watchRun } from '../../simulation/run.ts';

const { joint } = defineProps<{ joint: string }>();
const latest = shallowRef<{ constraint?: PointConstraint }>();

watch(
  () => joint,
  () => watchRun('matrix', { joint }, (data) => (latest.value = data)),
  { immediate: true },
);
onScopeDispose(() => stopWatching('matrix'));

/** With the same decimals throughout, as many as give the largest about three figures. */
function figures(values: readonly number[], mostDecimals: number): string[] {
  const largest = Math.max(...values.map(Math.abs));
  const decimals = Math.min(mostDecimals, Math.max(0, 2 - Math.floor(Math.log10(largest))));
  return values.map((value) =>
    value
      .toFixed(decimals)
      .replace(/^-(?=[0.]*$)/, '')
      .replace('-', '−'),
  );
}

const shown = computed(() => {
  const constraint = latest.value?.constraint;
  if (!constraint) return undefined;
  const millimetres = constraint.error.map((part) => 1000 * part);
  return {
    matrices: [
      { name: 'K', unit: '1/kg', cells: figures(constraint.response.flat(), 5) },
      { name: 'Effective mass K⁻¹', unit: 'kg', cells: figures(constraint.effectiveMass.flat(), 5) },
    ],
    vectors: [
      { name: 'Error C', unit: 'mm', cells: figures(millimetres, 3) },
      { name: 'Impulse λ', unit: 'N·s', cells: figures(constraint.impulse, 3) },
    ],
  };
});
</script>

<template>
  <div class="constraint" role="group" aria-label="The point constraint">
    <template v-if="shown">
      <div v-for="{ name, unit, cells } in shown.matrices" :key="name" role="group" :aria-label="name">
        <p>
          {{ name }} <span class="unit">{{ unit }}</span>
        </p>
        <div class="cells matrix">
          <span v-for="(cell, index) in cells" :key="index" :class="{ diagonal: index % 4 === 0 }">{{ cell }}</span>
        </div>
      </div>
      <div class="vector cells unit" aria-hidden="true"><span /><span>x</span><span>y</span><span>z</span></div>
      <div
        v-for="{ name, unit, cells } in shown.vectors"
        :key="name"
        class="vector cells"
        role="group"
        :aria-label="name"
      >
        <p>
          {{ name }} <span class="unit">{{ unit }}</span>
        </p>
        <span v-for="(cell, index) in cells" :key="index">{{ cell }}</span>
      </div>
    </template>
    <p v-else-if="latest" class="vector lesson-note">
      The matrix needs “{{ joint }}” to be a running ball, hinge, universal or weld.
    </p>
  </div>
</template>

<style scoped>
.constraint {
  display: grid;
  flex: none;
  grid-template-columns: 1fr 1fr;
  gap: 2px 8px;
  padding: 8px;
  border-radius: var(--radius-large);
  background: var(--field);
  font-size: var(--font-small);
  font-variant-numeric: tabular-nums;
}
p {
  font-weight: 550;
  text-align: left;
}
p:not(.lesson-note),
.cells {
  white-space: nowrap;
}
.cells {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  text-align: right;
}
.matrix {
  margin-top: 3px;
  padding: 0 4px 0 2px;
  border: solid var(--text-faint);
  border-width: 0 1.5px;
  border-radius: 5px;
  color: var(--text-faint);
}
.diagonal {
  color: var(--accent-text);
  font-weight: 600;
}
.vector {
  grid-column: 1 / -1;
  grid-template-columns: 2fr repeat(3, minmax(0, 1fr));
}
</style>
