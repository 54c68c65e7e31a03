<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import { rigTitle } from '../files/origin.ts';
import { entered, wholeRig } from '../state/document.ts';
import { leave } from './actions.ts';

const titles = computed(() => [
  rigTitle.value,
  ...entered.value.map((name) => wholeRig.value.subrigs?.get(name)?.name ?? name),
]);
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
      <span v-else class="here truncated" aria-current="location">{{ title }}</span>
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
  padding: 0 6px;
  font-weight: 600;
}
.hint {
  flex-shrink: 100;
  padding: 0 6px;
  color: var(--text-soft);
  font-size: var(--font-small);
}
</style>
