// Limits as arcs, bars and cones; motors as arrows.
import { isTurn, type Cone, type Limit, type Motor } from '../../../../engine/joints/definition.ts';
import { multiply, rotate } from '../../../../engine/math/quaternion.ts';
import { TAU } from '../../../../engine/math/trigonometry.ts';
import { add, cross, dot, normalize, scale, subtract, X_AXIS, type Vec3 } from '../../../../engine/math/vector.ts';
import { JOINT_FLAG } from '../../../../nodes/scene/frame.ts';
import type { PlacedJoint } from '../../../../nodes/scene/moment.ts';
import { along, arc, dialAbout, onDial, trace, type Dial } from '../../../../threejs/scene/figures.ts';
import { axisIn } from '../../../../threejs/scene/freedom-axes.ts';
import { dialOf, LIMIT_RADIUS, restsOnCone, rulerOf, swingDirection, trackOf } from './freedom-geometry.ts';
import { drawArrow, drawDashes, type Sheet, type Style } from './sheet.ts';

const MOTOR_RADIUS = 22;
const LEAST_FACING = 0.36;
/** Beyond this many turns a spiral says no more than "a lot". */
const MOST_TURNS = 6;

const isWinch = ({ joint }: PlacedJoint): boolean => joint.kind === 'rope' || joint.kind === 'pulley';

export function drawDrives(sheet: Sheet, placed: PlacedJoint, style: Style): void {
  const { limits, cones, motors, orientationMotors } = placed.joint;
  for (const limit of limits) {
    if (!Number.isFinite(limit.min) && !Number.isFinite(limit.max)) continue;
    if (isTurn(limit.freedom) && cones.length > 0 && !style.emphasized) continue;
    (isTurn(limit.freedom) ? drawArc : drawBar)(sheet, placed, limit, style);
  }
  for (const cone of cones) drawCone(sheet, placed, cone, style);
  for (const motor of motors) drawMotor(sheet, placed, motor, style);
  for (const { target } of orientationMotors) {
    const aim = rotate(multiply(placed.a.quaternion, target), X_AXIS);
    drawArrow(sheet, [placed.b.position, along(placed.b.position, aim, 46 * style.unit)], sheet.palette.motor, style);
  }
}

/** In pixels. A range of over a turn winds inwards from min to max, and a twist stays inside its cone. */
export function arcRadius({ joint }: PlacedJoint, { min, max }: Limit, angle: number, emphasized: boolean): number {
  const outer = LIMIT_RADIUS[emphasized ? 'emphasized' : 'plain'] * (joint.cones.length > 0 ? 0.5 : 1);
  const range = max - min;
  return Number.isFinite(range) && range > TAU ? outer * (1 - (0.45 * (angle - min)) / range) : outer;
}

function drawArc(sheet: Sheet, placed: PlacedJoint, limit: Limit, style: Style): void {
  const { pen, palette } = sheet;
  const dial = dialOf(placed, limit.freedom);
  const pointAt = (angle: number) =>
    onDial(dial, angle, arcRadius(placed, limit, angle, style.emphasized) * style.unit);
  const stops = [limit.min, limit.max].filter(Number.isFinite);
  // A lone stop shows a short stretch of the side that it allows.
  const from = Number.isFinite(limit.min) ? limit.min : limit.max - 1;
  const to = Number.isFinite(limit.max) ? limit.max : from + 1;
  const shown = Math.min(to - from, MOST_TURNS * TAU);
  const rim = trace(Math.ceil(shown * 9) + 1, (share) => pointAt(from + share * shown));
  pen.wash(dial.center, to - from > TAU ? [] : rim, palette.limit);
  if (stops.length === 2) pen.path(rim, palette.limit, style.width);
  else drawArrow(sheet, Number.isFinite(limit.min) ? rim : rim.toReversed(), palette.limit, style);
  for (const stop of stops) pen.line(dial.center, pointAt(stop), palette.limit, 1.2);
  pen.dot(pointAt(placed.position(limit.freedom)), style.color, placed.flags & JOINT_FLAG.atStop ? 9 : 6);
}

