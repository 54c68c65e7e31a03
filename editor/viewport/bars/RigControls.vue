<script setup lang="ts">
// The rig's own keys. They show what is held, and can be held with a pointer.
import { heldKeys, setRigKey } from '../../state/rig-keys.ts';
import { scene } from '../subjects.ts';

function hold(event: PointerEvent, code: string): void {
  (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  setRigKey(code, true);
}
</script>

<template>
  <div v-if="scene?.controls.length" class="toolbar controls" role="group" aria-label="Keys of the rig">
    <span v-for="{ node, label, keys } in scene.controls" :key="node" class="control">
      <button
        v-for="{ code, cap } in keys"
        :key="code"
        type="button"
        class="button key"
        :aria-label="`${cap}: ${label}`"
        :aria-pressed="heldKeys.has(code)"
        @pointerdown="hold($event, code)"
        @lostpointercapture="setRigKey(code, false)"
        @keydown.enter="setRigKey(code, true)"
        @keyup.enter="setRigKey(code, false)"
        @blur="setRigKey(code, false)"
        @contextmenu.prevent
      >
        {{ cap }}
      </button>
      <span class="label truncated">{{ label }}</span>
    </span>
  </div>
</template>

<style scoped>
.controls {
  flex-wrap: wrap;
  gap: 4px;
  max-height: 120px;
  padding: 4px;
  overflow-y: auto;
}

.control {
  display: flex;
  gap: 3px;
  align-items: center;
}

.key {
  min-width: var(--control-height);
  padding: 0 7px;
  box-shadow: inset 0 -2px var(--border-strong);
  font-weight: 600;
  touch-action: none;
}

.key[aria-pressed='true'] {
  box-shadow: inset 0 0 0 1px var(--accent);
}

.label {
  max-width: 180px;
  padding: 0 8px 0 4px;
}
</style>
