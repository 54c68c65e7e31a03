<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import CommandButton from '../commands/CommandButton.vue';
import MenuButton from '../commands/MenuButton.vue';
import { greeting } from '../sharing/greeting.ts';
import { SPEEDS } from '../simulation/run-commands.ts';
import { speed, time } from '../simulation/run.ts';
import { wholeRig } from '../state/document.ts';
import WayToEditor from './WayToEditor.vue';

const SPEED_MENU = SPEEDS.map((factor) => `run.speed-${factor}`);
const canFillScreen = document.fullscreenEnabled;
</script>

<template>
  <div class="bar" role="toolbar" aria-label="Run">
    <CommandButton command="run.play" look="primary" />
    <CommandButton command="run.restart" />
    <MenuButton :entries="SPEED_MENU" :aria-label="`Speed: ${speed}×`" title="Speed">
      {{ speed }}× <ChevronDown class="wide" />
    </MenuButton>
    <span class="clock wide" role="timer" aria-label="Time">{{ time.toFixed(1) }} s</span>
    <h1 class="truncated">{{ wholeRig.name ?? 'Untitled rig' }}</h1>
    <CommandButton v-if="wholeRig.description || greeting?.modelsLeftOut" command="player.about" />
    <CommandButton command="player.joints" class="wide" />
    <CommandButton command="player.view" />
    <CommandButton v-if="canFillScreen" command="player.fullscreen" class="roomy" />
    <WayToEditor />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  gap: 2px;
  align-items: center;
  padding: 6px max(8px, env(safe-area-inset-right)) max(6px, env(safe-area-inset-bottom))
    max(8px, env(safe-area-inset-left));
  border-top: 1px solid var(--border);
  background: var(--panel);
}
.clock {
  min-width: 52px;
  color: var(--text-soft);
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}
h1 {
  flex: 1;
  font-weight: 600;
  text-align: center;
}
@media (pointer: coarse) {
  .bar {
    --control-height: 44px;
  }
}
@media (width < 560px) {
  .wide {
    display: none;
  }
  h1 {
    opacity: 0;
  }
}
@media (width < 380px) {
  .roomy {
    display: none;
  }
}
</style>
