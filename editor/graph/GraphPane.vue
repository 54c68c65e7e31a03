<script setup lang="ts">
import { computed, onMounted, onScopeDispose, useId, useTemplateRef } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import { searchOnDemand } from '../dialogs/search-on-demand.ts';
import SubrigPath from '../subrigs/SubrigPath.vue';
import { onClipboardEvent } from './editing/clipboard.ts';
import EmptyGraph from './EmptyGraph.vue';
import { onFocus, onKey, skipOtherCards } from './gestures/keyboard.ts';
import {
  onContextMenu,
  onDoubleClick,
  onMouseDown,
  onPointerLeave,
  onPointerMove,
  onPress,
} from './gestures/pointer.ts';
import { fetchBalancing } from './layout/balance-on-demand.ts';
import { offersTidying, tidying } from './layout/tidy.ts';
import { picker } from './picker/picker.ts';
import { overlaps } from './scene/box.ts';
import { isBare, restingScene, wholeBounds } from './scene/current.ts';
import { CARD_WIDTH, FRAME_TITLE_HEIGHT, HEADER_HEIGHT, ROW_HEIGHT } from './scene/metrics.ts';
import { isReadable, minimap } from './surface/detail.ts';
import GraphSurface from './surface/GraphSurface.vue';
import MiniMap from './surface/MiniMap.vue';
import { paneElement, seen, zoom } from './surface/view.ts';
import WireHint from './wiring/WireHint.vue';

const PickerPopover = searchOnDemand(() => import('./picker/PickerPopover.vue'));

const SIZES = {
  '--card-width': `${CARD_WIDTH}px`,
  '--header-height': `${HEADER_HEIGHT}px`,
  '--row-height': `${ROW_HEIGHT}px`,
  '--frame-title-height': `${FRAME_TITLE_HEIGHT}px`,
};

const area = useTemplateRef('area');
const helpId = useId();
const zoomText = computed(() => `${Math.round(zoom.value * 100)}%`);
/** A map covers cards, and is worth that only while some card is wholly out of view. */
const needsMap = computed(
  () => minimap.value === 'on' && [...restingScene.value.cards.values()].some((card) => !overlaps(seen.value, card)),
);

const listening = new AbortController();
for (const type of ['cut', 'copy', 'paste'] as const) document.addEventListener(type, onClipboardEvent, listening);
addEventListener('keydown', skipOtherCards, listening);
for (const type of ['pointerdown', 'keydown']) addEventListener(type, fetchBalancing, { once: true, capture: true });

onMounted(() => (paneElement.value = area.value ?? undefined));
onScopeDispose(() => {
  listening.abort();
  paneElement.value = undefined;
});
</script>

<template>
  <div class="graph" :style="SIZES">
    <GraphSurface v-if="paneElement" :container="paneElement" />
    <div
      ref="area"
      class="area"
      :class="{ far: !isReadable }"
      role="application"
      aria-label="Rig graph"
      :aria-describedby="helpId"
      tabindex="0"
      @pointerdown="onPress"
      @pointermove="onPointerMove"
      @pointerleave="onPointerLeave"
      @mousedown="onMouseDown"
      @dblclick="onDoubleClick"
      @contextmenu="onContextMenu"
      @keydown.capture="onKey"
      @focusin="onFocus"
    />
    <p :id="helpId" hidden>
      Shift+A adds a node. The arrow keys go from card to card, and Tab goes through a card's sockets and values. Enter
      on a socket wires it.
    </p>
    <EmptyGraph v-if="isBare" />
    <template v-if="wholeBounds">
      <div class="tools toolbar" role="group" aria-label="Graph tools">
        <CommandButton command="graph.find" />
        <CommandButton v-if="offersTidying" command="graph.tidy" look="primary" :class="{ working: tidying }">
          <span>Tidy<span class="if-wide"> layout</span></span>
        </CommandButton>
        <CommandButton v-else command="graph.tidy" :class="{ working: tidying }" />
        <CommandButton command="graph.fit" />
        <CommandButton command="graph.zoom-reset" class="zoom">{{ zoomText }}</CommandButton>
      </div>
      <div v-if="needsMap" class="map"><MiniMap :bounds="wholeBounds" /></div>
    </template>
    <SubrigPath />
    <WireHint />
    <PickerPopover v-if="picker" :picker="picker" />
  </div>
</template>

<style scoped>
.graph {
  position: relative;
  height: 100%;
  overflow: clip;
  background: var(--canvas);
  contain: strict;
  container-type: inline-size;
}

.area {
  position: absolute;
  inset: 0;
  isolation: isolate;
  touch-action: none;
  user-select: none;
  -webkit-touch-callout: none;
}

.tools,
.map {
  position: absolute;
  bottom: 10px;
}

.tools {
  left: 10px;
}

.map {
  right: 10px;
}

.zoom {
  width: 50px;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}

/* Cards' words would show through. */
.graph :deep(.toolbar) {
  background: var(--panel);
}

/* The toolbar must stop short of the minimap. */
@container (width < 420px) {
  .if-wide {
    display: none;
  }
}

.working {
  animation: pulse 0.6s infinite alternate;
}

@keyframes pulse {
  to {
    opacity: 1;
  }
}
</style>
