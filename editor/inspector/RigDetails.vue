<script setup lang="ts">
import { setDetails } from '../../nodes/document/presentation.ts';
import TextField from '../fields/TextField.vue';
import { edit, rig } from '../state/document.ts';

function describe(description: string): void {
  edit('Describe the rig', (current) => setDetails(current, { description }));
}
</script>

<template>
  <div class="section" role="group" aria-label="About">
    <h2 class="caption">About</h2>
    <TextField
      :value="rig.description ?? ''"
      label="Description"
      blank="What it is, and what to try"
      multiline
      @change="describe"
    />
  </div>
</template>

<style scoped>
.text-field {
  width: calc(100% - 18px);
  margin: 2px 0 0 18px;
  color: var(--text-soft);
}
</style>
