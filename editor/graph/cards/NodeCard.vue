<script setup lang="ts">
import { computed, useTemplateRef, watchEffect } from 'vue';
import { setLabel } from '../../../nodes/document/edits.ts';
import { edit } from '../../state/document.ts';
import { problemsByNode } from '../../state/problems.ts';
import { hovered, selection } from '../../state/selection.ts';
import { swatches } from '../../viewport/body-colors.ts';
import { stalled } from '../../why/stalls.ts';
import { isItem, renaming, useWantedFocus } from '../editing/focus.ts';
import { leadItem } from '../editing/selected.ts';
import { isSmallRig } from '../scene/current.ts';
import type { Face } from '../scene/face.ts';
import { canBeWired } from '../wiring/can-be-wired.ts';
import CardProblem from './CardProblem.vue';
import CardRow from './CardRow.vue';
import CardSocket from './CardSocket.vue';
import { holdWords } from './hold-words.ts';
import InlineText from './InlineText.vue';
import OfferRow from './OfferRow.vue';
import { stopped } from './stopped.ts';

const { id, face, holder } = defineProps<{ id: string; face: Face; holder: HTMLElement }>();
useWantedFocus('nodes', id, useTemplateRef('card'));

// Each is computed apart, so that a change elsewhere in the selection redraws nothing here.
const isSelected = computed(() => selection.value.has(id));
const isHovered = computed(() => hovered.value.has(id));
const isLead = computed(() => isItem(leadItem.value, 'nodes', id));
const isRenaming = computed(() => isItem(renaming.value, 'nodes', id));
/** Fields, buttons and sockets are most of a card's cost, so in a large rig it has spare ones only while it is in use. */
const isDormant = computed(() => !isSmallRig.value && !isHovered.value && !isLead.value);
const isStalled = computed(() => stalled.value.includes(id));
const state = computed(() => stopped.value.get(id) ?? holdWords(face.view));
const longestWord = computed(() => face.title.split(/[\s-]/).reduce((most, { length }) => Math.max(most, length), 1));
const swatch = computed(() => swatches.value.get(id));
const problems = computed(() => problemsByNode.value.get(id));
const problem = computed(() => problems.value?.find(({ severity }) => severity === 'error') ?? problems.value?.[0]);

watchEffect(() => {
  const layer = isSelected.value ? 4 : problem.value ? 3 : 2;
  holder.style.setProperty('z-index', `${isHovered.value && problem.value ? 5 : layer}`);
});

function rename(label: string): void {
  edit('Rename', (rig) => setLabel(rig, id, label === id ? '' : label));
}
</script>

<template>
  <div
    ref="card"
    class="card"
    :class="[
      problem?.severity,
      { selected: isSelected, hovered: isHovered, muted: face.muted, collapsed: face.rows.length === 0 },
    ]"
    :style="{ '--tint': `var(--${face.tint})`, height: `${face.height}px` }"
    :data-node="id"
    role="group"
    aria-roledescription="node"
    :aria-label="`${face.title}, ${face.typeLabel}${face.muted ? ', muted' : ''}`"
    :aria-current="isSelected || undefined"
    :tabindex="isLead ? 0 : -1"
  >
    <div class="header">
      <InlineText v-if="isRenaming" :text="face.title" label="Name" @change="rename" />
      <template v-else>
        <span v-if="swatch" class="paint" :style="{ background: swatch }" />
        <span class="title truncated" :title="face.title" :style="{ '--letters': longestWord }">{{ face.title }}</span>
        <span v-if="isStalled" class="stalled">Stalled</span>
        <span v-else-if="state" class="type state">{{ state }}</span>
        <span v-else class="type truncated">{{ face.muted ? 'Muted' : face.typeLabel }}</span>
      </template>
    </div>
    <template v-for="row in face.rows" :key="row.key">
      <OfferRow v-if="row.offers" :offers="row.offers" />
      <CardRow v-else :node="id" :row="row" :dormant="isDormant" />
    </template>
    <!-- The sockets come last, so that Tab goes from value to value. -->
    <CardSocket
      v-for="socket in face.sockets.filter((each) => !each.offered && canBeWired(each))"
      :key="socket.side + socket.address"
      :socket="socket"
      :invites="face.tint === 'motor' && ['speed', 'target'].includes(socket.name)"
      :dormant="isDormant"
    />
    <CardProblem v-if="problem && problems" :id="id" :problem="problem" :more="problems.length - 1" />
  </div>
</template>

<style scoped>
.card {
  --field-height: 22px;
  --quiet-sockets: none;
  --edge: 0 0 0 1px color-mix(in srgb, var(--border-strong) 65%, transparent);
  position: relative;
  width: var(--card-width);
  border-radius: 8px;
  outline-offset: 4px;
  background: var(--card);
  box-shadow: var(--edge), var(--shadow);
  cursor: grab;
}

.card:is(:hover, .selected) {
  --quiet-sockets: block;
}

.card.error {
  --edge: 0 0 0 1.5px var(--error);
}

.card.hovered {
  --edge: 0 0 0 1.5px var(--tint);
}

.card.selected {
  --edge: 0 0 0 2px var(--selected);
}

.header {
  display: flex;
  gap: 8px;
  align-items: center;
  height: var(--header-height);
  padding: 0 14px 0 13px;
  border-radius: 8px 8px 0 0;
  background: light-dark(
    oklch(from var(--tint) 0.93 calc(c * 0.4) h),
    color-mix(in srgb, var(--tint) 19%, var(--card))
  );
  font-weight: 600;
}

.collapsed .header {
  border-radius: 8px;
}

.paint {
  flex: none;
  width: 14px;
  height: 14px;
  border-radius: 4px;
  box-shadow: 0 0 0 1.5px var(--card);
}

.title {
  flex: 1;
}

.stalled {
  flex: none;
  margin-left: auto;
  padding: 1px 7px;
  border-radius: 9px;
  background: var(--warning);
  color: var(--panel);
  font-size: 13px;
  font-weight: 600;
}

.type {
  max-width: 50%;
  color: color-mix(in srgb, var(--tint) 75%, var(--text));
  font-size: var(--font-small);
  font-weight: 450;
}

.state {
  padding: 1px 7px;
  border-radius: 9px;
  background: var(--card);
  white-space: nowrap;
}

.muted {
  background: var(--canvas);
  filter: saturate(0);
}

.muted .header {
  background: repeating-linear-gradient(135deg, var(--control) 0 6px, var(--card) 6px 12px);
}

.muted .title {
  color: var(--text-faint);
  text-decoration: line-through;
}
</style>
