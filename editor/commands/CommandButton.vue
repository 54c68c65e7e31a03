<script setup lang="ts">
// A command as a button: its icon alone, or with the slot as its text.
import { computed } from 'vue';
import { shortcutText } from './shortcut.ts';
import { findCommand, isEnabled, runCommand } from './table.ts';

const { command: id, look = 'quiet' } = defineProps<{ command: string; look?: 'quiet' | 'solid' | 'primary' }>();
const command = computed(() => findCommand(id));
</script>

<template>
  <button
    v-if="command"
    type="button"
    class="button"
    :class="[look, { icon: !$slots.default }]"
    :data-command="id"
    :title="command.keys ? `${command.title} (${shortcutText(command.keys[0])})` : command.title"
    :aria-label="$slots.default ? undefined : command.title"
    :aria-pressed="command.checked?.()"
    :disabled="!isEnabled(command)"
    @click="runCommand(command)"
  >
    <component :is="command.icon" v-if="command.icon" />
    <slot />
  </button>
</template>
