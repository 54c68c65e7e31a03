<script setup lang="ts">
// A small picture of a side run, from the direction of the viewport's camera.
import { Box3 } from 'three';
import { onMounted, onScopeDispose, useTemplateRef, watch } from 'vue';
import type { Moment } from '../../../nodes/scene/moment.ts';
import { PALETTES } from '../../../threejs/scene/palette.ts';
import { theme } from '../../theme/theme.ts';
import { bodyColors } from '../../viewport/body-colors.ts';
import { view as mainView } from '../../viewport/camera/camera.ts';
import { FramePacer } from '../../viewport/scene/frame-pacer.ts';
import { RigPicture } from '../../viewport/scene/rig-picture.ts';
import { Stage } from '../../viewport/scene/stage.ts';
import { View } from '../../viewport/scene/view.ts';

const { moment } = defineProps<{ moment?: Moment }>();
const canvas = useTemplateRef('canvas');
const NONE = new Set<string>();

function paintOn(stage: Stage, { clientWidth, clientHeight }: HTMLCanvasElement): void {
  const [picture, view, seen] = [new RigPicture(bodyColors), new View(), new Box3()];
  stage.scene.add(picture);
  view.size.set(clientWidth, clientHeight);
  view.reset(mainView.save());

  const pacer = new FramePacer(stage, () => {
    if (!moment) return;
    const palette = PALETTES[theme.value];
    const now = performance.now();
    picture.show(moment, { view, palette, selected: NONE, hovered: NONE, ghosts: [], gizmos: false, now });
    // The view only widens, so that a bounce is seen against a still floor.
    view.frame(seen.union(picture.extent));
    stage.render(view, palette, moment.scene.ground, picture.extent);
  });
  watch([() => moment, theme], ([now], [before]) => {
    if (now && before && now.frame.time < before.frame.time) seen.makeEmpty();
    pacer.request();
  });
  pacer.request();
  onScopeDispose(() => {
    pacer.stop();
    picture.release();
    stage.release();
    // A page may have few contexts, and the browser would take the oldest, which is the viewport's.
    stage.context.getExtension('WEBGL_lose_context')?.loseContext();
  });
}

onMounted(() => {
  const stage = Stage.on(canvas.value!);
  if (stage) paintOn(stage, canvas.value!);
});
</script>

<template>
  <canvas ref="canvas" role="img" aria-label="The students’ rig" />
</template>

<style scoped>
canvas {
  width: 100px;
  height: 100px;
  border-radius: var(--radius);
}
</style>
