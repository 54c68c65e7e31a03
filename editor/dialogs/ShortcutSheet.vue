<script setup lang="ts">
import { COMMAND_GROUPS } from '../commands/command.ts';
import ShortcutKeys from '../commands/ShortcutKeys.vue';
import { commands } from '../commands/table.ts';
import ModalDialog from './ModalDialog.vue';

/** The four commands of the arrow keys are one row. */
function rowsOf(group: string): Map<string, string> {
  const rows = new Map<string, string>();
  for (const { title, keys } of commands.value.filter((command) => command.group === group)) {
    if (!keys) continue;
    const shortcut = keys[0].replace(/Arrow\w+$/, 'Arrows');
    rows.set(title.replace(shortcut === keys[0] ? '…' : / (left|right|up|down)\b/, ''), shortcut);
  }
  return rows;
}

const groups = COMMAND_GROUPS.map((name) => ({ name, rows: rowsOf(name) })).filter(({ rows }) => rows.size > 0);
</script>

<template>
  <ModalDialog title="Keyboard shortcuts" :width="1020">
    <div class="sheet" tabindex="0" role="group" aria-label="Shortcuts">
      <p>
        A key that both panes use goes to the one under the pointer, or with the focus. The keys of a rig come before
        these.
      </p>
      <div class="columns">
        <div v-for="{ name, rows } in groups" :key="name" class="group">
          <h3 class="caption">{{ name }}</h3>
          <dl>
            <div v-for="[title, shortcut] in rows" :key="title" class="row">
              <dt>{{ title }}</dt>
              <dd><ShortcutKeys :shortcut="shortcut" /></dd>
            </div>
          </dl>
        </div>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.sheet {
  padding: 14px 20px 4px;
  overflow-y: auto;
  outline: none;
}
p {
  margin-bottom: 16px;
  color: var(--text-faint);
}
.columns {
  columns: 270px;
  column-gap: 36px;
}
.group {
  padding-bottom: 18px;
  break-inside: avoid;
}
h3 {
  margin-bottom: 4px;
  color: var(--accent-text);
}
.row {
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
  min-height: 26px;
}
</style>
