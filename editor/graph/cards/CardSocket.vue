<script setup lang="ts">
import { computed } from 'vue';
import { isValueKind } from '../../../nodes/catalog/declaration.ts';
import type { Socket } from '../scene/face.ts';
import { openSocketPicker } from '../wiring/socket-picker.ts';
import { aimedSocket, held, isSameSocket, takesHeldWire } from '../wiring/wire-drag.ts';

const { socket, dormant, invites } = defineProps<{
  socket: Socket;
  dormant: boolean;
  /** It is as often wired as typed. */
  invites: boolean;
}>();

const isHeld = computed(() => isSameSocket(socket, held.value?.socket));
const isAimedAt = computed(() => isSameSocket(socket, aimedSocket.value));
const fit = computed(() => held.value && !isHeld.value && (takesHeldWire(socket) ? 'lit' : 'dim'));
/** Most values are typed, so their sockets keep quiet until they are wanted. */
const isQuiet = computed(
  () =>
    !invites &&
    socket.side === 'in' &&
    isValueKind(socket.kind) &&
    !socket.wired &&
    !isHeld.value &&
    fit.value !== 'lit',
);

/** A pointer's click is told from a drag by the pane. One with no count comes from a key or a screen reader. */
function onClick(event: MouseEvent): void {
  if (event.detail === 0) openSocketPicker(socket);
}
</script>

<template>
  <button
    v-if="!(dormant && isQuiet)"
    type="button"
    class="socket"
    :class="[socket.side, socket.kind, fit, { wired: socket.wired || isHeld, aimed: isAimedAt, quiet: isQuiet }]"
    :style="{ top: `${socket.y}px`, color: `var(--${socket.tint})` }"
    :data-in="socket.side === 'in' ? socket.address : undefined"
    :data-out="socket.side === 'out' ? socket.address : undefined"
    :title="`${socket.label}: ${socket.help}`"
    :aria-label="`${socket.label}, ${socket.kind ?? 'unknown'} ${socket.side}put, ${socket.wired ? 'wired' : 'empty'}`"
    aria-haspopup="dialog"
    @click="onClick"
  />
</template>

<style scoped>
/* Things are circles, what acts on a joint is square, and values are diamonds. An empty socket is hollow. */
.socket {
  position: absolute;
  display: grid;
  place-items: stretch;
  width: 24px;
  height: 26px;
  margin: -13px -12px;
  border-radius: 50%;
  cursor: crosshair;
  touch-action: none;
}

.in {
  left: 0;
}

.out {
  right: 0;
}

.socket::before {
  margin: 7px 6px;
  border: 2px solid;
  border-radius: 50%;
  background: var(--card);
  box-shadow: 0 0 0 1.5px var(--canvas);
  content: '';
}

.socket:is(.limit, .motor, .breakage)::before {
  border-radius: 3px;
}

.socket:is(.number, .vector, .flag, .choice)::before {
  margin: 8px 7px;
  border-width: 1.5px;
  border-radius: 2px;
  rotate: 45deg;
}

.socket.vector::before {
  border-radius: 50% 1px 50% 50%;
}

.socket.flag::before {
  margin: 10px 6px;
  border-radius: 4px;
  rotate: none;
}

.socket.choice::before {
  margin: 7px 9px;
  rotate: none;
}

.socket.quiet:not(:hover, :focus-visible)::before {
  display: var(--quiet-sockets);
  border-color: var(--text-faint);
}

.socket:is(.wired, .lit)::before {
  background: currentColor;
}

.socket.lit::before {
  box-shadow:
    0 0 0 1.5px var(--canvas),
    0 0 0 5px color-mix(in srgb, currentColor 35%, transparent);
}

.socket.dim {
  opacity: 0.3;
}

.socket:is(:hover, .aimed.lit)::before {
  scale: 1.3;
}
</style>
