<script setup lang="ts">
import CommandButton from '../commands/CommandButton.vue';
import { isPhone, mediaMatches } from '../layout/media.ts';
import { solePane } from '../state/panes.ts';
import MenuBar from './MenuBar.vue';
import RigTitle from './RigTitle.vue';

/** The menus are still spread out, and the rig's name needs the room. */
const isCrowded = mediaMatches('(1120px <= width < 1400px)');
const isVeryCrowded = mediaMatches('(1120px <= width < 1260px)');
</script>

<template>
  <header class="top-bar">
    <h1>
      <img src="../theme/logo.svg" alt="" width="22" height="22" />
      <span :class="{ 'visually-hidden': isPhone || isCrowded }">Rigwright</span>
    </h1>
    <MenuBar />
    <RigTitle />
    <div v-if="!isPhone || solePane !== 'viewport'" class="cluster">
      <CommandButton command="edit.undo" />
      <CommandButton v-if="!isPhone" command="edit.redo" />
      <CommandButton v-if="!isPhone" command="help.palette" />
    </div>
    <div class="cluster panes" role="group" aria-label="Panes">
      <CommandButton command="view.graph" />
      <CommandButton v-if="!isPhone" command="view.both" />
      <CommandButton command="view.viewport" />
    </div>
    <CommandButton v-if="isPhone || isVeryCrowded" command="share.link" />
    <CommandButton v-else command="share.link" look="solid">Share</CommandButton>
    <CommandButton v-if="!isPhone" command="graph.add-node" look="primary">Add node</CommandButton>
  </header>
</template>

<style scoped>
.top-bar {
  display: flex;
  flex: none;
  gap: 8px;
  align-items: center;
  height: calc(var(--control-height) + 16px);
  padding: 0 10px 0 12px;
  border-bottom: 1px solid var(--border);
  background: var(--panel);
}
h1 {
  display: flex;
  gap: 8px;
  align-items: center;
  font-size: 14.5px;
  font-weight: 650;
  letter-spacing: -0.01em;
  user-select: none;
}
.cluster {
  display: flex;
}
.panes {
  padding: 1px;
  border-radius: 7px;
  background: var(--field);
}
.panes .button[aria-pressed='true'] {
  background-color: var(--popover);
  box-shadow: inset 0 0 0 1px var(--border-strong);
  color: var(--text);
}
</style>
