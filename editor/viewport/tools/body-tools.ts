// The tools that add bodies.
import { distance, dot, subtract, Z_AXIS, type Vec3 } from '../../../engine/math/vector.ts';
import { addDraft, draftBar, draftBody, type Draft } from '../../../nodes/building/new-bodies.ts';
import { addRoadWheel, draftRoadWheel, takesRoadWheel } from '../../../nodes/building/road-wheels.ts';
import { DEGREE } from '../../../nodes/catalog/quantities.ts';
import { bodyPose, type Moment } from '../../../nodes/scene/moment.ts';
import { formatSetting, inWords } from '../../fields/format.ts';
import { moment } from '../../simulation/run.ts';
import { edit, rig } from '../../state/document.ts';
import { select } from '../../state/selection.ts';
import { view } from '../camera/camera.ts';
import { pickBody } from '../pointing/pick.ts';
import type { Pointer } from '../pointing/pointer.ts';
import { facingAxis, gridStep, onPlane, toStep, toGrid } from '../pointing/projection.ts';
import { drawingPlane, snap, snapToPlace, type Snap } from '../pointing/snap.ts';
import { labelOf } from '../subjects.ts';
import { floorNear } from './resting-place.ts';
import { clearPreview, firstSpot, placedShape, preview, type Tool } from './tool-state.ts';

const ghostOf = ({ shape, pose }: Draft) => ({ parts: [{ shape }], pose });

function commit(draft: Draft, vehicle?: string): void {
  const added = vehicle ? addRoadWheel(rig.value, draft, vehicle) : addDraft(rig.value, draft);
  edit(`Add a ${draft.name}`, () => added.rig);
  select([added.id]);
  firstSpot.value = undefined;
  clearPreview();
}

/** A round figure for a share of the view's height, so that a new body suits what is being built. */
function suitableSize(share: number): number {
  const wanted = share * view.span;
  const decade = 10 ** Math.floor(Math.log10(wanted));
  return Number((decade * ([1, 2, 5].find((digit) => digit * 1.5 * decade > wanted) ?? 10)).toPrecision(1));
}

/**
 * In a flat view, the near side of a body so broad that a wheel of this `size` in its middle would be buried. On a bar
 * or a plate, a wheel stays in the plane, as a part of the linkage.
 */
function broadSideAt(shown: Moment, pointer: Pointer, size: number): Snap | undefined {
  const hit = shown.scene.planar || view.name === 'perspective' ? undefined : pickBody(shown, view, pointer);
  if (!hit || !takesRoadWheel(rig.value, hit.node, hit.normal)) return undefined;
  const { node: body, normal, index } = hit;
  if (dot(subtract(bodyPose(shown.frame, index).position, hit.point), view.forward) <= size / 5) return undefined;
  const point = pointer.snaps ? toGrid(hit.point, gridStep(view), normal) : hit.point;
  return { body, point, axis: normal, surface: normal, features: [] };
}

function bodyAt(pointer: Pointer): { spot: Snap; draft: Draft; vehicle?: string } | undefined {
  const shown = moment.value;
  if (!shown) return undefined;
  const size = suitableSize(0.1);
  const side = placedShape.value === 'wheel' ? broadSideAt(shown, pointer, size) : undefined;
  const spot = side ?? snapToPlace(shown, view, pointer);
  if (!spot) return undefined;
  const plane = side || view.name === 'top' ? undefined : drawingPlane(shown, view);
  let point: Vec3 = spot.point;
  if (spot.body && !plane && !side) {
    // Only the centre of a face is on the surface for sure, and leaves the new body square with the old.
    const hit = snap(shown, view, { ...pointer, snaps: false })!.point;
    point = spot.name === 'face centre' ? point : pointer.snaps ? toGrid(hit, gridStep(view), spot.surface) : hit;
  }
  const facing = plane ?? (facingAxis(view)[1] ? Z_AXIS : facingAxis(view));
  // A wheel is drawn over the body that it is to be joined to.
  const floor = plane && pointer.snaps && placedShape.value !== 'wheel' ? floorNear(shown, spot, size) : undefined;
  point = floor?.point ?? point;
  const draft = draftBody(placedShape.value, size, point, plane ? floor?.normal : spot.surface, facing);
  const { body, surface } = spot;
  if (placedShape.value === 'wheel' && !plane && body && surface && takesRoadWheel(rig.value, body, surface)) {
    const roadWheel = draftRoadWheel(rig.value, draft, surface, shown.scene.ground);
    return { spot: { ...spot, point }, draft: roadWheel, vehicle: body };
  }
  return { spot: { ...spot, point }, draft };
}

export const addTool: Tool = {
  hint: () =>
    placedShape.value === 'wheel' && !moment.value?.scene.planar
      ? 'Click where the wheel goes, or the side of a vehicle · Esc when done'
      : `Click where the ${placedShape.value} goes · Esc when done`,
  hover(pointer) {
    const found = bodyAt(pointer);
    const caption = found?.vehicle && `joined to ${labelOf(found.vehicle)}`;
    preview.value = found ? { snap: found.spot, ghost: ghostOf(found.draft), caption } : {};
  },
  click(pointer) {
    const found = bodyAt(pointer);
    if (found) commit(found.draft, found.vehicle);
  },
};

/**
 * A point of the upright plane through the middle of the view, if the pointer meets that plane before the ground.
 * A link is drawn in the air, and the ground behind it is metres farther off than it looks.
 */
function uprightPlaneUnder({ ray }: Pointer): Vec3 | undefined {
  const [middle, facing] = [toGrid(view.target.toArray(), gridStep(view)), facingAxis(view)];
  if (!moment.value || drawingPlane(moment.value, view) || facing[1] !== 0) return undefined;
  return (onPlane(ray, middle, facing)?.[1] ?? 0) > 0 ? middle : undefined;
}

function barTo(pointer: Pointer): { spot?: Snap; draft?: Draft } {
  const from = firstSpot.value?.point;
  const spot = moment.value && snapToPlace(moment.value, view, pointer, from ?? uprightPlaneUnder(pointer));
  const thickness = suitableSize(0.018);
  const isLongEnough = from && spot && distance(from, spot.point) > thickness / 2;
  return { spot, draft: isLongEnough ? draftBar(from, spot.point, thickness) : undefined };
}

/** Its length, and its slope from the level. */
function barCaption(from: Vec3, to: Vec3): string {
  const length = distance(from, to);
  const slope = Math.asin(Math.min(1, Math.abs(to[1] - from[1]) / length)) / DEGREE;
  return `${inWords(formatSetting(toStep(length, 1e-3), 'm'))} · ${inWords(formatSetting(toStep(slope, 0.1), '°'))}`;
}

export const barTool: Tool = {
  hint: () =>
    firstSpot.value ? 'Click or let go where the bar ends' : 'Drag from one end of the bar to the other, or click each',
  hover(pointer) {
    const { spot, draft } = barTo(pointer);
    preview.value = {
      snap: spot,
      ghost: draft && ghostOf(draft),
      caption: draft && barCaption(firstSpot.value!.point, spot!.point),
    };
  },
  press(start) {
    if (firstSpot.value) return undefined;
    const { spot } = barTo(start);
    return {
      move(pointer) {
        firstSpot.value = spot;
        barTool.hover(pointer);
      },
      end: (pointer) => barTool.click(pointer),
      cancel: () => (firstSpot.value = undefined),
    };
  },
  click(pointer) {
    const { spot, draft } = barTo(pointer);
    if (draft) commit(draft);
    else firstSpot.value ??= spot;
  },
};
