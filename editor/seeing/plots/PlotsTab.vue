<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import CommandButton from '../../commands/CommandButton.vue';
import { plots } from '../state.ts';
import PlotLane from './PlotLane.vue';
import { incomplete, isReplaying } from './tracks.ts';

const REPLAYING = 'Playing the run again, to find what came before…';
const LOST = 'The rig was edited during this run, so not all of its past is known. Restart to see it all.';

const lacksPast = computed(() => plots.value.some((address) => incomplete.has(address)));
const list = useTemplateRef('list');

watch(plots, async (now, before) => {
  await nextTick();
  if (now.length > before.length) list.value?.lastElementChild?.scrollIntoView({ block: 'nearest' });
});
</script>

<template>
  <div class="plots">
    <div v-if="plots.length > 0" ref="list" class="lanes">
      <PlotLane v-for="address in plots" :key="address" :address />
    </div>
    <div v-else class="drawer-note">
      <p>Click any reading, on a card or in the inspector, to plot it.</p>
      <CommandButton command="plots.energy" look="solid">Plot the energy</CommandButton>
    </div>
    <p v-if="lacksPast" class="past" :class="{ replaying: isReplaying }" role="status">
      {{ isReplaying ? REPLAYING : LOST }}
    </p>
  </div>
</template>

<style scoped>
.plots,
.lanes {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.lanes {
  overflow: hidden auto;
}

.past {
  padding: 2px 12px;
  background: var(--panel);
  color: var(--text-faint);
  font-size: var(--font-small);
}

/* It is soon gone, so the plots do not make room for it. */
.replaying {
  position: absolute;
  bottom: 0;
}
</style>
