// Draws the scene when something in it has changed, and at no other time.
import { computed, onScopeDispose, ref, watch, type Ref } from 'vue';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { partsOnBodies } from '../../nodes/building/parts.ts';
import { ownerOf } from '../../nodes/document/address.ts';
import type { Moment } from '../../nodes/scene/moment.ts';
import { subrigName } from '../../nodes/subrigs/names.ts';
import { sameValue } from '../../nodes/values/same-value.ts';
import { WornModels } from '../../threejs/models/worn-models.ts';
import { outfits } from '../characters/outfits.ts';
import { ghost, moment, posed } from '../simulation/run.ts';
import { openings, rig } from '../state/document.ts';
import { hovered, selection } from '../state/selection.ts';
import { theme } from '../theme/theme.ts';
import { GhostPicture, sameGhost } from '../timeline/ghost-picture.ts';
import { exhibit } from '../why/state.ts';
import { bodyColors } from './body-colors.ts';
import { showsGizmos } from './camera/camera-commands.ts';
import { view, viewChanged, viewChanges } from './camera/camera.ts';
import { pictureIsBehind } from './in-step.ts';
import { FramePacer } from './scene/frame-pacer.ts';
import { PALETTES } from '../../threejs/scene/palette.ts';
import { RigPicture } from './scene/rig-picture.ts';
import { Stage } from './scene/stage.ts';
import { drawSnapshotsWith } from './snapshot.ts';
import { strayedBodies } from './subjects.ts';
import { preview } from './tools/tool-state.ts';

export type Trouble = 'no-webgl' | 'lost';

const selectedParts = computed(() => partsOnBodies(analyze(rig.value), selection.value));
const hoveredParts = computed(() => partsOnBodies(analyze(rig.value), hovered.value));
const copies = computed(() => new Set(rig.value.nodes.flatMap(({ id, type }) => (subrigName(type) ? id : []))));
const mirrors = computed(() => new Set(rig.value.nodes.flatMap(({ id, type }) => (type === 'mirror' ? id : []))));
const draft = computed(() => preview.value.ghost);

/** The start poses of the selected bodies that have left them, and the body that a click would add. */
function ghosts() {
  return [
    ...strayedBodies.value.map(({ body }) => ({
      parts: body.parts,
      pose: body.start,
      inCopy: copies.value.has(ownerOf(body.node)),
    })),
    ...(draft.value ? [draft.value] : []),
  ];
}

/** Whether two moments would make the same picture, as they do while everything sleeps. */
function looksSame(a: Moment | undefined, b: Moment | undefined): boolean {
  if (!a || !b || a.scene !== b.scene || a.frame.grab || b.frame.grab) return a === b;
  const same = (one: Float32Array, other: Float32Array) => one.every((value, i) => value === other[i]);
  const drawn = ({ frame }: Moment) => frame.marks.filter(({ kind }) => kind !== 'label');
  return (
    sameValue(drawn(a), drawn(b)) &&
    same(a.frame.poses, b.frame.poses) &&
    same(a.frame.cables, b.frame.cables) &&
    same(a.frame.joints, b.frame.joints)
  );
}

function paintOn(canvas: HTMLCanvasElement, stage: Stage, trouble: Ref<Trouble | undefined>): void {
  const picture = new RigPicture(bodyColors);
  const models = new WornModels();
  const runBefore = new GhostPicture();
  stage.scene.add(picture, runBefore, models);
  const pacer = new FramePacer(stage, draw);
  drawSnapshotsWith(draw);

  function draw(): HTMLCanvasElement | undefined {
    pictureIsBehind.value = false;
    const shown = exhibit.value ?? moment.value;
    if (!shown || trouble.value || canvas.clientWidth === 0) return undefined;
    const palette = PALETTES[theme.value];
    const emphasis = {
      selected: selection.value,
      hovered: hovered.value,
      selectedParts: selectedParts.value,
      hoveredParts: hoveredParts.value,
      copies: copies.value,
      mirrors: mirrors.value,
      ghosts: ghosts(),
    };
    picture.covered = models.show(shown, outfits.value);
    picture.show(shown, { view, palette, ...emphasis, gizmos: showsGizmos.value, now: performance.now() });
    runBefore.show(ghost.value, palette.ghost);
    stage.render(view, palette, shown.scene.ground, models.enclose(picture.extent));
    if (picture.animating) pacer.request();
    return canvas;
  }

  watch(moment, (now, before) => {
    if (looksSame(now, before)) return;
    pictureIsBehind.value = true;
    pacer.request();
  });
  watch([viewChanges, selection, hovered, draft, theme, showsGizmos, trouble, posed, outfits], () => pacer.request());
  watch(ghost, (now, before) => (now && before && sameGhost(now, before)) || pacer.request());
  watch(exhibit, () => pacer.request());
  watch(openings, () => picture.forget());
  // three restores its own state; the events are only for telling the user, and for drawing again.
  canvas.addEventListener('webglcontextlost', () => (trouble.value = 'lost'));
  canvas.addEventListener('webglcontextrestored', () => (trouble.value = undefined));
  onScopeDispose(() => {
    pacer.stop();
    pictureIsBehind.value = false;
    drawSnapshotsWith(undefined);
    picture.release();
    runBefore.release();
    models.release();
    stage.release();
  });
}

/** Keeps the view the size of the canvas and the picture up to date. Returns why there is no picture, if there is none. */
export function startPainting(canvas: HTMLCanvasElement): Ref<Trouble | undefined> {
  const measure = () => {
    if (canvas.clientWidth > 0 && canvas.clientHeight > 0) view.size.set(canvas.clientWidth, canvas.clientHeight);
    viewChanged();
  };
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  onScopeDispose(() => observer.disconnect());
  measure();

  const stage = Stage.on(canvas);
  const trouble = ref<Trouble | undefined>(stage ? undefined : 'no-webgl');
  if (stage) paintOn(canvas, stage, trouble);
  return trouble;
}
