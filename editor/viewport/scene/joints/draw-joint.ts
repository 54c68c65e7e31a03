import { distance } from '../../../../engine/math/vector.ts';
import { JOINT_FLAG } from '../../../../nodes/scene/frame.ts';
import type { PlacedJoint } from '../../../../nodes/scene/moment.ts';
import { along, arc, dialAbout, onDial } from '../../../../threejs/scene/figures.ts';
import { courseOf, drawCord, drawSnappedRope, loadRadius } from '../../../../threejs/scene/hardware/cords.ts';
import { drawDrives } from './drive-gizmos.ts';
import { drawFrameJoint } from './frame-gizmo.ts';
import type { Gearing } from '../../../../threejs/scene/hardware/gearing.ts';
import { couplingPoint, drawBelt } from '../../../../threejs/scene/hardware/gears.ts';
import { drawDashes, type Sheet, type Style } from './sheet.ts';

/** Among more joints than this, only those that are selected or pointed at get a whole gizmo. */
export const CROWD = 200;
/** A gizmo would hide a body that is smaller than this on screen, in pixels. */
const SMALLEST_LOAD = 7;
/** A rope looks slack once it is this many times as long as the way between its ends. */
const SLACK = 1.02;

export type Emphasis = 'selected' | 'hovered' | undefined;

function styleOf({ scene, view, palette }: Sheet, placed: PlacedJoint, emphasis: Emphasis): Style {
  const unit = view.pixelAt(placed.b.position);
  const emphasized = emphasis !== undefined;
  const holds = placed.joint.enabled && placed.flags & JOINT_FLAG.attached;
  const color = placed.flags & JOINT_FLAG.broken ? palette.breakage : holds ? palette.joint : palette.idle;
  return {
    color: emphasis === 'selected' ? color.clone().lerp(palette.selection, 0.1) : color,
    width: emphasized ? 2.8 : 2,
    unit,
    emphasized,
    detailed: emphasized || (scene.joints.length <= CROWD && loadRadius(scene, placed.joint) > SMALLEST_LOAD * unit),
  };
}

/** All the marks of a wheel would be a knot, so it is drawn by its spin alone. */
function bySpin(placed: PlacedJoint): PlacedJoint {
  const { joint, b } = placed;
  const motors = joint.motors.filter(({ freedom }) => freedom === 'rx');
  // Frame b has the axle as it is steered and sprung, and has already spun.
  return { ...placed, a: b, position: () => 0, joint: { ...joint, freedoms: ['rx'], limits: [], motors } };
}

/** Without `gizmos`, only the hardware is drawn, unless the joint has an emphasis. */
export function drawJoint(
  sheet: Sheet,
  placed: PlacedJoint,
  gearing: Gearing,
  emphasis: Emphasis,
  gizmos: boolean,
): void {
  const { joint, a, b, flags } = placed;
  const style = styleOf(sheet, placed, emphasis);
  sheet.pen.lifted = !gizmos && !emphasis;
  if (emphasis === 'selected' && joint.kind === 'frame')
    sheet.pen.wash(b.position, facingCircle(sheet, placed, 15), style.color);

  if (!(flags & JOINT_FLAG.attached) && !joint.path) {
    if (joint.kind === 'rope' && flags & JOINT_FLAG.broken) drawSnappedRope(sheet, placed, style);
    if (emphasis) drawDashes(sheet, a.position, b.position, style.color, style.unit);
    if (style.detailed) for (const end of [a, b]) sheet.pen.dot(end.position, style.color, 6);
  } else if (joint.kind === 'coupling') {
    drawCoupling(sheet, placed, gearing, style);
  } else {
    const shown = joint.type === 'wheel' && !emphasis ? bySpin(placed) : placed;
    if (style.detailed) drawDrives(sheet, shown, style);
    if (joint.kind !== 'frame') drawCordWithEnds(sheet, placed, style);
    else if (style.detailed) drawFrameJoint(sheet, shown, style);
    else sheet.pen.dot(b.position, style.color, 3);
  }
  sheet.pen.lifted = false;
}

function drawCoupling(sheet: Sheet, placed: PlacedJoint, { belts }: Gearing, style: Style): void {
  const belt = belts.get(placed.index);
  if (belt) drawBelt(sheet, belt, style);
  if (style.emphasized) drawDashes(sheet, placed.a.position, placed.b.position, style.color, style.unit);
  sheet.pen.dot(couplingPoint(placed), style.color, style.emphasized ? 9 : 6);
}

function drawCordWithEnds(sheet: Sheet, placed: PlacedJoint, style: Style): void {
  const { joint, a, b } = placed;
  drawCord(sheet, placed, style);
  if (joint.kind === 'rope' && style.detailed) traceRope(sheet, placed, style);
  if (joint.path) sheet.pen.dot(b.position, style.color, style.emphasized ? 10 : 8);
  else if (style.detailed) for (const end of [a, b]) sheet.pen.dot(end.position, style.color, style.emphasized ? 8 : 6);
}

/** A line over the picture shows the part of a rope that is behind a body, so that its load does not seem to float. */
function traceRope(sheet: Sheet, placed: PlacedJoint, style: Style): void {
  const { a, b, restLength } = placed;
  if (restLength <= SLACK * distance(a.position, b.position))
    sheet.pen.line(a.position, b.position, sheet.palette.cord, 1);
  else if (style.emphasized) sheet.pen.path(courseOf(sheet, placed), style.color, style.width + 1);
}

function facingCircle({ view }: Sheet, { b }: PlacedJoint, pixels: number) {
  return arc(dialAbout(b.position, view.forward), pixels * view.pixelAt(b.position));
}

/** A ring and sparks where a joint has just broken. `age` runs from 0 to 1. */
export function drawFlash({ pen, view, palette }: Sheet, point: PlacedJoint['b']['position'], age: number): void {
  const dial = dialAbout(point, view.forward);
  const unit = view.pixelAt(point);
  const spread = 1 - (1 - age) ** 3;
  const width = 5 * (1 - age);
  const ring = arc(dial, (8 + 30 * spread) * unit, 0, 2 * Math.PI, 24);
  if (age < 0.5) pen.wash(point, ring, palette.breakage);
  pen.path(ring, palette.breakage, width);
  pen.dot(point, palette.selection, 20 * (1 - spread));
  for (let spark = 0; spark < 10; spark++) {
    const direction = onDial({ ...dial, center: [0, 0, 0] }, 0.63 * spark + 0.3, unit * (spark % 2 ? 1 : 0.75));
    pen.line(
      along(point, direction, 10 + 56 * age),
      along(point, direction, 22 + 46 * spread),
      palette.joint,
      0.6 * width,
    );
  }
}
