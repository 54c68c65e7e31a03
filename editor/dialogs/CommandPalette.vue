<script setup lang="ts">
import { Check, Search } from '@lucide/vue';
import fuzzysort from 'fuzzysort';
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui';
import { computed, ref } from 'vue';
import type { MenuAction } from '../commands/command.ts';
import { useMenuChoice } from '../commands/menu-choice.ts';
import ShortcutKeys from '../commands/ShortcutKeys.vue';
import { commands, isEnabled } from '../commands/table.ts';
import { examples, exampleAction } from '../files/examples.ts';
import ModalDialog from './ModalDialog.vue';

const open = ref(true);
const query = ref('');
const { choose, closed } = useMenuChoice();

const everything = [
  ...commands.value
    .filter((command) => !command.keysOnly && command.id !== 'help.palette')
    .map((command) => ({ action: command as MenuAction, group: command.group as string })),
  ...examples.map((example) => ({ action: exampleAction(example), group: 'Example' })),
].map((entry, index) => ({ ...entry, index, title: entry.action.title, enabled: isEnabled(entry.action) }));

const found = computed(() => {
  const wanted = query.value.trim();
  if (wanted === '') return everything.filter((entry) => entry.enabled);
  const matches = fuzzysort.go(wanted, everything, { keys: ['title', 'group'], threshold: 0.3, limit: 50 });
  return matches.map((match) => match.obj).sort((a, b) => Number(b.enabled) - Number(a.enabled));
});

function pick(action: MenuAction): void {
  choose(action);
  open.value = false;
}
</script>

<template>
  <ModalDialog v-model:open="open" title="Search commands" :width="560" headless @closed="closed">
    <!-- A list that shrinks from under a resting pointer must keep its highlight, or Enter would do nothing. -->
    <ListboxRoot class="palette" highlight-on-hover @pointerleave.capture.stop>
      <label class="query">
        <Search />
        <ListboxFilter
          v-model="query"
          role="combobox"
          aria-controls="palette-results"
          :aria-expanded="found.length > 0"
          aria-label="Command"
          placeholder="Search commands and examples"
          auto-focus
        />
        <kbd>Esc</kbd>
      </label>
      <ListboxContent v-show="found.length > 0" id="palette-results" class="results" aria-label="Commands">
        <ListboxItem
          v-for="{ action, group, index, title, enabled } in found"
          :key="index"
          class="menu-item"
          :value="index"
          :disabled="!enabled"
          @select="pick(action)"
        >
          <component :is="action.icon" v-if="action.icon" />
          <span v-else class="no-icon" />
          <span class="truncated">{{ title }}</span>
          <span class="group">{{ group }}</span>
          <Check v-if="action.checked?.()" />
          <ShortcutKeys v-if="action.keys" :shortcut="action.keys[0]" />
        </ListboxItem>
      </ListboxContent>
      <p v-if="found.length === 0" class="nothing" role="status">No command or example matches “{{ query }}”.</p>
    </ListboxRoot>
  </ModalDialog>
</template>

<style scoped>
.palette {
  --control-height: 34px;
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.query {
  display: flex;
  gap: 10px;
  align-items: center;
  padding: 0 14px;
  border-bottom: 1px solid var(--border);
  color: var(--text-faint);
}
.query input {
  flex: 1;
  min-width: 0;
  height: 48px;
  outline: none;
  color: var(--text);
  font-size: 15px;
}
.results {
  max-height: 420px;
  padding: 6px;
  overflow-y: auto;
}
.group {
  flex: 1;
  color: var(--text-faint);
  font-size: var(--font-small);
}
.nothing {
  padding: 28px;
  color: var(--text-faint);
  overflow-wrap: anywhere;
  text-align: center;
}
</style>
