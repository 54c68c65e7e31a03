<script setup lang="ts">
// In the inspector's head. Each opens its panel, and closes it again.
import { computed } from 'vue';
import { findCommand, runCommand } from '../commands/table.ts';
import { inspectorOpen, inspectorTab, showInspector } from '../state/panes.ts';
import { hasBroken, stillSubject } from './commands.ts';
import { asked } from './state.ts';

const open = computed(() => {
  if (!inspectorOpen.value) return undefined;
  return inspectorTab.value === 'why' ? asked.value?.question : inspectorTab.value;
});
const buttons = computed(() => {
  const isStill = stillSubject.value !== undefined || open.value === 'still';
  const question = hasBroken.value || open.value === 'broke' ? 'broke' : isStill && 'still';
  return [question, 'freedoms'].flatMap((name) => {
    const command = findCommand(`why.${name}`);
    return command ? { name, command, text: name === 'freedoms' ? 'Freedoms' : command.title } : [];
  });
});
</script>

<template>
  <button
    v-for="{ name, command, text } in buttons"
    :key="command.id"
    type="button"
    class="button quiet"
    :class="name"
    :title="command.title"
    :aria-label="text"
    :aria-pressed="open === name"
    @click="open === name ? showInspector('details') : runCommand(command)"
  >
    <component :is="command.icon" /><span>{{ text }}</span>
  </button>
</template>

<style scoped>
.button {
  padding: 0 7px;
  font-weight: 400;
}

.broke svg {
  color: var(--breakage);
}

@container (width < 700px) {
  .freedoms:not(:first-of-type) span {
    display: none;
  }
}

@container (width < 580px) {
  span {
    display: none;
  }
}
</style>
