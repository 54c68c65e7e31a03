<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import MenuButton from '../../commands/MenuButton.vue';
import { span, SPANS } from './time-window.ts';

const titleOf = (seconds: number) => (seconds < Infinity ? `${seconds} s` : 'Whole run');
const ENTRIES = SPANS.map((seconds) => ({
  title: titleOf(seconds),
  checked: () => span.value === seconds,
  run: () => (span.value = seconds),
}));
</script>

<template>
  <MenuButton :entries="ENTRIES" :aria-label="`Time shown: ${titleOf(span)}`" title="Time shown">
    {{ titleOf(span) }} <ChevronDown />
  </MenuButton>
</template>
