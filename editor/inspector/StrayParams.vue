<script setup lang="ts">
// Values in the file that this release has no use for. They are saved again unless they are removed here.
import { X } from '@lucide/vue';
import { computed } from 'vue';
import type { NodeView } from '../../nodes/analysis/node-view.ts';
import { setParams } from '../../nodes/document/edits.ts';
import { findName, quote } from '../../nodes/values/names.ts';
import { editSubject } from './subject.ts';

const { node } = defineProps<{ node: NodeView }>();

const strays = computed(() =>
  Object.entries(node.node.params).filter(([key]) => {
    const name = findName(key, node.type?.inputs ?? {});
    return !node.inputs.some((input) => input.name === name && !input.link);
  }),
);

function remove(key: string): void {
  editSubject(`Remove ${key}`, (rig, ids) => setParams(rig, ids, { [key]: undefined }));
}
</script>

<template>
  <div v-if="strays.length > 0" class="section" role="group" aria-label="Not understood">
    <h2 class="caption">Not understood</h2>
    <div v-for="[key, value] in strays.slice(0, 50)" :key="key" class="stray">
      <span class="truncated">{{ key }}</span>
      <span class="truncated unit">{{ quote(value) }}</span>
      <button type="button" class="button quiet icon" title="Remove" :aria-label="`Remove ${key}`" @click="remove(key)">
        <X />
      </button>
    </div>
  </div>
</template>

<style scoped>
.stray {
  --control-height: var(--field-height);
  display: grid;
  grid-template-columns: 1fr 1fr auto;
  align-items: center;
  padding-left: 18px;
}
.unit {
  text-align: right;
}
</style>
