<script setup lang="ts">
// The rig's own controls. They show what is held, and can all be worked with a pointer.
import { MousePointerClick } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { rig } from '../../state/document.ts';
import { heldKeys, setRigKey } from '../../state/rig-keys.ts';
import { liveView } from '../camera/camera.ts';
import { isPressed, listenToGamepads, padLevel, setPadLevel, setPressed } from '../playing/devices.ts';
import HeldButton from '../playing/HeldButton.vue';
import { inOrder, keyHint } from '../playing/key-hints.ts';
import { scene } from '../subjects.ts';

const KnobControl = defineAsyncComponent(() => import('../playing/KnobControl.vue'));
const StickControl = defineAsyncComponent(() => import('../playing/StickControl.vue'));

listenToGamepads();

const hints = computed(() =>
  scene.value?.controls.map((control) => keyHint(control, analyze(rig.value), scene.value!, liveView().forward)),
);
</script>

<template>
  <div v-if="scene?.controls.length" class="toolbar controls" role="group" aria-label="Controls of the rig">
    <span v-for="({ node, label, keys, widget }, i) in scene.controls" :key="node" class="control">
      <HeldButton v-if="widget?.kind === 'button'" :down="isPressed(node)" @hold="setPressed(node, $event)">
        <span class="truncated">{{ label }}</span>
      </HeldButton>
      <KnobControl
        v-else-if="widget?.kind === 'knob'"
        :node
        :label
        :min="widget.min"
        :max="widget.max"
        :step="widget.step"
      />
      <template v-else>
        <HeldButton
          v-for="{ code, cap } in inOrder(keys)"
          :key="code"
          :aria-label="`${cap}: ${label}`"
          :down="heldKeys.has(code)"
          @hold="setRigKey(code, $event)"
        >
          {{ cap }}
        </HeldButton>
        <HeldButton
          v-if="widget?.kind === 'padButton'"
          class="round"
          :aria-label="`Gamepad ${widget.cap}: ${label}`"
          :down="padLevel(widget.pad, widget.button) >= 0.5"
          @hold="setPadLevel(widget.pad, widget.button, Number($event))"
        >
          {{ widget.cap }}
        </HeldButton>
        <StickControl v-else-if="widget?.kind === 'stick'" :pad="widget.pad" :axes="widget.axes" :label />
        <MousePointerClick v-else-if="widget" class="pointer" role="img" aria-label="Pointer" />
        <span class="label">
          <span class="truncated">{{ label }}</span>
          <small v-if="hints?.[i]">{{ hints[i] }}</small>
        </span>
      </template>
    </span>
  </div>
</template>

<style scoped>
.controls {
  flex-wrap: wrap;
  gap: 4px;
  max-height: 160px;
  padding: 4px;
  overflow-y: auto;
}

.control {
  display: flex;
  gap: 3px;
  align-items: center;
}

.round {
  border-radius: 22px;
}

.pointer {
  margin-left: 6px;
}

.label {
  display: grid;
  padding: 0 8px 0 4px;
  line-height: 1.25;
}

.label .truncated {
  max-width: 180px;
}

small {
  color: var(--text-soft);
  font-size: 11px;
}

/* Keys for a finger are large, so on a phone their names go under them, and more fit in a row. */
@media (pointer: coarse) and (width < 560px) {
  .controls {
    gap: 6px 12px;
    align-items: start;
    justify-content: center;
    padding: 6px;
  }

  .control:has(> .label) {
    display: grid;
    grid-template-columns: 1fr auto auto 1fr;
    gap: 2px 0;
    justify-items: center;
  }

  .control:has(> .label) > :not(.label) {
    grid-area: 1 / 2;
    margin: 0 2px;
  }

  .control:has(> .label) > :nth-child(2):not(.label) {
    grid-area: 1 / 3;
  }

  .pointer {
    height: 52px;
  }

  .label {
    grid-area: 2 / 1 / auto / -1;
    max-width: 140px;
    padding: 0;
    font-size: var(--font-small);
    text-align: center;
    text-wrap: balance;
  }
}
</style>
