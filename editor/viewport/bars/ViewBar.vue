<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import CommandButton from '../../commands/CommandButton.vue';
import MenuButton from '../../commands/MenuButton.vue';
import { VIEW_TITLES } from '../camera/camera-commands.ts';
import { viewName } from '../camera/camera.ts';

const ENTRIES = [...Object.keys(VIEW_TITLES).map((name) => `camera.${name}`), '-', 'camera.frame-all', 'camera.gizmos'];
</script>

<template>
  <div class="toolbar" role="toolbar" aria-label="Camera">
    <MenuButton :entries="ENTRIES" title="Choose a view">
      {{ viewName === 'perspective' ? '3D' : VIEW_TITLES[viewName] }} <ChevronDown />
    </MenuButton>
    <CommandButton command="camera.frame" />
    <CommandButton command="camera.follow" />
  </div>
</template>
