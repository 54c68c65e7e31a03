<script setup lang="ts">
import { Menu } from '@lucide/vue';
import { MenubarContent, MenubarMenu, MenubarPortal, MenubarRoot, MenubarTrigger } from 'reka-ui';
import { computed } from 'vue';
import { useMenuChoice } from '../commands/menu-choice.ts';
import MenuButton from '../commands/MenuButton.vue';
import MenuEntries from '../commands/MenuEntries.vue';
import { mediaMatches } from '../layout/media.ts';
import { projector } from '../lessons/state.ts';
import { topMenus } from './menus.ts';

const [isNarrow, isMiddling] = [mediaMatches('(width < 1120px)'), mediaMatches('(width < 1700px)')];
const folded = computed(() => (projector.value === 'on' ? isMiddling : isNarrow).value);
const menus = computed(topMenus);
const { choose, closed } = useMenuChoice();
</script>

<template>
  <MenuButton v-if="folded" :entries="menus" class="icon" aria-label="Menu"><Menu /></MenuButton>
  <MenubarRoot v-else class="menu-bar" aria-label="Menus" loop>
    <MenubarMenu v-for="menu in menus" :key="menu.title" :value="menu.title">
      <MenubarTrigger class="button quiet" :data-menu="menu.title">{{ menu.title }}</MenubarTrigger>
      <MenubarPortal>
        <MenubarContent class="popover menu" :side-offset="6" :collision-padding="8" @close-auto-focus="closed">
          <MenuEntries :entries="menu.entries" @choose="choose" />
        </MenubarContent>
      </MenubarPortal>
    </MenubarMenu>
  </MenubarRoot>
</template>

<style scoped>
.menu-bar {
  display: flex;
}
.menu-bar :deep(.button) {
  padding: 0 9px;
  font-weight: 450;
}
</style>
