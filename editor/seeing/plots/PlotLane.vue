<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { thresholdsOf } from '../../../nodes/readings/thresholds.ts';
import { formatReading, inWords } from '../../fields/format.ts';
import { cursor, seek } from '../../simulation/run.ts';
import { hover, reveal } from '../../state/selection.ts';
import { runRig } from '../../subrigs/run-rig.ts';
import { scene } from '../../viewport/subjects.ts';
import LineChart from '../chart/LineChart.vue';
import { setPlotted } from '../state.ts';
import { viewChannel } from './channel-view.ts';
import { pointedAt, readAt, timeWindow } from './time-window.ts';
import { trackOf } from './tracks.ts';

const { address } = defineProps<{ address: string }>();

const view = computed(() => viewChannel(address));
const name = computed(() => `${view.value.subject}: ${view.value.label}`);
const hidden = shallowRef<ReadonlySet<number>>(new Set());
const rows = computed(() => trackOf(address).between(...timeWindow.value));
const thresholds = computed(() =>
  scene.value && view.value.node ? thresholdsOf(analyze(runRig.value), scene.value, address) : [],
);
const values = computed(() => {
  const sample = trackOf(address).at(readAt.value);
  return view.value.lines.map((_, line) => {
    const value = sample?.[line + 1];
    return inWords(formatReading(view.value.isFlag && value !== undefined ? value > 0 : value, view.value.unit));
  });
});

function toggleLine(line: number): void {
  const lines = new Set(hidden.value);
  if (!lines.delete(line)) lines.add(line);
  hidden.value = lines;
}
</script>

<template>
  <div class="lane" role="group" :aria-label="name" :style="{ '--lines': view.lines.length }">
    <div class="key" @pointerenter="hover(view.node ? [view.node] : [])" @pointerleave="hover([])">
      <div class="heading">
        <button
          v-if="view.node"
          type="button"
          class="truncated"
          :title="`Select ${view.subject}`"
          @click="reveal(view.node)"
        >
          {{ view.subject }}
        </button>
        <span v-else class="truncated">{{ view.subject }}</span>
        <span v-if="view.lines.length !== 1" class="truncated what">{{ view.label }}</span>
        <button
          type="button"
          class="remove"
          :aria-label="`Remove the plot of ${name}`"
          title="Remove the plot"
          @click="setPlotted(address, false)"
        >
          <X />
        </button>
      </div>
      <component
        :is="view.lines.length > 1 ? 'button' : 'div'"
        v-for="({ label, color }, line) in view.lines"
        :key="line"
        class="line-key"
        :style="{ '--color': `var(${color})` }"
        v-bind="
          view.lines.length > 1 && {
            type: 'button',
            'aria-pressed': !hidden.has(line),
            title: 'Show or hide this line',
          }
        "
        @click="view.lines.length > 1 && toggleLine(line)"
      >
        <span class="truncated">{{ label }}</span> <b>{{ values[line] }}</b>
      </component>
    </div>
    <p v-if="view.trouble" class="drawer-note">{{ view.trouble }}</p>
    <LineChart
      v-else
      :name="`Plot of ${name}`"
      :rows
      :lines="view.lines"
      :hidden
      :unit="view.unit"
      along-unit="s"
      :along="timeWindow"
      :thresholds
      :cursor
      :look="view.isFlag ? 'flag' : undefined"
      @point="pointedAt = $event"
      @drag="seek"
    />
  </div>
</template>

<style scoped>
.lane {
  display: flex;
  flex: 1 0 max(84px, 30px + var(--lines) * 18px);
}

.lane + .lane {
  border-top: 1px solid var(--border);
}

.key {
  flex: 0 0 min(168px, 36%);
  min-width: 0;
  padding: 3px 0 0 12px;
}

.heading {
  display: flex;
  gap: 6px;
  align-items: center;
  height: 24px;
  font-weight: 600;
}

.what {
  color: var(--text-soft);
  font-weight: 400;
}

.remove {
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  margin: 0 -5px 0 auto;
  border-radius: var(--radius);
  color: var(--text-faint);
}

.remove:hover {
  background: var(--hover);
  color: var(--text);
}

.remove svg {
  width: 13px;
  height: 13px;
}
</style>
