<script setup lang="ts">
// A button, filled by the slot, that drops a menu down.
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui';
import type { MenuEntry } from './command.ts';
import { useMenuChoice } from './menu-choice.ts';
import MenuEntries from './MenuEntries.vue';

defineOptions({ inheritAttrs: false });
defineProps<{ entries: readonly MenuEntry[] }>();
const { choose, closed } = useMenuChoice();
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="button quiet" v-bind="$attrs"><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="popover menu"
        align="start"
        :side-offset="6"
        :collision-padding="8"
        @close-auto-focus="closed"
      >
        <MenuEntries :entries="entries" @choose="choose" />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
