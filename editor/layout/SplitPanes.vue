<script setup lang="ts">
// The graph above the inspector, beside the viewport. In a narrow window the viewport goes on top.
import { computed, watch } from 'vue';
import { activePane, inspectorOpen, inspectorTab, solePane } from '../state/panes.ts';
import { sizePreference } from '../state/preference.ts';
import { isNarrow, isPhone } from './media.ts';
import PaneSplitter from './PaneSplitter.vue';

const TALLEST_START_PX = 340;
/** Where each splitter starts, as a share of its parent. */
const START = { beside: 0.53, stacked: 0.4, inspector: Math.max(0.68, 1 - TALLEST_START_PX / innerHeight) };
const SMALLEST = 0.14;
/** A splitter dropped this near an edge puts the pane there away. */
const EDGE = 0.08;

const beside = sizePreference('split-beside', START.beside);
const stacked = sizePreference('split-stacked', START.stacked);
const inspector = sizePreference('split-inspector', START.inspector);

const clamp = (share: number) => Math.min(1 - SMALLEST, Math.max(SMALLEST, share));
const split = computed({
  get: () => clamp((isNarrow.value ? stacked : beside).value),
  set: (share) => ((isNarrow.value ? stacked : beside).value = clamp(share)),
});
const editingShare = computed(() => (isNarrow.value ? 1 - split.value : split.value));

function resetSplit(): void {
  split.value = isNarrow.value ? START.stacked : START.beside;
}

function dropSplit(share: number): void {
  if (share > EDGE && share < 1 - EDGE) return;
  solePane.value = share < EDGE === isNarrow.value ? 'graph' : 'viewport';
  resetSplit();
}

function moveInspector(share: number): void {
  inspectorOpen.value = share < 1 - EDGE;
  inspector.value = inspectorOpen.value ? clamp(share) : START.inspector;
}

watch(isPhone, (phone) => (solePane.value = phone ? 'viewport' : undefined), { immediate: true });
</script>

<template>
  <main class="panes" :class="{ stacked: isNarrow }">
    <div
      v-show="solePane !== 'viewport'"
      class="editing"
      :style="{ flexGrow: editingShare * 100 }"
      @pointerenter="activePane = 'graph'"
      @pointerdown.capture="activePane = 'graph'"
      @focusin="activePane = 'graph'"
    >
      <div class="pane" data-pane :style="{ flexGrow: clamp(inspector) * 100 }"><slot name="graph" /></div>
      <PaneSplitter
        :value="clamp(inspector)"
        orientation="horizontal"
        label="Height of the graph"
        @move="moveInspector"
        @reset="moveInspector(START.inspector)"
      />
      <div
        class="pane"
        :class="{ answering: inspectorTab === 'why' && !isNarrow }"
        data-pane
        :style="inspectorOpen ? { flexGrow: (1 - clamp(inspector)) * 100 } : { flex: 'none' }"
      >
        <slot name="inspector" />
      </div>
    </div>
    <PaneSplitter
      v-if="!solePane"
      :value="split"
      :orientation="isNarrow ? 'horizontal' : 'vertical'"
      label="Between the graph and the viewport"
      @move="split = $event"
      @drop="dropSplit"
      @reset="resetSplit"
    />
    <div
      v-show="solePane !== 'graph'"
      class="pane"
      data-pane
      :style="{ flexGrow: (1 - editingShare) * 100 }"
      @pointerenter="activePane = 'viewport'"
      @pointerdown.capture="activePane = 'viewport'"
      @focusin="activePane = 'viewport'"
    >
      <slot name="viewport" />
    </div>
  </main>
</template>

<style scoped>
.panes,
.editing,
.pane {
  flex: 1 1 0;
  min-width: 0;
  min-height: 0;
}
.panes,
.editing {
  display: flex;
}
.stacked {
  flex-direction: column-reverse;
}
.editing {
  flex-direction: column;
}
.pane {
  position: relative;
  overflow: clip;
  isolation: isolate;
}
/* An answer is read whole, so it borrows from the graph what it lacks. */
.answering {
  min-height: min-content;
}
.answering :deep(.answer) {
  flex-basis: auto;
  max-height: 50vh;
}
</style>
