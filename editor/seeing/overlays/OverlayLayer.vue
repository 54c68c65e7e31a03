<script setup lang="ts">
// Overlays and trails, on a canvas over the picture.
import { computed, onScopeDispose, shallowRef, useTemplateRef, watch, watchPostEffect } from 'vue';
import { ownerOf } from '../../../nodes/document/address.ts';
import { trailKey } from '../../../nodes/document/watching.ts';
import { magnification } from '../../layout/magnification.ts';
import { moment, posed, stopWatching, watchRun } from '../../simulation/run.ts';
import { hovered, selection } from '../../state/selection.ts';
import { theme } from '../../theme/theme.ts';
import { liveView } from '../../viewport/camera/camera.ts';
import { trackOf } from '../plots/tracks.ts';
import { overlays, trails, type Overlay } from '../state.ts';
import { Brush } from './brush.ts';
import { INKS, OverlayPainter, type Legend } from './draw-overlays.ts';
import { drawTrail } from './draw-trail.ts';
import OverlayLegend from './OverlayLegend.vue';
import type { Vectors } from './vectors.ts';

const NO_VECTORS: Vectors = { joints: [], bodies: [], contacts: [] };

const canvas = useTemplateRef('canvas');
const vectors = shallowRef(NO_VECTORS);
const legend = shallowRef<Legend>();
const inks = computed(() => INKS[theme.value]);
const painter = new OverlayPainter();

watch(
  overlays,
  (shown) => {
    const any = (...names: Overlay[]) => names.some((name) => shown.has(name));
    const wanted = {
      joints: any('forces', 'torques'),
      bodies: any('centers', 'velocities', 'sleep'),
      contacts: any('contacts'),
    };
    if (shown.size > 0) watchRun('overlays', wanted, (latest) => (vectors.value = latest));
    else stopWatching('overlays');
  },
  { immediate: true },
);
onScopeDispose(() => stopWatching('overlays'));

watchPostEffect(() => {
  const [view, element] = [liveView(), canvas.value];
  const context = element?.getContext('2d');
  if (!element || !context) return;
  const density = devicePixelRatio * magnification(element);
  const [width, height] = view.size.toArray().map((side) => Math.round(side * density));
  if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, view.size.x, view.size.y);
  // A pose that is made by hand has no loads and no past of its own.
  if (!moment.value || posed.value) return;

  const { velocity, torque, mark, contact, halo } = inks.value;
  const brush = new Brush(context, view, halo);
  trails.value.forEach((trail, index) =>
    drawTrail(brush, moment.value!, trail, trackOf(trailKey(trail)), [mark, contact, velocity, torque][index % 4]),
  );
  const isChosen = (node: string) => selection.value.has(ownerOf(node)) || hovered.value.has(ownerOf(node));
  legend.value = painter.draw(
    brush,
    { moment: moment.value, vectors: vectors.value, shown: overlays.value, isChosen },
    inks.value,
  );
  brush.finish();
});
</script>

<template>
  <canvas ref="canvas" class="overlays" aria-hidden="true" />
  <Teleport defer to="#overlay-legend"><OverlayLegend v-if="legend && overlays.size > 0" :legend :inks /></Teleport>
</template>

<style scoped>
.overlays {
  position: absolute;
  width: calc(100% / var(--panes));
  height: 100%;
  pointer-events: none;
}
</style>
