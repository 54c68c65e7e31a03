<script setup lang="ts">
// Says beside the pointer why a wire would be refused, or what letting go would do, before it is let go.
import { computed } from 'vue';
import { withLabels } from '../../state/resolved.ts';
import { picker } from '../picker/picker.ts';
import { toPane } from '../surface/camera.ts';
import { camera, paneSize } from '../surface/view.ts';
import { aim, held } from './wire-drag.ts';

const WIDTH = 260;
const HEIGHT = 110;
const OFFSET = 16;

const text = computed(() => {
  if (!aim.value || picker.value) return undefined;
  const { refusal, card, choices } = aim.value;
  if (choices) return 'Let go to choose a socket';
  if (card) return refusal && withLabels(refusal);
  return held.value?.lifted ? 'Let go to disconnect' : 'Let go to add a node';
});

const style = computed(() => {
  const [x, y] = toPane(camera.value, aim.value?.point ?? [0, 0]);
  const [width, height] = paneSize.value;
  return {
    maxWidth: `${WIDTH}px`,
    ...(x + WIDTH + OFFSET > width && x > WIDTH ? { right: `${width - x + OFFSET}px` } : { left: `${x + OFFSET}px` }),
    ...(y + HEIGHT > height ? { bottom: `${height - y + OFFSET}px` } : { top: `${y + OFFSET}px` }),
  };
});
</script>

<template>
  <p v-if="text" class="wire-hint popover" :class="{ refused: aim?.refusal }" role="tooltip" :style="style">
    {{ text }}
  </p>
</template>

<style scoped>
.wire-hint {
  position: absolute;
  padding: 4px 9px;
  border-radius: var(--radius);
  box-shadow: var(--shadow);
  color: var(--text-soft);
  font-size: 12px;
  pointer-events: none;
}

.refused {
  border-color: var(--error);
  color: var(--text);
}
</style>
