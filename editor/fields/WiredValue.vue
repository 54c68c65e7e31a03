<script setup lang="ts">
// In place of a field whose parameter is wired: what the wire carries.
import { splitAddress } from '../../nodes/document/address.ts';
import { reading, useReadings } from '../state/live.ts';
import ReadingValue from './ReadingValue.vue';

const { source } = defineProps<{ source: string; unit: string }>();
useReadings(() => [splitAddress(source).node]);
</script>

<template>
  <span class="wired-value" :title="`Wired from ${source}`">
    <ReadingValue v-if="reading(source) !== undefined" :address="source" :unit="unit" />
    <span v-else class="unit">wired</span>
  </span>
</template>
