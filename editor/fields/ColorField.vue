<script setup lang="ts">
// A colour is typed, chosen from the swatch's menu, or mixed in the browser's own picker.
import { Pipette } from '@lucide/vue';
import { computed, h, useTemplateRef } from 'vue';
import type { MenuEntry } from '../commands/command.ts';
import MenuButton from '../commands/MenuButton.vue';
import { notify } from '../state/notices.ts';
import { colorName, NAMED_COLORS, parseColor } from './colors.ts';
import TextField from './TextField.vue';

const { value, label } = defineProps<{ value: string | undefined; label: string; blank?: string }>();
/** `null` asks for the default. */
const emit = defineEmits<{ change: [value: string | null, nudge?: boolean] }>();

const picker = useTemplateRef('picker');
/** The browser's picker takes nothing but `#rrggbb`. */
const hex = computed(() => parseColor(value ?? '') ?? '#6cb2f5');

const entries: MenuEntry[] = [
  ...[...NAMED_COLORS].map(([title, color]) => ({
    title,
    icon: () => h('span', { class: 'swatch', style: { background: color } }),
    run: () => emit('change', color),
  })),
  '-',
  { title: 'Another colour…', icon: Pipette, run: () => picker.value?.click() },
];

function selectAll({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement) target.select();
}

function onTyped(text: string): void {
  const color = text ? parseColor(text) : null;
  if (color !== undefined) emit('change', color);
  else notify(`${label} stays as it was. Type a name from its menu, or a code such as #c08a55.`, { kind: 'warning' });
}
</script>

<template>
  <span class="field color-field">
    <TextField
      :value="value ? colorName(value) : ''"
      :label="label"
      :blank="blank"
      @focus="selectAll"
      @change="onTyped"
    />
    <MenuButton :entries="entries" :aria-label="`Choose the ${label.toLowerCase()}`" title="Choose a colour">
      <span class="swatch" :style="{ background: value }" />
    </MenuButton>
    <input
      ref="picker"
      type="color"
      tabindex="-1"
      aria-hidden="true"
      :value="hex"
      @input="emit('change', picker?.value ?? hex, true)"
    />
  </span>
</template>
