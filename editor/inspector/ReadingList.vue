<script setup lang="ts">
import type { NodeView } from '../../nodes/analysis/node-view.ts';
import ReadingValue from '../fields/ReadingValue.vue';
import PlotButton from '../seeing/PlotButton.vue';
import { useReadings } from '../state/live.ts';
import InspectorRow from './InspectorRow.vue';

const { node } = defineProps<{ node: NodeView }>();
useReadings(() => [node.id]);
</script>

<template>
  <div role="group" aria-label="Readings">
    <h2 class="caption">Readings</h2>
    <template v-for="output in node.outputs" :key="output.name">
      <InspectorRow
        v-if="output.reading && (output.applies || output.wired)"
        :socket="output"
        side="outputs"
        has-socket
      >
        <PlotButton :address="`${node.id}.${output.name}`" :label="output.label"
          ><ReadingValue :address="`${node.id}.${output.name}`" :unit="output.unit" :class="output.kind"
        /></PlotButton>
      </InspectorRow>
    </template>
  </div>
</template>

<style scoped>
.vector {
  font-size: var(--font-small);
  font-weight: 500;
}
</style>
