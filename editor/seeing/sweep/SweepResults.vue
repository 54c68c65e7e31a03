<script setup lang="ts">
import { computed, ref } from 'vue';
import { formatReading, formatSetting, inWords } from '../../fields/format.ts';
import { withLabels } from '../../state/resolved.ts';
import { scene } from '../../viewport/subjects.ts';
import LineChart from '../chart/LineChart.vue';
import type { Range } from '../chart/scale.ts';
import { valueOf } from './choices.ts';
import { isStale, isSweeping, sweep, takeValue } from './sweep-run.ts';
import { findParameter } from './sweep-setup.ts';

type Row = readonly [value: number, result: number];

const LINES = [{ label: 'Result', color: '--body' }];

const pointedAt = ref<number>();
const results = computed(() => (sweep.value?.rows ?? []).filter((row): row is Row => row[1] !== null));
const present = computed(() => {
  const parameter = findParameter(sweep.value?.parameter);
  return parameter && valueOf(parameter);
});
const along = computed((): Range => {
  const [[first], [last]] = [sweep.value!.rows[0], sweep.value!.rows.at(-1)!];
  const margin = 0.03 * (last - first) || 1;
  return [first - margin, last + margin];
});

const best = (score: (row: Row) => number): Row | undefined =>
  results.value.reduce((a, b) => (score(b) > score(a) ? b : a), results.value[0]);
const nearest = (value: number) => best((row) => -Math.abs(row[0] - value));

function describe(row: Row | undefined): string {
  if (!row) return '';
  const { parameter, unit } = sweep.value!;
  return `${inWords(formatReading(row[1], unit))} at ${inWords(formatSetting(row[0], parameter.unit))}`;
}

const caption = computed(() => {
  if (pointedAt.value !== undefined) return describe(nearest(pointedAt.value));
  return results.value.length > 0 ? `Highest: ${describe(best((row) => row[1]))}` : '';
});

/** What most needs saying, and whether that is a warning. */
const status = computed((): [string, boolean?] => {
  const { rows, done, actions, fault } = sweep.value!;
  const blanks = done - results.value.length;
  if (isSweeping.value) return [`${done} of ${rows.length} runs`];
  if (isStale.value) return ['The rig has changed since this sweep.', true];
  if (fault) return [withLabels(fault), true];
  if (done < rows.length) return [`Cancelled after ${done} of ${rows.length} runs.`];
  if (blanks > 0) return [`${blanks} of ${rows.length} runs gave no result.`, true];
  const isFlat = results.value.every(([, result]) => result === results.value[0][1]);
  if (isFlat && actions === 0 && scene.value?.controls.length)
    return ['No keys were pressed. Play the rig once, then sweep again.', true];
  return [`${actions ? 'Input replayed. ' : ''}Click a point to use it.`];
});

function take(row: Row | undefined): void {
  if (row) takeValue(row[0]);
}

const takeNext = () => take(results.value.find(([value]) => value > (present.value ?? -Infinity)));
const takePrevious = () => take(results.value.findLast(([value]) => value < (present.value ?? Infinity)));
</script>

<template>
  <p v-if="!sweep" class="drawer-note">
    Runs the rig once for each value, with the keys and drags of the present run, and plots the results.
  </p>
  <div v-else class="drawer-results">
    <p class="heading">
      <span class="truncated" :title="`${sweep.names.result}, against ${sweep.names.varied}`">{{
        sweep.names.result
      }}</span>
      <b data-sweep-caption>{{ caption }}</b>
    </p>
    <div
      class="points"
      role="slider"
      tabindex="0"
      :aria-label="sweep.names.varied"
      :aria-valuemin="sweep.rows[0][0]"
      :aria-valuemax="sweep.rows.at(-1)![0]"
      :aria-valuenow="present ?? sweep.rows[0][0]"
      :aria-valuetext="present === undefined ? undefined : describe(nearest(present))"
      @keydown.right.prevent.stop="takeNext"
      @keydown.left.prevent.stop="takePrevious"
    >
      <LineChart
        :name="`${sweep.names.result}, against ${sweep.names.varied}`"
        :rows="sweep.rows"
        :lines="LINES"
        :unit="sweep.unit"
        :along-unit="sweep.parameter.unit"
        :along
        :cursor="present"
        look="points"
        @point="pointedAt = $event"
        @pick="take(nearest($event))"
      />
    </div>
    <p class="status" :class="{ warning: status[1] }">
      <progress v-if="isSweeping" aria-label="Runs done" :value="sweep.done" :max="sweep.rows.length" />
      <span role="status" :aria-busy="isSweeping">{{ status[0] }}</span>
    </p>
  </div>
</template>

<style scoped>
.heading,
.status {
  display: flex;
  gap: 10px;
  align-items: center;
  justify-content: space-between;
  padding: 4px 12px;
  color: var(--text-soft);
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}

.heading b {
  color: var(--text);
  font-weight: 600;
  white-space: nowrap;
}

.points {
  display: flex;
  flex: 1;
  min-height: 0;
}

.status {
  padding-top: 0;
  color: var(--text-faint);
}

.warning {
  color: var(--warning);
}

progress {
  flex: 1;
  accent-color: var(--accent);
}
</style>
