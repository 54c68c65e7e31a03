<script setup lang="ts">
// A parameter or a reading: its name, its value in the slot, and the ways to reset it or give it a socket.
import { Diamond, RotateCcw } from '@lucide/vue';
import { computed, onUnmounted } from 'vue';
import type { InputView, OutputView } from '../../nodes/analysis/node-view.ts';
import { showSocket } from '../../nodes/document/presentation.ts';
import type { MenuEntry } from '../commands/command.ts';
import { openContextMenu } from '../commands/context-menu.ts';
import { rig } from '../state/document.ts';
import { explained } from './help-line.ts';
import { editSubject, subject } from './subject.ts';

const { socket, side, hasSocket, isSet, plot } = defineProps<{
  socket: InputView | OutputView;
  side: 'inputs' | 'outputs';
  hasSocket: boolean;
  isSet?: boolean;
  atFault?: boolean;
  /** What a reading's menu has in place of a reset. */
  plot?: MenuEntry;
  /** The value goes below the name. */
  tall?: boolean;
}>();
const emit = defineEmits<{ reset: [] }>();

const always = computed(() => socket.wired || (side === 'outputs' && socket.onCard));
const pinned = computed(
  () => always.value || subject.value.every(({ id }) => rig.value.cards.get(id)?.[side]?.includes(socket.name)),
);

function togglePin(): void {
  const shown = !pinned.value;
  editSubject(shown ? 'Show a socket' : 'Hide a socket', (current, ids) =>
    ids.reduce((result, id) => showSocket(result, id, side, socket.name, shown), current),
  );
}

/** The two small buttons are no tab stops, so that Tab goes from value to value. This is their way by keyboard. */
function openMenu(event: MouseEvent | KeyboardEvent): void {
  const isInText = event instanceof MouseEvent && event.button === 2 && event.target instanceof HTMLInputElement;
  if (isInText || !(event.currentTarget instanceof Element)) return;
  event.preventDefault();
  const { left, bottom } = event.currentTarget.getBoundingClientRect();
  openContextMenu(event instanceof MouseEvent ? event : { x: left, y: bottom }, [
    plot ?? { title: 'Reset to default', icon: RotateCcw, enabled: () => isSet, run: () => emit('reset') },
    {
      title: 'Show as a socket',
      icon: Diamond,
      enabled: () => hasSocket && !always.value,
      checked: () => pinned.value,
      run: togglePin,
    },
  ]);
}

onUnmounted(() => (explained.pointedAt = explained.focused = undefined));
</script>

<template>
  <div
    class="row"
    :class="[side, { tall, 'at-fault': atFault }]"
    :data-row="socket.name"
    @pointermove="explained.pointedAt = socket"
    @focusin="Object.assign(explained, { focused: socket, pointedAt: undefined })"
    @pointerleave="explained.pointedAt = undefined"
    @focusout="explained.focused = undefined"
    @contextmenu="openMenu"
    @keydown.shift.f10="openMenu"
  >
    <button
      v-if="hasSocket"
      type="button"
      class="pin"
      tabindex="-1"
      :title="always ? 'Its socket is on the card' : 'Show as a socket'"
      :aria-label="`Show ${socket.label} as a socket`"
      :aria-pressed="pinned"
      :disabled="always"
      @click="togglePin"
    />
    <span class="name">
      <span class="words" :title="`${socket.label}: ${socket.help}`">{{ socket.label }}</span>
      <button
        v-if="isSet"
        type="button"
        class="reset"
        tabindex="-1"
        title="Reset to default"
        :aria-label="`Reset ${socket.label}`"
        @click="emit('reset')"
      >
        <RotateCcw />
      </button>
    </span>
    <div class="value"><slot /></div>
  </div>
</template>

<style scoped>
.row {
  display: grid;
  grid-template-columns: 18px minmax(0, 1fr) minmax(0, 54%);
  align-items: center;
  min-height: calc(var(--field-height) + 3px);
  break-inside: avoid;
}
.row:has(.flag-field, .trigger-field) {
  grid-template-columns: 18px minmax(0, 1fr) auto;
}
.row.outputs {
  grid-template-columns: 18px minmax(0, 1fr) auto;
  min-height: var(--field-height);
}
.name {
  display: flex;
  grid-column: 2;
  align-items: center;
  justify-content: space-between;
  padding-right: 3px;
  color: var(--text-soft);
}
/* Two lines fit in a row. */
.words {
  min-width: 0;
  overflow: clip visible;
  line-height: 1;
  text-overflow: ellipsis;
  text-wrap: balance;
}
/* A reading changes its width as it runs, and a name that wrapped would shake the rows below. */
.outputs .words {
  white-space: nowrap;
}
.at-fault .name {
  color: var(--error);
}
.tall .value {
  grid-column: 2 / -1;
  padding-block: 3px;
}
.tall .name {
  grid-column: 2 / -1;
  height: var(--field-height);
}
.pin,
.reset {
  display: grid;
  flex: none;
  place-items: center;
  width: 18px;
  height: var(--field-height);
  color: var(--text-faint);
}
.pin::before {
  width: 7px;
  height: 7px;
  border: 1.2px solid var(--border-strong);
  border-radius: 1px;
  content: '';
  rotate: 45deg;
}
.pin:hover::before {
  border-color: var(--text);
}
.pin[aria-pressed='true']::before {
  border-color: var(--signal);
  background: var(--signal);
}
.pin:disabled {
  cursor: default;
}
.reset svg {
  width: 12px;
  height: 12px;
}
.reset:hover {
  color: var(--accent-text);
}
@media (hover: hover) {
  .row:not(:hover, :focus-within) .reset {
    opacity: 0.45;
  }
}
</style>
