<script setup lang="ts">
import { ChartLine } from '@lucide/vue';
import type { NodeView } from '../../nodes/analysis/node-view.ts';
import ReadingValue from '../fields/ReadingValue.vue';
import PlotButton from '../seeing/PlotButton.vue';
import { plots, setPlotted } from '../seeing/state.ts';
import { useReadings } from '../state/live.ts';
import InspectorRow from './InspectorRow.vue';
import { readingsOf } from './reading-order.ts';

const { node } = defineProps<{ node: NodeView }>();
useReadings(() => [node.id]);

function plotEntry(address: string) {
  const checked = () => plots.value.includes(address);
  return { title: 'Plot', icon: ChartLine, checked, run: () => setPlotted(address, !checked()) };
}
</script>

<template>
  <div role="group" aria-label="Readings">
    <h2 class="caption">Readings</h2>
    <InspectorRow
      v-for="output in readingsOf(node)"
      :key="output.name"
      :socket="output"
      side="outputs"
      has-socket
      :plot="plotEntry(`${node.id}.${output.name}`)"
    >
      <PlotButton :address="`${node.id}.${output.name}`" :label="output.label"
        ><ReadingValue
          :address="`${node.id}.${output.name}`"
          :unit="output.unit"
          :counts="output.counts"
          :class="output.kind"
      /></PlotButton>
    </InspectorRow>
  </div>
</template>

<style scoped>
.vector {
  font-size: var(--font-small);
  font-weight: 500;
}
</style>
