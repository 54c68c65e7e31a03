<script setup lang="ts">
import { GraduationCap, X } from '@lucide/vue';
import { computed } from 'vue';
import { lessons, openExample } from '../files/examples.ts';
import { origin, unsaved } from '../files/origin.ts';
import { replacements } from '../state/document.ts';
import { invitation } from './state.ts';

/** Only over the example that a visit starts with, and only until work on it begins. */
const isShown = computed(
  () => invitation.value === 'open' && replacements.value === 1 && origin.value.isExample && !unsaved.value,
);
</script>

<template>
  <div v-if="isShown" class="invitation toolbar" role="group" aria-label="Invitation">
    <GraduationCap />
    <span>New to joints?</span>
    <button type="button" class="button" @click="openExample(lessons[0])">Start lesson 1</button>
    <button type="button" class="button quiet icon" aria-label="Not now" @click="invitation = 'closed'"><X /></button>
  </div>
</template>

<style scoped>
.invitation {
  position: absolute;
  z-index: 5;
  right: 10px;
  bottom: 10px;
  padding-left: 10px;
}
.invitation > svg {
  color: var(--accent-text);
}
span {
  margin: 0 8px 0 6px;
}
</style>
