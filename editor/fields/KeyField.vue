<script setup lang="ts">
import { ref } from 'vue';
import { keyCap } from '../../nodes/values/key-codes.ts';

defineProps<{ value: string | undefined; label: string; blank?: string }>();
const emit = defineEmits<{ change: [code: string] }>();

const listening = ref(false);
let captured: string | undefined;

function listen({ currentTarget }: MouseEvent): void {
  listening.value = true;
  // Safari does not focus a clicked button.
  if (currentTarget instanceof HTMLElement) currentTarget.focus({ preventScroll: true });
}

function capture(event: KeyboardEvent): void {
  if (!listening.value || event.key === 'Tab') return;
  event.preventDefault();
  event.stopPropagation();
  if (event.repeat) return;
  listening.value = false;
  captured = event.code;
  if (event.key !== 'Escape' && event.code) emit('change', event.code);
}

/** Letting go of a captured Space must not click the button again. */
function release(event: KeyboardEvent): void {
  if (event.code === captured) event.preventDefault();
  captured = undefined;
}
</script>

<template>
  <span class="field key-field">
    <button
      type="button"
      :aria-label="`${label}: ${listening ? 'press a key' : value ? keyCap(value) : blank}`"
      :data-takes-keys="listening || undefined"
      @click="listen"
      @keydown="capture"
      @keyup="release"
      @blur="listening = false"
    >
      <span v-if="listening" class="prompt">Press a key</span>
      <kbd v-else-if="value">{{ keyCap(value) }}</kbd>
      <span v-else class="unit">{{ blank }}</span>
    </button>
  </span>
</template>
