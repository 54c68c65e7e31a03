<script setup lang="ts">
// What the next click would do: the places that it could snap to, the one that it would, and the axis there.
import { computed } from 'vue';
import type { Vec3 } from '../../../engine/math/vector.ts';
import { liveView } from '../camera/camera.ts';
import { placeCaptions } from '../captions/captions.ts';
import CaptionText from '../captions/CaptionText.vue';
import { squareAt } from '../captions/place-caption.ts';
import { pixelsBetween } from '../pointing/projection.ts';
import { along } from '../../../threejs/scene/figures.ts';
import { firstSpot, preview } from './tool-state.ts';

const onScreen = (point: Vec3 | undefined) => point && liveView().project(point);

const spot = computed(() => onScreen(preview.value.snap?.point));
/** They fade with the distance from the pointer, so that a body is not covered in dots. */
const features = computed(() =>
  (preview.value.snap?.features ?? []).flatMap(({ point }) => {
    const at = onScreen(point);
    const opacity = Math.min(1, 1.5 - pixelsBetween(at, spot.value) / 50);
    return at && opacity > 0 ? { cx: at[0], cy: at[1], opacity } : [];
  }),
);
const first = computed(() => onScreen(firstSpot.value?.point));
const hub = computed(() => first.value ?? spot.value);
const reach = computed(() => (preview.value.slides ? 60 : 34));
const axis = computed(() => {
  const [direction, center] = [preview.value.axis, (firstSpot.value ?? preview.value.snap)?.point];
  if (!direction || !center) return undefined;
  return [-1, -0.5, 0, 0.5, 1].flatMap((share) => {
    const at = onScreen(along(center, direction, share * reach.value * liveView().pixelAt(center)));
    return at ? [at] : [];
  });
});
const captions = computed(() => {
  const { caption, snap, motion } = preview.value;
  const name = caption ?? (snap?.isEnd ? 'end' : snap?.name);
  const [named, moving] = placeCaptions(
    [
      name && spot.value ? { text: name, at: spot.value, angle: -Math.PI / 4, gap: 16 } : undefined,
      motion && hub.value ? { text: motion, at: hub.value, angle: Math.PI / 2, gap: 20 } : undefined,
    ],
    (axis.value ?? []).map((at) => squareAt(at, 6)),
  );
  return { named, moving };
});
</script>

<template>
  <g class="preview">
    <circle v-for="(feature, index) in features" :key="index" class="feature" v-bind="feature" r="2.2" />
    <polyline v-if="first && spot" class="leader" :points="`${first} ${spot}`" />
    <marker id="slide-arrow" orient="auto-start-reverse" overflow="visible" markerUnits="userSpaceOnUse">
      <path class="axis" d="M-8 -6L0 0L-8 6" />
    </marker>
    <polyline v-if="axis" class="axis" :class="{ slides: preview.slides }" :points="axis.join(' ')" />
    <circle v-if="first" class="first" :cx="first[0]" :cy="first[1]" r="5" />
    <circle v-if="spot" class="spot" :cx="spot[0]" :cy="spot[1]" :r="preview.snap?.name ? 7 : 3.5" />
    <CaptionText v-if="captions.named" :caption="captions.named" data-snap />
    <CaptionText v-if="captions.moving" :caption="captions.moving" data-motion />
  </g>
</template>

<style scoped>
.preview {
  fill: none;
  stroke: var(--joint);
  stroke-linecap: round;
  stroke-width: 2;
}

.feature {
  fill: var(--selected);
  stroke: var(--halo);
  stroke-width: 1;
}

.leader {
  stroke-dasharray: 2 6;
}

.axis {
  stroke-width: 3;
}

.slides {
  marker-start: url('#slide-arrow');
  marker-end: url('#slide-arrow');
}

.first {
  fill: var(--joint);
  stroke: var(--halo);
}
</style>
