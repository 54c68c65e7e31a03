<script setup lang="ts">
// Types over a card's name, a frame's name or a note. Escape keeps the old text.
import { onMounted, ref, useTemplateRef } from 'vue';
import { announceTyping } from '../../state/typing.ts';
import { focusItem, renaming } from '../editing/focus.ts';

const { text, label, multiline } = defineProps<{ text: string; label: string; multiline?: boolean }>();
const emit = defineEmits<{ change: [text: string] }>();
const field = useTemplateRef<HTMLInputElement | HTMLTextAreaElement>('field');
const draft = ref(text);
const item = renaming.value;
let finished = false;
if (multiline)
  announceTyping(
    () => draft.value,
    (typed) => emit('change', typed),
  );

onMounted(() => {
  field.value?.focus({ preventScroll: true });
  if (!multiline) field.value?.select();
});

function finish(keep: boolean): void {
  if (finished) return;
  finished = true;
  if (keep && draft.value.trim() !== text) emit('change', draft.value.trim());
  if (renaming.value === item) renaming.value = undefined;
}

function onKey(event: KeyboardEvent): void {
  const isDone = event.key === 'Enter' && !(multiline && event.shiftKey);
  if (event.isComposing || (!isDone && event.key !== 'Escape')) return;
  event.preventDefault();
  finish(isDone);
  if (item) focusItem(item);
}
</script>

<template>
  <component
    :is="multiline ? 'textarea' : 'input'"
    ref="field"
    class="inline-text"
    :value="draft"
    :aria-label="label"
    autocomplete="off"
    @input="draft = field?.value ?? ''"
    @keydown="onKey"
    @blur="finish(true)"
  />
</template>

<style scoped>
.inline-text {
  flex: 1;
  width: 100%;
  min-width: 0;
  margin: -2px -4px;
  padding: 2px 4px;
  border-radius: 4px;
  background: var(--field);
  color: var(--text);
  resize: none;
  field-sizing: content;
}
</style>
