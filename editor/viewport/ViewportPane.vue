<script setup lang="ts">
import { MonitorOff } from '@lucide/vue';
import { computed, defineAsyncComponent, onMounted, shallowRef, useTemplateRef, type Ref } from 'vue';
import { greeting } from '../sharing/greeting.ts';
import SeeingLayer from '../seeing/SeeingLayer.vue';
import { compared, drawer } from '../seeing/state.ts';
import { pending, playing, startRunning } from '../simulation/run.ts';
import { hovered } from '../state/selection.ts';
import GhostNote from '../timeline/GhostNote.vue';
import StallAlert from '../why/StallAlert.vue';
import RigControls from './bars/RigControls.vue';
import SubjectBar from './bars/SubjectBar.vue';
import ToolBar from './bars/ToolBar.vue';
import TransportBar from './bars/TransportBar.vue';
import ViewBar from './bars/ViewBar.vue';
import AxisTriad from './camera/AxisTriad.vue';
import { directCamera, liveView, measureBars, viewName } from './camera/camera.ts';
import HandleLayer from './handles/HandleLayer.vue';
import { activeHandle, handles } from './handles/handles.ts';
import { startPainting, type Trouble } from './painter.ts';
import { followFocus } from './playing/follow-focus.ts';
import LabelLayer from './playing/LabelLayer.vue';
import { keepAiming } from './playing/rig-pointer.ts';
import { dragging, listenToPointer } from './pointing/listen.ts';
import PreviewLayer from './tools/PreviewLayer.vue';
import { firstSpot } from './tools/tool-state.ts';
import { isBuilding, mindTools, tool } from './tools/tools.ts';

const IntroductionCard = defineAsyncComponent(() => import('./playing/IntroductionCard.vue'));
const GridNumbers = defineAsyncComponent(() => import('./camera/GridNumbers.vue'));
const SeeingDrawer = defineAsyncComponent(() => import('../seeing/SeeingDrawer.vue'));

const TROUBLES: Record<Trouble, [title: string, advice: string]> = {
  'no-webgl': [
    'There is no picture, because this browser has no WebGL 2',
    'The rig still runs, and its readings are on the cards. To see it, turn on hardware acceleration in the browser’s settings, or try another browser.',
  ],
  lost: [
    'The browser has taken the graphics away',
    'The rig runs on. The picture comes back as soon as the browser allows.',
  ],
};

const surface = useTemplateRef('surface');
const canvas = useTemplateRef('canvas');
const painting = shallowRef<Ref<Trouble | undefined>>();
const trouble = computed(() => painting.value?.value);

startRunning();
measureBars('top', useTemplateRef('top'));
measureBars('bottom', useTemplateRef('bottom'));
directCamera();
followFocus();
keepAiming();
mindTools();
onMounted(() => {
  painting.value = startPainting(canvas.value!);
  if (!trouble.value) listenToPointer(surface.value!);
});

const hint = computed(() => handles.value.find(({ id }) => id === activeHandle.value)?.title ?? tool.value.hint());
const cursor = computed(() =>
  dragging.value ? 'grabbing' : isBuilding.value ? 'crosshair' : hovered.value.size > 0 ? 'pointer' : undefined,
);
/** Lets a script, such as a browser test, find a point of the rig on screen. */
const projection = computed(() => {
  const { camera } = liveView();
  return camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).elements.join();
});
</script>

