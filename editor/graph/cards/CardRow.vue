<script setup lang="ts">
import { computed } from 'vue';
import { ownerOf } from '../../../nodes/document/address.ts';
import ParamField from '../../fields/ParamField.vue';
import ReadingValue from '../../fields/ReadingValue.vue';
import PlotButton from '../../seeing/PlotButton.vue';
import { plots } from '../../seeing/state.ts';
import { faces } from '../scene/current.ts';
import type { Row } from '../scene/face.ts';
import { addByClick, addsByClick } from '../wiring/add-node.ts';
import CheckVerdict from './CheckVerdict.vue';
import LoadBar from './LoadBar.vue';
import { valueText } from './value-text.ts';

/** A label this short always fits on one line. Leaving it unclipped makes a pan cheaper for the browser. */
const SHORT_LABEL = 10;
/** A longer unit, such as N·m·s/rad, would leave no room for its number. */
const SHORT_UNIT = 6;

const { node, row, dormant } = defineProps<{ node: string; row: Row; dormant: boolean }>();

const shown = computed(() => (dormant && row.input ? valueText(row.input) : undefined));

const reading = computed(() => {
  const { output, socket } = row;
  return output?.reading && socket ? { address: socket.address, unit: output.unit, counts: output.counts } : undefined;
});

const isVerdict = computed(() => row.key === 'out passed' && faces.value.get(node)?.view.type?.type === 'check');

/** Where a wire comes from, so that it need not be traced. A trigger's own “no” would pass for the node's state. */
const origin = computed(() => {
  if (!row.input?.link && !row.input?.trigger) return undefined;
  const { sources, kind, wired, none } = row.input;
  if (sources.length === 0) return kind === 'body' && !wired ? (none ?? 'world') : undefined;
  return sources.length > 1 ? `${sources.length} wires` : faces.value.get(ownerOf(sources[0]))?.title;
});
</script>

<template>
  <div
    class="row"
    :data-card-row="row.input?.name ?? row.output?.name"
    :class="{ output: row.socket?.side === 'out', vector: /vector|choices/.test(row.input?.kind ?? '') }"
  >
    <span class="label" :class="{ long: row.label.length > SHORT_LABEL }" :title="(row.input ?? row.output)?.help">{{
      isVerdict ? 'Result' : row.label
    }}</span>
    <button
      v-if="row.socket && addsByClick(row.socket)"
      type="button"
      class="add"
      :aria-label="`Add ${row.socket.kind}`"
      @click="addByClick(row.socket)"
    >
      + Add
    </button>
    <LoadBar v-else-if="row.input?.kind === 'breakage' && origin" :node="node" />
    <span v-else-if="origin" class="origin" :class="{ truncated: origin.length > SHORT_LABEL }">{{ origin }}</span>
    <div v-else-if="row.input && !row.input.link" class="value" :class="{ roomy: row.input.unit.length > SHORT_UNIT }">
      <span v-if="shown" class="field dormant"
        >{{ shown.text }}<span class="unit">{{ shown.unit }}</span></span
      >
      <ParamField v-else :node="node" :name="row.input.name" />
    </div>
    <CheckVerdict v-else-if="isVerdict" :node="node" />
    <template v-else-if="reading">
      <ReadingValue v-if="dormant && !plots.includes(reading.address)" v-bind="reading" />
      <PlotButton v-else :address="reading.address" :label="row.label"><ReadingValue v-bind="reading" /></PlotButton>
    </template>
  </div>
</template>

<style scoped>
.row {
  display: flex;
  gap: 6px;
  align-items: center;
  justify-content: space-between;
  height: var(--row-height);
  padding: 0 10px 0 13px;
}

.label {
  white-space: nowrap;
  color: var(--text-soft);
}

/* Two lines fit in a row, as in the inspector. */
.label.long {
  display: -webkit-box;
  min-width: 0;
  overflow: hidden;
  line-height: 14px;
  white-space: normal;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.output {
  padding-right: 14px;
}

.row:not(.output) + .output {
  box-shadow: inset 0 1px var(--border);
}

.value {
  flex: 0 0 96px;
  min-width: 0;
  text-align: right;
}

/* A field gives up a little room before its label has to wrap. */
.long + .value:not(.roomy) {
  flex: 1 0 76px;
  max-width: 96px;
}

.vector .long + .value:not(.roomy) {
  flex-basis: 110px;
  max-width: 128px;
}

.value.roomy {
  flex: 0 1 126px;
}

.vector .value {
  flex: 0 1 128px;
  font-size: 12px;
}

/* The numbers of a skewed direction share their field with a button. */
.vector .value:has(.segments .crowded) {
  flex-basis: 137px;
  margin-left: -3px;
}

/* A card is narrow, so a long number borrows room from a short one. */
.vector :deep(.parts) {
  display: flex;
}

.vector :deep(.number-field) {
  flex: 1 1 auto;
}

.vector :deep(input) {
  min-width: 14px;
  field-sizing: content;
}

.origin {
  flex: 1 1 0;
  padding-right: 4px;
  color: var(--text-faint);
  text-align: right;
  white-space: nowrap;
}

.add {
  height: 24px;
  padding: 0 5px;
  border-radius: 5px;
  color: var(--text-faint);
  font-size: 12px;
}

.add:hover {
  background: var(--hover);
  color: var(--text);
}

.dormant {
  justify-content: flex-end;
  gap: 3px;
  padding: 0 7px;
  white-space: nowrap;
}
</style>
