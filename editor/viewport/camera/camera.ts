// Where the viewport looks.
import { Box3, Vector3 } from 'three';
import { computed, onWatcherCleanup, ref, watch, type Ref } from 'vue';
import { setDetails } from '../../../nodes/document/presentation.ts';
import { vehicleIn } from '../../../nodes/scene/driven.ts';
import { bodyPose, involves, placeJoint, type Moment } from '../../../nodes/scene/moment.ts';
import { WORLD } from '../../../nodes/scene/scene.ts';
import { moment } from '../../simulation/run.ts';
import { amend, inGesture, openings, rig } from '../../state/document.ts';
import { selection } from '../../state/selection.ts';
import { boxAround } from '../../../threejs/scene/bodies/bounds.ts';
import { courseOf } from '../../../threejs/scene/hardware/cords.ts';
import { View, type ViewName } from '../scene/view.ts';
import { hasNewCopy, showsAllOf } from './new-copies.ts';
import { newHooks, widenToShow } from './new-hooks.ts';
import { cameraAtStart } from './start-view.ts';
import { middleOfTrain } from './train.ts';

export const view = new View();
export const viewChanges = ref(0);
/** The id of the body that stays in the middle of the view. */
export const followed = ref<string>();

/** The view, for code that is to run again whenever it changes. */
export function liveView(): View {
  void viewChanges.value;
  return view;
}

export const viewName = computed(() => liveView().name);

export function viewChanged(): void {
  view.update();
  viewChanges.value++;
}

/** Keeps the view told of how tall the bars along that edge are. */
export function measureBars(edge: keyof View['bars'], holder: Readonly<Ref<HTMLElement | null>>): void {
  watch(holder, (element) => {
    if (!element) return;
    const observer = new ResizeObserver(() => (view.bars[edge] = element.offsetHeight));
    observer.observe(element);
    onWatcherCleanup(() => observer.disconnect());
  });
}

/** Notes the camera in the rig, so that the file opens as it was left. */
export function rememberCamera(): void {
  const camera = moment.value ? cameraAtStart(view, moment.value, followed.value) : view.save();
  amend((open) => setDetails(open, { camera }));
}

export function switchView(name: ViewName): void {
  view.switchTo(name);
  viewChanged();
}

/** Around these nodes, or around everything when none of them is in the scene. */
function boxOf(shown: Moment, nodes: ReadonlySet<string>): Box3 {
  const { scene, frame } = shown;
  const joints = scene.joints.flatMap((joint, index) => (nodes.size === 0 || involves(joint, nodes) ? index : []));
  const held = new Set(joints.flatMap((index) => [scene.joints[index].a, scene.joints[index].b]));
  held.delete(WORLD);
  const box = new Box3();
  scene.bodies.forEach(({ node, present }, index) => {
    if (!present) return;
    if (nodes.size === 0 || nodes.has(node) || held.has(index)) box.union(boxAround(scene, frame.poses, index));
  });
  for (const placed of joints.map((index) => placeJoint(shown, index))) {
    for (const point of [placed.a.position, ...courseOf(shown, placed)]) box.expandByPoint(new Vector3(...point));
  }
  return box.isEmpty() && nodes.size > 0 ? boxOf(shown, new Set()) : box;
}

export function frameNodes(nodes: ReadonlySet<string>): void {
  if (!moment.value) return;
  view.frame(boxOf(moment.value, nodes));
  viewChanged();
}

/** Sets the camera for each rig that is opened, and keeps it on the followed body. */
export function directCamera(): void {
  let needsFraming = false;
  watch(
    openings,
    () => {
      followed.value = undefined;
      needsFraming = !rig.value.camera;
      view.reset(rig.value.camera);
      viewChanged();
    },
    { immediate: true, flush: 'sync' },
  );
  watch([moment, followed], ([shown, id], [before, idBefore]) => {
    if (!shown) return;
    if (needsFraming) frameNodes(new Set());
    else if (!rig.value.camera && before?.scene.bodies.length === 0 && shown.scene.bodies.length > 0) {
      // A whole machine from the palette may be larger than the empty view.
      if (shown.scene.bodies.length > 1 && boxOf(shown, new Set()).getSize(new Vector3()).length() > view.span) {
        frameNodes(new Set());
      }
      // A rig that is built from nothing opens as it was seen then, even if the camera was never moved.
      rememberCamera();
    }
    const isNew = !needsFraming && before && hasNewCopy(rig.value, selection.value, shown.scene, before.scene);
    if (isNew && !showsAllOf(view, boxOf(shown, selection.value))) {
      frameNodes(selection.value);
      rememberCamera();
    }
    needsFraming = false;
    if (id === undefined) return;
    const body = shown.scene.bodies.findIndex(({ node }) => node === id);
    if (body < 0) followed.value = undefined;
    // A camera that chased a dragged body would pull the pointer's target along, without end.
    const isDragged = shown.frame.grab !== null || (id === idBefore && shown.frame.time === before?.frame.time);
    if (body < 0 || isDragged) return;
    view.centerOn(body === vehicleIn(shown.scene) ? middleOfTrain(body, shown) : bodyPose(shown.frame, body).position);
    viewChanged();
  });
  // A view that backed away during a drag would pull the hook from under the pointer, so it waits for the end.
  let settled: Moment | undefined;
  watch([moment, inGesture], ([shown, isDragging]) => {
    if (!shown || isDragging) return;
    if (settled && widenToShow(view, newHooks(shown, settled, selection.value))) {
      viewChanged();
      rememberCamera();
    }
    settled = shown;
  });
}
