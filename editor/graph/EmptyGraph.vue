<script setup lang="ts">
import { Workflow } from '@lucide/vue';
import CommandButton from '../commands/CommandButton.vue';
import { shortcutText } from '../commands/shortcut.ts';
</script>

<template>
  <div class="empty">
    <Workflow class="picture" />
    <h2>Start with a body</h2>
    <p>Wire it into a joint, then give the joint a motor, a limit or a breakage.</p>
    <CommandButton command="graph.add-node" look="primary">Add the first node</CommandButton>
    <p class="keys">
      or double-click anywhere, or press <kbd>{{ shortcutText('Shift+A') }}</kbd>
    </p>
    <p>
      Quicker still, draw in the viewport with its <b>Box</b>, <b>Bar</b> and <b>Hinge</b> tools, or add a ready-made
      truck, trailer or ragdoll.
    </p>
    <CommandButton command="file.gallery" look="quiet">Browse the examples</CommandButton>
  </div>
</template>

<style scoped>
.empty {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  gap: 8px;
  align-items: center;
  justify-content: center;
  /* Where there is room, it stands to the right of the world's card. */
  padding: 24px 24px 24px clamp(24px, 100% - 400px, 280px);
  color: var(--text-soft);
  text-align: center;
  pointer-events: none;
}

svg.picture {
  width: 36px;
  height: 36px;
  color: var(--text-faint);
  stroke-width: 1.2;
}

h2 {
  color: var(--text);
  font-size: 16px;
  font-weight: 600;
}

p {
  max-width: 290px;
}

.button {
  margin: 8px 0 2px;
  pointer-events: auto;
}

.keys {
  color: var(--text-faint);
  font-size: 12px;
}
</style>
