<script setup lang="ts">
// The panel under the picture, for plots, sweeps and the comparison with a game engine.
import { Download, X } from '@lucide/vue';
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import PaneSplitter from '../layout/PaneSplitter.vue';
import { sizePreference } from '../state/preference.ts';
import CompareTab from './compare/CompareTab.vue';
import './drawer.css';
import PlotsTab from './plots/PlotsTab.vue';
import SpanMenu from './plots/SpanMenu.vue';
import { drawer } from './state.ts';
import { saveSweep, sweep } from './sweep/sweep-run.ts';
import SweepTab from './sweep/SweepTab.vue';

const TABS = {
  plots: { title: 'Plots', panel: PlotsTab },
  sweep: { title: 'Sweep', panel: SweepTab },
  compare: { title: 'In a game engine', panel: CompareTab },
};
/** Of the pane's height. */
const [USUAL_SHARE, LEAST_SHARE, MOST_SHARE] = [0.35, 0.15, 0.7];

const share = sizePreference('drawer', USUAL_SHARE);
const height = computed(() => `${100 * Math.min(MOST_SHARE, Math.max(LEAST_SHARE, share.value))}%`);

/** `top` is a share of the pane's height too, from its top. */
function moveTop(top: number): void {
  const element = document.querySelector<HTMLElement>('.drawer')!;
  const [own, pane] = [element.getBoundingClientRect(), element.parentElement!.getBoundingClientRect()];
  share.value = Math.min(MOST_SHARE, Math.max(LEAST_SHARE, (own.bottom - pane.top) / pane.height - top));
}
</script>

<template>
  <PaneSplitter
    :value="1 - share"
    orientation="horizontal"
    label="Height of the plots"
    @move="moveTop"
    @reset="share = USUAL_SHARE"
  />
  <TabsRoot v-model="drawer" class="drawer" :style="{ height }" activation-mode="manual">
    <div class="head">
      <TabsList class="tabs" aria-label="Ways to measure">
        <TabsTrigger v-for="({ title }, tab) in TABS" :key="tab" :value="tab" class="tab">{{ title }}</TabsTrigger>
      </TabsList>
      <SpanMenu v-if="drawer !== 'sweep'" />
      <template v-if="drawer === 'plots'">
        <CommandButton command="plots.energy" />
        <CommandButton command="plots.save" />
      </template>
      <button
        v-else-if="drawer === 'sweep'"
        type="button"
        class="button quiet icon"
        aria-label="Save the sweep as CSV"
        title="Save the sweep as CSV"
        :disabled="!sweep?.done"
        @click="saveSweep"
      >
        <Download />
      </button>
      <button
        type="button"
        class="button quiet icon"
        aria-label="Close the drawer"
        title="Close"
        @click="drawer = undefined"
      >
        <X />
      </button>
    </div>
    <TabsContent v-for="({ panel }, tab) in TABS" :key="tab" :value="tab" class="panel">
      <component :is="panel" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.drawer {
  display: flex;
  flex: none;
  flex-direction: column;
  background: var(--panel);
}

.head {
  display: flex;
  flex: none;
  gap: 2px;
  align-items: center;
  padding: 0 6px 0 2px;
  border-bottom: 1px solid var(--border);
}

.tabs {
  display: flex;
  flex: 1;
  min-width: 0;
  overflow: auto hidden;
}

.tab {
  height: calc(var(--control-height) + 4px);
  padding: 0 10px;
  color: var(--text-faint);
  font-weight: 500;
  white-space: nowrap;
}

.tab:hover,
.tab[aria-selected='true'] {
  color: var(--text);
}

.tab[aria-selected='true'] {
  box-shadow: inset 0 -2px var(--accent);
}

.panel:not([hidden]) {
  display: flex;
  flex: 1;
  min-height: 0;
}

@container viewport (width < 480px) {
  .panel:not([hidden]) {
    flex-direction: column;
    overflow-y: auto;
  }
}
</style>
