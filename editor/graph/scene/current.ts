// The scene of the open rig.
import { computed, shallowRef } from 'vue';
import type { Point } from '../../../nodes/document/rig.ts';
import { rig } from '../../state/document.ts';
import { facesOf } from './faces.ts';
import { buildScene, type Group, sceneBounds, withGroupMoved } from './scene.ts';
import { midSlide } from './sliding.ts';
import { withWiresThreaded } from './threading.ts';

const SMALL_RIG = 60;

/** A drag reaches the document only when it ends, so nothing outside the graph works while it lasts. */
export const carried = shallowRef<{ readonly group: Group; readonly by: Point }>();

export const faces = computed(() => facesOf(rig.value));

/** A small rig has elements for all of its cards, at any zoom. */
export const isSmallRig = computed(() => faces.value.size <= SMALL_RIG);

export const restingScene = computed(() => buildScene(rig.value, faces.value));

/** As it is drawn. Layout works on the resting scene, and so never counts on a wire finding its way round. */
export const scene = computed(() => {
  const slid = isSmallRig.value && midSlide(rig.value);
  const base = slid ? buildScene(slid, faces.value) : restingScene.value;
  const now = carried.value ? withGroupMoved(base, carried.value.group, carried.value.by) : base;
  return isSmallRig.value ? withWiresThreaded(now) : now;
});

export const wholeBounds = computed(() => sceneBounds(restingScene.value));

/** Nothing has been built yet. A new rig comes with its world. */
export const isBare = computed(
  () => rig.value.annotations.length === 0 && [...faces.value.values()].every(({ view }) => view.family === 'world'),
);
