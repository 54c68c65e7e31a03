<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { computed } from 'vue';
import { findNodeType } from '../../../nodes/catalog/node-types.ts';
import CommandButton from '../../commands/CommandButton.vue';
import MenuButton from '../../commands/MenuButton.vue';
import { jointMenu, shapeMenu } from '../build-commands.ts';
import { jointType } from '../tools/tool-state.ts';

const shapeTitle = computed(() => shapeMenu.find((choice) => choice.checked())?.title);
const jointTitle = computed(() => findNodeType(jointType.value)?.title);
</script>

<template>
  <div class="toolbar tools" role="toolbar" aria-label="Build tools">
    <CommandButton command="build.move" />
    <CommandButton command="build.turn" />
    <CommandButton command="build.size" />
    <CommandButton command="build.pose" />
    <span class="divider" />
    <CommandButton command="build.add" class="split" aria-label="Add a body"
      ><span class="word">{{ shapeTitle }}</span></CommandButton
    >
    <MenuButton :entries="shapeMenu" class="more" aria-label="Shape to add"><ChevronDown /></MenuButton>
    <CommandButton command="build.bar" class="split" aria-label="Draw a bar"
      ><span class="word">Bar</span></CommandButton
    >
    <CommandButton command="build.join" class="split" aria-label="Join"
      ><span class="word">{{ jointTitle }}</span></CommandButton
    >
    <MenuButton :entries="jointMenu" class="more" aria-label="Kind of joint"><ChevronDown /></MenuButton>
    <span class="divider" />
    <CommandButton command="build.snap" />
  </div>
</template>

<style scoped>
.tools {
  flex-wrap: wrap;
}

.split {
  padding: 0 7px;
}

.tools :deep(.more) {
  width: 18px;
  margin-left: -2px;
  padding: 0;
}

@container viewport (width < 600px) {
  .word {
    display: none;
  }
}

@media (pointer: coarse) {
  .tools :deep(.more) {
    width: 26px;
  }
}
</style>
