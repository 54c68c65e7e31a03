<script setup lang="ts">
// One live value. Being a component of its own, it is all that redraws when the value changes.
import { computed } from 'vue';
import { reading } from '../state/live.ts';
import { formatCount, formatReading } from './format.ts';

const { address, unit = '', counts } = defineProps<{ address: string; unit?: string; counts?: boolean }>();
const shown = computed(() => (counts ? formatCount(reading(address)) : formatReading(reading(address), unit)));
</script>

<template>
  <span class="reading-value" :data-reading="address"
    >{{ shown.text
    }}<span v-if="shown.unit" class="unit">{{ shown.unit.startsWith('°') ? '' : ' ' }}{{ shown.unit }}</span></span
  >
</template>
