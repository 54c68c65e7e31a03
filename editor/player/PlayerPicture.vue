<script setup lang="ts">
import { computed, defineAsyncComponent, onMounted, ref, shallowRef, useTemplateRef, type Ref } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import { trails } from '../seeing/state.ts';
import { playing, startRunning } from '../simulation/run.ts';
import { wholeRig } from '../state/document.ts';
import { rigKeys } from '../state/rig-keys.ts';
import RigControls from '../viewport/bars/RigControls.vue';
import { directCamera } from '../viewport/camera/camera.ts';
import { startPainting, type Trouble } from '../viewport/painter.ts';
import { followFocus } from '../viewport/playing/follow-focus.ts';
import IntroductionCard from '../viewport/playing/IntroductionCard.vue';
import LabelLayer from '../viewport/playing/LabelLayer.vue';
import { keepAiming, rigTakesPointer } from '../viewport/playing/rig-pointer.ts';
import { showsAbout } from './commands.ts';
import { listenToVisitor } from './pointer.ts';

const OverlayLayer = defineAsyncComponent(() => import('../seeing/overlays/OverlayLayer.vue'));

const TROUBLES: Record<Trouble, string> = {
  'no-webgl':
    'There is no picture, because this browser has no WebGL 2. Turn on hardware acceleration in its settings, or try another browser.',
  lost: 'The browser has taken the graphics away. The picture comes back as soon as it allows.',
};

const surface = useTemplateRef('surface');
const canvas = useTemplateRef('canvas');
const painting = shallowRef<Ref<Trouble | undefined>>();
const trouble = computed(() => painting.value?.value);
const wasTouched = ref(false);

startRunning();
directCamera();
followFocus();
keepAiming();
onMounted(() => {
  painting.value = startPainting(canvas.value!);
  if (!trouble.value) listenToVisitor(surface.value!);
});

/** A frame gets no keys until it has been clicked. */
const needsClick = window !== parent && matchMedia('(pointer: fine)').matches;
const hint = computed(() => {
  if (wasTouched.value || trouble.value || !playing.value) return undefined;
  if (needsClick && rigKeys.value.size > 0) return 'Click here, then use the keys';
  return rigTakesPointer.value ? undefined : 'Drag a body to pull it, or the background to look around';
});
</script>

<template>
  <div class="picture" @pointerdown.capture="wasTouched = true">
    <div ref="surface" class="surface" tabindex="0" role="img" aria-label="The rig in 3D">
      <canvas v-show="trouble !== 'no-webgl'" ref="canvas" />
    </div>
    <div id="overlay-legend" />
    <OverlayLayer v-if="!trouble && trails.length > 0" />
    <p v-if="trouble" class="trouble" role="status">{{ TROUBLES[trouble] }}</p>
    <LabelLayer v-else />
    <div class="overlay top">
      <IntroductionCard v-if="showsAbout" @close="showsAbout = false" />
      <LabelLayer pinned />
    </div>
    <div class="overlay bottom">
      <p v-if="hint" class="hint">{{ hint }}</p>
      <CommandButton v-if="wholeRig.recording" command="player.recording" look="solid" class="recording"
        >Watch the author play</CommandButton
      >
      <RigControls />
    </div>
  </div>
</template>

<style scoped>
.picture {
  --panes: 1;

  position: relative;
  flex: 1;
  min-height: 0;
  overflow: clip;
  user-select: none;
  -webkit-touch-callout: none;
}
.surface,
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  outline-offset: -2px;
  object-fit: cover;
}
.overlay {
  position: absolute;
  right: max(10px, env(safe-area-inset-right));
  left: max(10px, env(safe-area-inset-left));
  display: flex;
  flex-direction: column;
  gap: 6px;
  align-items: center;
  pointer-events: none;
}
.top {
  top: max(10px, env(safe-area-inset-top));
}
.bottom {
  bottom: 10px;
}
.bottom .controls {
  max-height: 36vh;
  pointer-events: auto;
}
.recording {
  box-shadow: var(--shadow);
  pointer-events: auto;
}
.hint {
  padding: 5px 10px;
  border-radius: 8px;
  background: var(--overlay);
  color: var(--text-soft);
  font-size: 12px;
}
.trouble {
  position: absolute;
  inset: 45% 24px auto;
  color: var(--text-soft);
  text-align: center;
}
/* The rig is in the middle, so where there is room the words stand aside. */
@media (width >= 700px) {
  .top .introduction {
    position: absolute;
    max-width: min(340px, 32%);
  }
  .top .introduction :deep(.words) {
    max-height: 50vh;
  }
}
@media (pointer: coarse) {
  .bottom :deep(.held) {
    min-width: 52px;
    height: 52px;
  }
  .bottom :deep(.knob),
  .bottom :deep(.knob input) {
    min-height: 44px;
  }
}
</style>