<template>
  <div class="viewport-pane" :data-pending="pending">
    <div
      class="picture"
      :class="{ shared: compared.length > 0, aiming: firstSpot }"
      :style="{ '--panes': 1 + compared.length }"
    >
      <div
        ref="surface"
        class="surface"
        :style="{ cursor }"
        :data-projection="projection"
        tabindex="0"
        role="img"
        aria-label="The rig in 3D"
      >
        <canvas ref="canvas" :class="{ hidden: trouble }" />
        <svg v-if="!trouble" class="marks" aria-hidden="true">
          <GridNumbers v-if="viewName !== 'perspective'" />
          <PreviewLayer />
          <HandleLayer />
        </svg>
      </div>
      <LabelLayer v-if="!trouble" />
      <SeeingLayer v-if="!trouble" />
      <AxisTriad v-if="!trouble" />
      <div v-if="trouble" class="trouble" role="status">
        <MonitorOff />
        <strong>{{ TROUBLES[trouble][0] }}</strong>
        <p>{{ TROUBLES[trouble][1] }}</p>
      </div>
      <div ref="top" class="overlay top">
        <template v-if="!trouble">
          <div class="row"><ToolBar class="editing" /><ViewBar class="last" /></div>
          <SubjectBar class="editing" />
        </template>
        <IntroductionCard v-if="greeting" @close="greeting = undefined" />
        <LabelLayer v-if="!trouble" pinned />
      </div>
      <div ref="bottom" class="overlay bottom">
        <StallAlert />
        <GhostNote v-if="!trouble" />
        <RigControls />
        <p v-if="!trouble" class="hint" :class="{ asks: isBuilding }" :aria-live="playing ? 'off' : 'polite'" data-hint>
          {{ hint }}
        </p>
      </div>
    </div>
    <div id="pane-captions" />
    <div id="overlay-legend" />
    <SeeingDrawer v-if="drawer" />
    <TransportBar />
  </div>
</template>

<style scoped>
.viewport-pane {
  --axis-x: #f0626e;
  --axis-y: #86d255;
  --axis-z: #55a0ff;
  --halo: #10141b;
  --reach: 11px;

  container: viewport / inline-size;
  display: flex;
  flex-direction: column;
  height: 100%;
}

[data-theme='light'] .viewport-pane {
  --axis-x: #d92f42;
  --axis-y: #3b9416;
  --axis-z: #1b6be0;
  --halo: #fff;
}

@media (pointer: coarse) {
  .viewport-pane {
    --reach: 20px;
  }
}

.picture {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: clip;
  background: var(--canvas);
  user-select: none;
}

.surface,
canvas,
.marks {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  outline-offset: -2px;
}

/* Twins of the run may share the picture. */
.surface {
  width: calc(100% / var(--panes));
}

.shared .top :deep(.pinned) {
  align-self: flex-start;
}

/* Between a resize and the next picture, the old one is cropped and not stretched. */
canvas {
  object-fit: cover;
}

canvas.hidden {
  visibility: hidden;
}

.marks {
  pointer-events: none;
}

/* The theme's own are dark enough for text, which is too dull for a mark. */
[data-theme='light'] .marks {
  --joint: #e08a00;
  --limit: #7c52dc;
}

.marks :deep(text) {
  fill: var(--text);
  font-size: 12px;
  font-weight: 600;
  paint-order: stroke;
  stroke: var(--halo);
  stroke-linejoin: round;
  stroke-opacity: 0.8;
  stroke-width: 3.5px;
  white-space: pre;
}

.overlay {
  position: absolute;
  right: 10px;
  left: 10px;
  display: flex;
  flex-direction: column;
  gap: 6px;
  pointer-events: none;
}

.overlay :deep(.toolbar) {
  pointer-events: auto;
}

.overlay :deep(.divider) {
  width: 1px;
  height: 16px;
  margin: 0 3px;
  background: var(--border-strong);
}

.top {
  top: 10px;
  align-items: center;
}

.row {
  display: flex;
  gap: 6px;
  align-items: flex-start;
  width: 100%;
}

/* A tool's last click may go anywhere. The tools themselves stay, as a finger's way to give up. */
.aiming .overlay > :deep(:not(.row, .hint)) {
  visibility: hidden;
}

.last {
  margin-left: auto;
}

.bottom {
  right: 70px;
  bottom: 10px;
  align-items: flex-start;
}

.hint {
  margin: 0;
  padding: 5px 10px;
  border-radius: 8px;
  background: var(--overlay);
  color: var(--text-soft);
  font-size: 12px;
}

.hint.asks {
  box-shadow: inset 0 0 0 1px var(--accent);
  color: var(--text);
}

.trouble {
  position: absolute;
  inset: 0;
  display: grid;
  gap: 10px;
  place-content: center;
  justify-items: center;
  padding: 24px;
  text-align: center;
}

.trouble svg {
  width: 32px;
  height: 32px;
  color: var(--text-faint);
}

.trouble p {
  max-width: 380px;
  margin: 0;
  color: var(--text-soft);
}

/* A phone is for playing. */
@media (width < 520px) {
  .overlay .editing {
    display: none;
  }
}
</style>
