<script setup lang="ts">
// The items of any menu. reka-ui's menu bar and drop-down menus are made of the same parts, so these serve both.
import { Check, ChevronRight } from '@lucide/vue';
import {
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuSeparator,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
} from 'reka-ui';
import { computed } from 'vue';
import { isPhone } from '../layout/media.ts';
import type { MenuAction, MenuEntry, Submenu } from './command.ts';
import { openContextMenu } from './context-menu.ts';
import { shortcutText } from './shortcut.ts';
import { findCommand, isEnabled } from './table.ts';

const UNDER_TOP_BAR = { x: 42, y: 50 };

const { entries } = defineProps<{ entries: readonly MenuEntry[] }>();
const emit = defineEmits<{ choose: [action: MenuAction] }>();

/** A phone has no room beside a menu, so a submenu opens in its place. */
function inItsPlace({ title, icon, entries: inner }: Submenu): MenuAction {
  const run = (at = UNDER_TOP_BAR) => openContextMenu(at, inner);
  return { title, icon, hint: '›', enabled: () => inner.length > 0, run };
}

const items = computed(() => {
  const found = entries.flatMap((entry): (MenuAction | Submenu | '-')[] => {
    const item = typeof entry === 'string' && entry !== '-' ? findCommand(entry) : entry;
    if (isPhone.value && typeof item === 'object' && 'entries' in item) return [inItsPlace(item)];
    return item ? [item] : [];
  });
  return found.filter((item, at) => item !== '-' || (at > 0 && (found[at + 1] ?? '-') !== '-'));
});
</script>

<template>
  <template v-for="(item, index) in items" :key="index">
    <DropdownMenuSeparator v-if="item === '-'" class="menu-separator" />
    <DropdownMenuSub v-else-if="'entries' in item">
      <DropdownMenuSubTrigger class="menu-item" :disabled="item.entries.length === 0">
        <component :is="item.icon" v-if="item.icon" />
        <span v-else class="no-icon" />
        <span class="truncated title">{{ item.title }}</span>
        <ChevronRight />
      </DropdownMenuSubTrigger>
      <DropdownMenuPortal>
        <DropdownMenuSubContent class="popover menu" :side-offset="6" :align-offset="-5" :collision-padding="8">
          <MenuEntries :entries="item.entries" @choose="emit('choose', $event)" />
        </DropdownMenuSubContent>
      </DropdownMenuPortal>
    </DropdownMenuSub>
    <DropdownMenuItem
      v-else
      class="menu-item"
      :role="item.checked ? 'menuitemcheckbox' : 'menuitem'"
      :aria-checked="item.checked?.()"
      :aria-description="item.summary"
      :disabled="!isEnabled(item)"
      @select="emit('choose', item)"
    >
      <Check v-if="item.checked?.()" class="check" />
      <component :is="item.icon" v-else-if="item.icon" />
      <span v-else class="no-icon" />
      <span class="truncated title">{{ item.title }}</span>
      <span v-if="item.summary" class="summary" aria-hidden="true">{{ item.summary }}</span>
      <span v-if="item.keys" class="menu-hint" aria-hidden="true">{{ shortcutText(item.keys[0]) }}</span>
      <span v-else-if="item.hint" class="menu-hint" aria-hidden="true">{{ item.hint }}</span>
    </DropdownMenuItem>
  </template>
</template>

<style scoped>
.title {
  flex: 1;
}
.title:has(+ .summary) {
  flex: 0 0 7.7em;
}
.summary {
  color: var(--text-soft);
  font-size: var(--font-small);
}
svg.check {
  color: var(--accent-text);
}
</style>
