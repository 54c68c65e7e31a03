import { ownerOf } from '../../../nodes/document/address.ts';
import { computed, ref } from 'vue';
import { add, scale } from '../../../engine/math/vector.ts';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { placeMounts } from '../../../nodes/building/mounts.ts';
import { isBroken } from '../../../nodes/scene/moment.ts';
import { atStart, moment, posed } from '../../simulation/run.ts';
import { rig } from '../../state/document.ts';
import { selection } from '../../state/selection.ts';
import { liveView } from '../camera/camera.ts';
import { scene, selectedSolids, soleJoint } from '../subjects.ts';
import { toolName } from '../tools/tool-state.ts';
import { isBuilding } from '../tools/tools.ts';
import { anchorHandles } from './anchor-handles.ts';
import { moveHandles, turnHandles } from './carry-handles.ts';
import type { Handle } from './handle.ts';
import { limitHandles } from './limit-handles.ts';
import { faceHandles, scaleHandle } from './size-handles.ts';

/** The id of the handle that is under the pointer, or being dragged. */
export const activeHandle = ref<string>();

/** A zone, a ray, an explosion, a spawn or a character can be moved, whatever the tool. */
function mountHandles(): Handle[] {
  const mounts = selection.value.size > 0 ? placeMounts(analyze(rig.value), selection.value) : [];
  if (mounts.length === 0) return [];
  liveView();
  const pivot = scale(mounts.map(({ point }) => point).reduce(add), 1 / mounts.length);
  return moveHandles(
    mounts.map(({ node }) => node),
    pivot,
    scene.value?.planar ?? false,
  );
}

/** At the start poses, also while the rig runs. */
const bodyHandles = computed((): Handle[] => {
  const bodies = selectedSolids.value;
  if (posed.value) return [];
  if (bodies.length === 0) return mountHandles();
  liveView();
  const ids = bodies.map(({ node }) => node);
  const pivot = scale(bodies.map(({ start }) => start.position).reduce(add), 1 / bodies.length);
  const planar = scene.value?.planar ?? false;
  switch (toolName.value) {
    case 'move':
      return moveHandles(ids, pivot, planar);
    case 'turn':
      return turnHandles(ids, pivot, planar);
    case 'size':
      // A generator's sizes are its own parameters.
      if (ids.some((id) => ownerOf(id) !== id)) return [];
      return [scaleHandle(ids, pivot), ...(bodies.length === 1 ? faceHandles(bodies[0]) : [])];
    default:
      return [];
  }
});

export const handles = computed((): readonly Handle[] => {
  const placed = soleJoint.value;
  if (isBuilding.value) return [];
  if (!placed || !moment.value) return bodyHandles.value;
  if (isBroken(placed)) return [];
  liveView();
  const anchors = atStart.value && toolName.value !== 'pose' ? anchorHandles(moment.value, placed) : [];
  return [...anchors, ...limitHandles(moment.value.scene, placed)];
});
