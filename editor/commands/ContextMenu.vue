<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot } from 'reka-ui';
import { computed, watch } from 'vue';
import { contextMenu } from './context-menu.ts';
import { useMenuChoice } from './menu-choice.ts';
import MenuEntries from './MenuEntries.vue';

const { choose, closed } = useMenuChoice();
const anchor = computed(() => {
  const at = contextMenu.value?.at;
  return { getBoundingClientRect: () => new DOMRect(at?.x, at?.y, 0, 0) };
});

let opener: Element | null = null;
watch(contextMenu, (menu, before) => {
  if (menu && !before) opener = document.activeElement;
});

function handBackFocus(event: Event): void {
  event.preventDefault();
  if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  opener = null;
  closed();
}
</script>

<template>
  <DropdownMenuRoot :open="contextMenu !== undefined" :modal="false" @update:open="contextMenu = undefined">
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="popover menu"
        aria-label="Actions"
        :aria-labelledby="undefined"
        align="start"
        :reference="anchor"
        :collision-padding="8"
        @close-auto-focus="handBackFocus"
        @contextmenu.prevent
      >
        <MenuEntries :entries="contextMenu?.entries ?? []" @choose="choose($event, contextMenu?.at)" />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
