<script setup lang="ts">
// Text that is committed on leaving the field, so that a whole name is one undo step.
import { ref } from 'vue';
import { announceTyping } from '../state/typing.ts';

const { multiline } = defineProps<{ value: string; label: string; blank?: string; multiline?: boolean }>();
const emit = defineEmits<{ change: [value: string] }>();

const draft = ref<string>();
if (multiline)
  announceTyping(
    () => draft.value,
    (text) => emit('change', text),
  );

function onInput({ target }: Event): void {
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) draft.value = target.value;
}

function commit(): void {
  const typed = draft.value;
  draft.value = undefined;
  if (typed !== undefined) emit('change', typed.trim());
}

function onKey(event: KeyboardEvent): void {
  if (event.isComposing) return;
  if (event.key === 'Escape') draft.value = undefined;
  else if (event.key !== 'Enter' || multiline) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.target instanceof HTMLElement) event.target.blur();
}
</script>

<template>
  <component
    :is="multiline ? 'textarea' : 'input'"
    class="text-field"
    :value="draft ?? value"
    :placeholder="blank"
    :aria-label="label"
    :spellcheck="multiline"
    autocomplete="off"
    @input="onInput"
    @blur="commit"
    @keydown="onKey"
  />
</template>