function drawBar(sheet: Sheet, placed: PlacedJoint, limit: Limit, style: Style): void {
  // A winch's stops are lengths of rope and not places on it. Without their bar they would float in the air.
  if (isWinch(placed) && !style.emphasized) return;
  const { pen, palette, view } = sheet;
  const track = trackOf(sheet.scene, placed, limit.freedom);
  const ruler = style.emphasized ? rulerOf(sheet.scene, placed, limit.freedom, view) : track;
  // A ruler is a hairline, so that nobody takes it for a part of the rig.
  const width = style.emphasized && !placed.joint.path ? 1.3 : style.width + 0.5;
  const stub = 36 * style.unit;
  const from = Number.isFinite(limit.min) ? limit.min : limit.max - stub;
  const bar = ruler.stretch(from, Number.isFinite(limit.max) ? limit.max : from + stub);
  // A bar would hide a rod, a spring or a track, so those show only their stops until they are pointed at.
  if (placed.joint.kind === 'frame' || style.emphasized) pen.path(bar, palette.limit, width);
  if (style.emphasized) pen.dot(ruler.pointAt(placed.position(limit.freedom)), style.color, 6);
  for (const stop of [limit.min, limit.max].filter(Number.isFinite)) {
    const [before, after] = track.stretch(stop - style.unit, stop + style.unit);
    const wing = scale(normalize(cross(subtract(after, before), view.forward)), 8 * style.unit);
    pen.line(add(track.pointAt(stop), wing), subtract(ruler.pointAt(stop), wing), palette.limit, width);
  }
}

function drawCone({ pen, palette }: Sheet, placed: PlacedJoint, cone: Cone, style: Style): void {
  const apex = placed.b.position;
  const radius = LIMIT_RADIUS[style.emphasized ? 'emphasized' : 'plain'] * style.unit;
  const rim = trace(40, (share) => {
    const [aboutY, aboutZ] = [cone.swingY * Math.cos(share * TAU), cone.swingZ * Math.sin(share * TAU)];
    return along(apex, swingDirection(placed, cone, aboutY, aboutZ), radius);
  });
  const isAtStop = restsOnCone(placed, cone);
  for (let coat = 0; coat < (isAtStop ? 3 : 1); coat++) pen.wash(apex, rim, palette.limit);
  pen.path(rim, palette.limit, style.width * (isAtStop ? 1.8 : 1));
  if (style.emphasized) for (let i = 0; i < 40; i += 10) pen.line(apex, rim[i], palette.limit, 1);
  const limb = along(apex, axisIn(placed.b, 'x'), radius);
  pen.line(apex, limb, style.color, 1.3);
  pen.dot(limb, style.color, isAtStop ? 13 : 6);
}

/**
 * Seen from the side, an arrow around an axis would be a flat smear over the joint. So the more that it is edge on, the
 * farther it moves up the pin, and it leans enough to stay an open curve.
 */
function motorDial({ center, zero, quarter }: Dial, forward: Vec3, unit: number): Dial {
  const axis = cross(zero, quarter);
  const facing = -dot(axis, forward);
  const up = axis[1] < -0.1 ? -1 : 1;
  const lean = Math.abs(facing) < LEAST_FACING ? up * LEAST_FACING - facing : 0;
  const lift = up * 18 * Math.max(0, 1 - 1.5 * Math.abs(facing)) * unit;
  return dialAbout(along(center, axis, lift), normalize(along(axis, forward, -lean)), zero);
}

function drawMotor(sheet: Sheet, placed: PlacedJoint, motor: Motor, style: Style): void {
  const { pen, palette, view } = sheet;
  const { unit } = style;
  const color = placed.flags & JOINT_FLAG.stalled ? palette.breakage : palette.motor;
  const position = placed.position(motor.freedom);
  const error = motor.target - (isWinch(placed) ? placed.restLength : position);
  const way = Math.sign(motor.mode === 'speed' ? motor.speed : Math.abs(error) > 5e-3 ? error : 0);

  let stroke: Vec3[];
  let target: [Vec3, Vec3];
  if (isTurn(motor.freedom)) {
    const dial = dialOf(placed, motor.freedom);
    stroke = arc(motorDial(dial, view.forward, unit), MOTOR_RADIUS * unit, 0.16 * TAU, 0.84 * TAU, 32);
    target = [dial.center, onDial(dial, motor.target, 34 * unit)];
  } else {
    // Beside the track, so that it hides neither the rail nor the stops.
    const track = trackOf(sheet.scene, placed, motor.freedom);
    const middle = placed.joint.kind === 'frame' || placed.joint.path ? position : position - 40 * unit;
    const ends = [middle - 15 * unit, middle + 15 * unit].map(track.pointAt);
    const aside = scale(
      normalize(cross(view.forward, subtract(ends[0], ends[1]))),
      (style.emphasized ? 20 : 13) * unit,
    );
    stroke = ends.map((point) => add(point, aside));
    target = [add(track.pointAt(middle), aside), add(track.pointAt(motor.target), aside)];
  }
  if (way >= 0) drawArrow(sheet, stroke, color, style);
  if (way <= 0) drawArrow(sheet, stroke.toReversed(), color, style);
  if (motor.mode === 'speed') return;
  drawDashes(sheet, ...target, palette.motor, unit * 0.6);
  pen.dot(target[1], palette.motor, 5.5);
}
