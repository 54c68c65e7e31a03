// Draws a twin on a canvas of its own, through the viewport's camera.
import { onScopeDispose, watch } from 'vue';
import { isTurn } from '../../../engine/joints/definition.ts';
import type { ClassroomSolver } from '../../../nodes/readings/classroom.ts';
import { placeJoint } from '../../../nodes/scene/moment.ts';
import { WornModels } from '../../../threejs/models/worn-models.ts';
import { arc, between, dialAbout } from '../../../threejs/scene/figures.ts';
import { PALETTES, type Palette } from '../../../threejs/scene/palette.ts';
import { outfits } from '../../characters/outfits.ts';
import { selection } from '../../state/selection.ts';
import { theme } from '../../theme/theme.ts';
import { showsGizmos } from '../../viewport/camera/camera-commands.ts';
import { view, viewChanges } from '../../viewport/camera/camera.ts';
import { Pen } from '../../viewport/scene/drawing/pen.ts';
import { FramePacer } from '../../viewport/scene/frame-pacer.ts';
import { RigPicture } from '../../viewport/scene/rig-picture.ts';
import { Stage } from '../../viewport/scene/stage.ts';
import { tolerance, twins, type TwinView } from './twins.ts';

const NOBODY: ReadonlySet<string> = new Set();

/** Rings each joint that is open by more than is allowed. A ring grows with its gap, which may itself be too small to see. */
function drawGaps(pen: Pen, { moment, gaps }: TwinView, palette: Palette): void {
  gaps.forEach((gap, index) => {
    if (!(gap > tolerance.value)) return;
    const { joint, a, b } = placeJoint(moment, index);
    const isPinned = joint.kind === 'frame' && joint.freedoms.every(isTurn);
    const center = between(a.position, b.position, joint.kind === 'path' ? 1 : 0.5);
    const pixels = Math.min(14, 3 + 2 * Math.log2(gap / tolerance.value));
    pen.path(
      arc(dialAbout(center, view.forward), pixels * view.pixelAt(center), 0, 2 * Math.PI, 16),
      palette.breakage,
      1.5,
    );
    if (isPinned) pen.line(a.position, b.position, palette.breakage, 3);
  });
  pen.screen.copy(view.size);
  pen.halo.copy(palette.halo);
  pen.flush();
}

export function paintTwin(canvas: HTMLCanvasElement, solver: ClassroomSolver): void {
  const stage = Stage.on(canvas);
  if (!stage) return;
  const [picture, models, pen] = [new RigPicture(), new WornModels(), new Pen()];
  stage.scene.add(picture, models, pen);
  const pacer = new FramePacer(stage, () => {
    const twin = twins.get(solver);
    if (!twin || canvas.clientWidth === 0) return;
    const palette = PALETTES[theme.value];
    const emphasis = { selected: selection.value, hovered: NOBODY, ghosts: [] };
    picture.covered = models.show(twin.moment, outfits.value);
    picture.show(twin.moment, { view, palette, ...emphasis, gizmos: showsGizmos.value, now: performance.now() });
    drawGaps(pen, twin, palette);
    stage.render(view, palette, twin.moment.scene.ground, picture.extent);
    if (picture.animating) pacer.request();
  });
  watch(
    [() => twins.get(solver), viewChanges, selection, theme, showsGizmos, tolerance, outfits],
    () => pacer.request(),
    {
      immediate: true,
    },
  );
  onScopeDispose(() => {
    pacer.stop();
    for (const part of [picture, models, pen, stage]) part.release();
    // A browser keeps only a few contexts, and would in the end take the viewport's own.
    stage.context.getExtension('WEBGL_lose_context')?.loseContext();
  });
}
