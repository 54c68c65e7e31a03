<script setup lang="ts">
// The handles, drawn over the canvas. They are SVG so that they stay crisp, and cost no redrawing of the scene.
import type { Point } from '../../../nodes/document/rig.ts';
import { liveView } from '../camera/camera.ts';
import { placeCaptions } from '../captions/captions.ts';
import CaptionText from '../captions/CaptionText.vue';
import { squareAt } from '../captions/place-caption.ts';
import { inStepWithPicture } from '../in-step.ts';
import { dragging } from '../pointing/listen.ts';
import { preview } from '../tools/tool-state.ts';
import { activeHandle, handles } from './handles.ts';

const shapes = inStepWithPicture(() =>
  handles.value.flatMap((handle) => {
    const points = handle.points.map((point) => liveView().project(point));
    if (!points.every((point): point is Point => point !== undefined)) return [];
    const [[fromX, fromY], [x, y]] = [points[0], points[points.length - 1]];
    const isActive = handle.id === activeHandle.value;
    const angle = x === fromX && y === fromY ? -Math.PI / 4 : Math.atan2(y - fromY, x - fromX);
    const text = (isActive && dragging.value && preview.value.caption) || handle.label;
    const at: Point = [x, y];
    return {
      ...handle,
      at,
      wish: text ? { text, at, angle, gap: 11 } : undefined,
      isActive,
      line: points.map((point) => point.map((part) => part.toFixed(1)).join()).join(' '),
      tip: `translate(${x.toFixed(1)} ${y.toFixed(1)})`,
      heading: `rotate(${(angle * 180) / Math.PI})`,
    };
  }),
);
const captions = inStepWithPicture(() =>
  placeCaptions(
    shapes.value.map(({ wish }) => wish),
    shapes.value.flatMap(({ at, track }) =>
      [at, track && liveView().project(track)].flatMap((spot) => (spot ? squareAt(spot, 6) : [])),
    ),
  ),
);
</script>

<template>
  <g
    v-for="({ id, look, tone, line, tip, heading, isActive }, index) in shapes"
    :key="id"
    class="handle"
    :class="[`tone-${tone}`, { active: isActive, faded: dragging && !isActive }]"
  >
    <polygon v-if="look === 'plane'" class="plane" :points="line" :data-handle="id" />
    <template v-else-if="tone !== 'limit'">
      <polyline class="rim" :points="line" />
      <polyline class="line" :class="look" :points="line" />
      <polyline v-if="look === 'arrow' || look === 'ring'" class="grip" :points="line" :data-handle="id" />
    </template>
    <g :transform="tip">
      <path v-if="look === 'arrow'" class="solid" d="M10 0L-4 5.5V-5.5Z" :transform="heading" :data-handle="id" />
      <rect v-else-if="look === 'block'" class="solid" x="-5" y="-5" width="10" height="10" rx="2" />
      <circle v-else-if="look === 'stalk'" class="solid" r="5" />
      <template v-else-if="look === 'knob'">
        <circle class="rim" r="6" />
        <circle class="knob" r="6" />
      </template>
      <template v-else-if="look === 'plus'">
        <circle class="solid" r="5.5" />
        <path class="plus" d="M-3 0H3M0 -3V3" />
      </template>
      <circle v-if="!['arrow', 'ring', 'plane'].includes(look)" class="target" :data-handle="id" />
    </g>
    <CaptionText v-if="captions[index]" :caption="captions[index]" />
  </g>
</template>

<style scoped>
.tone-x {
  --tone: var(--axis-x);
}
.tone-y {
  --tone: var(--axis-y);
}
.tone-z {
  --tone: var(--axis-z);
}
.tone-plain {
  --tone: var(--text);
}
.tone-joint {
  --tone: var(--joint);
}
.tone-limit {
  --tone: var(--limit);
}

.handle {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.handle.active {
  filter: brightness(1.25);
}

.handle.faded {
  opacity: 0.25;
}

[data-handle] {
  cursor: grab;
  pointer-events: all;
}

.rim {
  stroke: var(--halo);
  stroke-opacity: 0.7;
  stroke-width: 4.5;
}

.line {
  stroke: var(--tone);
  stroke-width: 1.5;
}

.line.arrow,
.line.ring {
  stroke-width: 2.5;
}

.active .line.arrow,
.active .line.ring {
  stroke-width: 4;
}

.grip {
  pointer-events: stroke;
  stroke-width: calc(1.4 * var(--reach));
}

.target {
  r: var(--reach);
}

.plane {
  fill: var(--tone);
  fill-opacity: 0.3;
  stroke: var(--tone);
}

.active .plane {
  fill-opacity: 0.65;
}

.solid {
  fill: var(--tone);
  stroke: var(--halo);
  stroke-opacity: 0.9;
}

.knob {
  fill: #fff;
  stroke: var(--tone);
  stroke-width: 2.5;
}

.active :is(.knob, circle.rim, circle.solid, rect.solid) {
  scale: 1.25;
}

.plus {
  stroke: var(--halo);
  stroke-width: 1.5;
}
</style>
