<script setup lang="ts">
import { Square } from '@lucide/vue';
import { computed } from 'vue';
import { WORST_GAP } from '../../../nodes/readings/channels.ts';
import { MOST_SUBSTEPS, type ClassroomSolver } from '../../../nodes/readings/classroom.ts';
import type { Threshold } from '../../../nodes/readings/thresholds.ts';
import FlagField from '../../fields/FlagField.vue';
import NumberField from '../../fields/NumberField.vue';
import { cursor, milestones, seek } from '../../simulation/run.ts';
import LineChart from '../chart/LineChart.vue';
import { rowsByTime } from '../plots/table.ts';
import { pointedAt, readAt, timeWindow } from '../plots/time-window.ts';
import { trackOf } from '../plots/tracks.ts';
import { compared, rivals } from '../state.ts';
import { cancelSearch, findings, isSearching, searchSubsteps } from './search.ts';
import { ownSolver, SOLVERS, spellGap, tolerance, twins } from './twins.ts';

const CLASSROOM = ['soft', 'baumgarte'] as const;
const COUNT = { min: 1, max: MOST_SUBSTEPS, integer: true };

const set = (changes: Partial<typeof rivals.value>) => (rivals.value = { ...rivals.value, ...changes });

const lines = computed(() => [ownSolver.value, ...compared.value.map((solver) => SOLVERS[solver])]);
const tracks = computed(() => [trackOf(WORST_GAP), ...compared.value.map((solver) => twins.get(solver)?.track)]);
const rows = computed(() =>
  rowsByTime(tracks.value.map((track) => ({ samples: track?.between(...timeWindow.value) ?? [], width: 1 }))),
);
const gaps = computed(() => tracks.value.map((track) => spellGap(track?.at(readAt.value)?.[1])));
const thresholds = computed((): Threshold[] => [{ family: 'limit', label: 'Allowed', value: tolerance.value }]);
const wasEdited = computed(() => milestones.value.some(({ kind }) => kind === 'edit'));

/** `needed` is a number of substeps that can be taken with a click. */
function verdictOn(solver: ClassroomSolver): { text: string; help?: string; needed?: number } | undefined {
  const finding = findings.get(solver);
  if (!finding) return undefined;
  if ('trying' in finding) return { text: `trying ${finding.trying}…` };
  if ('gapLeft' in finding) {
    const harm = finding.gapLeft > tolerance.value ? `leave ${spellGap(finding.gapLeft)}` : 'break it';
    const help = 'No number of substeps was enough. Make the lightest bodies heavier, or allow a wider gap.';
    return { text: `even ${MOST_SUBSTEPS} ${harm}`, help };
  }
  const { needed, seconds } = finding;
  const help = `With ${needed} substeps, the gaps stayed as small as allowed for ${seconds} s. Click to use that many.`;
  return { text: `needs ${needed} ${needed === 1 ? 'substep' : 'substeps'}`, help, needed };
}

const verdicts = computed(() => ({ soft: verdictOn('soft'), baumgarte: verdictOn('baumgarte') }));
</script>

<template>
  <div class="drawer-form">
    <template v-for="solver in CLASSROOM" :key="solver">
      <span class="label">{{ SOLVERS[solver].label }}</span>
      <div class="solver">
        <FlagField :label="SOLVERS[solver].label" :value="rivals[solver]" @change="set({ [solver]: $event })" />
        <span role="status" :title="verdicts[solver]?.help">
          <button
            v-if="verdicts[solver]?.needed"
            type="button"
            class="needed"
            @click="set({ substeps: verdicts[solver].needed })"
          >
            {{ verdicts[solver].text }}
          </button>
          <template v-else>{{ verdicts[solver]?.text }}</template>
        </span>
      </div>
    </template>
    <span class="label" title="Each substep begins from the impulses of the one before">Warm start</span>
    <div class="solver">
      <FlagField label="Warm start" :value="rivals.warmStart" @change="set({ warmStart: $event })" />
    </div>
    <span class="label" title="How many parts each step is cut into">Substeps</span>
    <NumberField label="Substeps" :value="rivals.substeps" :bounds="COUNT" @change="set({ substeps: $event! })" />
    <span />
    <span class="label" title="How many passes are made over the joints in each substep">Iterations</span>
    <NumberField label="Iterations" :value="rivals.iterations" :bounds="COUNT" @change="set({ iterations: $event! })" />
    <span />
    <span class="label" title="The widest gap that you will put up with">Allowed gap</span>
    <NumberField
      label="Allowed gap"
      :value="1000 * tolerance"
      unit="mm"
      :bounds="{ above: 0 }"
      @change="tolerance = $event! / 1000"
    />
    <button
      type="button"
      class="button find"
      :class="{ primary: !isSearching }"
      title="Find how many substeps keep the gaps this small"
      :disabled="compared.length === 0"
      @click="isSearching ? cancelSearch() : searchSubsteps()"
    >
      <Square v-if="isSearching" />{{ isSearching ? 'Cancel' : 'Find substeps' }}
    </button>
  </div>
  <div class="drawer-results">
    <div class="keys" role="group" aria-label="Widest gap">
      <span>Widest gap</span>
      <span
        v-for="({ label, color }, line) in lines"
        :key="label"
        class="line-key"
        :style="{ '--color': `var(${color})` }"
        :title="label"
      >
        <span class="visually-hidden">{{ label }}</span> <b>{{ gaps[line] }}</b>
      </span>
    </div>
    <LineChart
      name="The widest gap of any joint, under each solver"
      :rows
      :lines
      unit="m"
      along-unit="s"
      :along="timeWindow"
      :thresholds
      :cursor
      @point="pointedAt = $event"
      @drag="seek"
    />
    <p v-if="wasEdited" class="keys unlike" role="status">Edited in mid-run: Replay to compare fairly.</p>
  </div>
</template>

<style scoped>
.drawer-form {
  grid-template-columns: auto minmax(0, 1fr) 100px;
}

.solver {
  display: flex;
  grid-column: span 2;
  gap: 8px;
  align-items: center;
  font-size: 12px;
  color: var(--text-soft);
}

.solver :deep(.flag-field) {
  flex: none;
}

.needed {
  color: var(--accent-text);
  font-weight: 600;
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}

.find {
  height: var(--field-height);
  padding: 0;
}

.keys {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  padding: 4px 12px;
  color: var(--text-soft);
  font-size: 12px;
}

.unlike {
  padding-top: 0;
  color: var(--warning);
}

.keys .line-key {
  position: relative;
  width: auto;
}
</style>
