<script setup lang="ts" generic="Offer extends Choice">
// Chooses one of the numbers of one of the rig's nodes.
import { ChevronDown } from '@lucide/vue';
import { computed } from 'vue';
import type { NodeView } from '../../../nodes/analysis/node-view.ts';
import type { Submenu } from '../../commands/command.ts';
import MenuButton from '../../commands/MenuButton.vue';
import { rig } from '../../state/document.ts';
import { nameOf, nodeViews } from '../../state/resolved.ts';
import type { Choice } from './choices.ts';
import { isAt, titleOf } from './sweep-setup.ts';

const {
  chosen,
  offersOf,
  ofWholeRig = [],
} = defineProps<{
  label: string;
  chosen: Offer;
  offersOf: (node: NodeView) => readonly Offer[];
  ofWholeRig?: readonly Offer[];
}>();
const emit = defineEmits<{ choose: [offer: Offer] }>();

const nodes = nodeViews(() => rig.value.nodes.map(({ id }) => id));

const submenu = (title: string, offers: readonly Offer[]): Submenu => ({
  title,
  entries: offers.map((offer) => ({
    title: offer.label,
    hint: offer.unit,
    checked: () => isAt(chosen)(offer),
    run: () => emit('choose', offer),
  })),
});

const entries = computed(() =>
  [
    ...nodes.value
      .map((node) => submenu(nameOf(node), offersOf(node)))
      .sort((a, b) => a.title.localeCompare(b.title, 'en', { numeric: true })),
    submenu('Whole rig', ofWholeRig),
  ].filter((menu) => menu.entries.length > 0),
);
</script>

<template>
  <MenuButton :entries class="choice-menu" :aria-label="`${label}: ${titleOf(chosen)}`" :title="titleOf(chosen)">
    <span class="truncated">{{ titleOf(chosen) }}</span> <ChevronDown />
  </MenuButton>
</template>

<style>
.button.quiet.choice-menu {
  grid-column: span 2;
  gap: 2px;
  justify-content: flex-end;
  height: var(--field-height);
  padding: 0 4px 0 7px;
  background-color: var(--field);
  color: var(--text);
  font-weight: 400;
}

.choice-menu svg.lucide {
  width: 13px;
  color: var(--text-faint);
}
</style>
