<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { setDetails } from '../../nodes/document/presentation.ts';
import CommandButton from '../commands/CommandButton.vue';
import TextField from '../fields/TextField.vue';
import { rigTitle } from '../files/origin.ts';
import { edit, entered, wholeRig } from '../state/document.ts';
import { leave } from './actions.ts';

const titles = computed(() => [
  rigTitle.value,
  ...entered.value.map((name) => wholeRig.value.subrigs?.get(name)?.name ?? name),
]);

const rename = (name: string) => edit('Rename the sub-rig', (subrig) => setDetails(subrig, { name }));
</script>

<template>
  <nav v-if="entered.length > 0" class="path toolbar" aria-label="Sub-rig path">
    <template v-for="(title, depth) in titles" :key="depth">
      <template v-if="depth < entered.length">
        <button type="button" class="button quiet" @click="leave(depth)">
          <span class="truncated">{{ title }}</span>
        </button>
        <ChevronRight class="step" />
      </template>
      <TextField
        v-else
        :key="entered.at(-1)"
        class="here"
        :value="title"
        label="Name of the sub-rig"
        @change="rename"
      />
    </template>
    <span class="hint truncated">Every copy follows</span>
    <CommandButton command="subrig.leave" />
  </nav>
</template>

<style scoped>
.path {
  position: absolute;
  top: 10px;
  left: 10px;
  max-width: calc(100% - 20px);
  border-color: var(--body);
}
.button {
  min-width: 0;
  flex-shrink: 1;
}
.step {
  flex: none;
  color: var(--text-faint);
}
.here {
  width: 130px;
  font-weight: 600;
}
.hint {
  flex-shrink: 100;
  padding: 0 6px;
  color: var(--text-soft);
  font-size: var(--font-small);
}
</style>
