// Warnings for a joint that starts apart, or outside a limit. The engine eases such a joint in.
import { FREEDOMS, type Cone, type Freedom } from '../../../engine/joints/definition.ts';
import { PathCurve } from '../../../engine/joints/kinds/path-curve.ts';
import { toLocalPose } from '../../../engine/math/pose.ts';
import {
  conjugate,
  fromAxisAngle,
  fromRotationVector,
  multiply,
  rotate,
  toRotationVector,
  type Quat,
} from '../../../engine/math/quaternion.ts';
import { asin, atan2 } from '../../../engine/math/trigonometry.ts';
import { AXES, distance, dot, readVector, X_AXIS } from '../../../engine/math/vector.ts';
import type { Report } from '../declaration.ts';
import { DEGREE, engineUnit, figure, measureOf, POSITION } from '../quantities.ts';
import type { JointPlan, SourcedSettings } from './joint-form.ts';

/** In metres and in radians. Points typed to three decimals agree within it. */
const TOLERANCE = 1e-3;

/** Those that are left out are zero. */
type Positions = Partial<Record<Freedom, number>>;
type FramePlan = Extract<JointPlan, { kind: 'frame' }>;

const sizeOf = (parts: readonly number[]): number => Math.sqrt(parts.reduce((sum, part) => sum + part * part, 0));

/** A turn as a twist about x, and then a swing about y and z. */
function twistAndSwing(turn: Quat): [number, number, number] {
  const sign = turn[3] < 0 ? -1 : 1;
  const twist = 2 * atan2(sign * turn[0], sign * turn[3]);
  const [, y, z] = toRotationVector(multiply(turn, fromAxisAngle(X_AXIS, -twist)));
  return [twist, y, z];
}

/** The three angles of `turn`, measured so that those of locked freedoms are zero when the joint holds. */
function anglesOf(turn: Quat, { free, pinInA }: FramePlan): readonly number[] {
  const pins = free.filter((freedom) => measureOf(freedom) === 'turn');
  if (pins.length === 3) return twistAndSwing(turn);
  if (pins.length < 2) return toRotationVector(turn);
  const first = FREEDOMS.indexOf(pinInA ?? pins[0]) - 3;
  const second = pins.map((pin) => FREEDOMS.indexOf(pin) - 3).find((axis) => axis !== first)!;
  const third = 3 - first - second;
  const handed = (first + 1) % 3 === second ? 1 : -1;
  const [pinB, pinA] = [rotate(turn, AXES[second]), rotate(conjugate(turn), AXES[first])];
  const angles = [0, 0, 0];
  angles[first] = atan2(handed * pinB[third], pinB[second]);
  angles[second] = atan2(handed * pinA[third], pinA[first]);
  angles[third] = asin(dot(pinB, AXES[first]));
  return angles;
}

function isOutside(cone: Cone, turn: Quat): boolean {
  const center = fromRotationVector([0, cone.centerY ?? 0, cone.centerZ ?? 0]);
  const [, y, z] = twistAndSwing(multiply(conjugate(center), turn));
  return sizeOf([y / (cone.swingY + TOLERANCE), z / (cone.swingZ + TOLERANCE)]) > 1;
}

function checkFrames(plan: FramePlan, settings: SourcedSettings, report: Report): Positions {
  if (plan.frameA === plan.frameB && settings.cones.length === 0) return {};
  const { position, quaternion } = toLocalPose(plan.frameA, plan.frameB);
  const all = [...position, ...anglesOf(quaternion, plan)];
  const locked = all.map((value, i) => (plan.free.includes(FREEDOMS[i]) ? 0 : value));
  const [gap, tilt] = [sizeOf(locked.slice(0, 3)), sizeOf(locked.slice(3))];
  if (gap > TOLERANCE) {
    report.warn(
      'anchorB',
      `it starts ${figure(gap, 'length')} apart, and will be eased together. Move anchorB to the anchor.`,
    );
  }
  if (tilt > TOLERANCE) {
    report.warn(
      'axisB',
      `it starts ${figure(tilt / DEGREE, 'angle')} out of line, and will be eased in. Line up axisB and normalB with axis and normal.`,
    );
  }
  for (const cone of settings.cones.filter((each) => isOutside(each, quaternion))) {
    report.warn(
      'limit',
      `it starts outside the cone of "${cone.node}", and will be eased in. Widen the cone, or change the start pose.`,
    );
  }
  return Object.fromEntries(FREEDOMS.map((freedom, i) => [freedom, all[i]]));
}

function checkPath({ points, closed, frameB }: Extract<JointPlan, { kind: 'path' }>, report: Report): Positions {
  const curve = new PathCurve(points, closed);
  curve.query.set(frameB.position);
  curve.searchEverywhere();
  curve.project();
  const beyondEnds = closed ? 0 : Math.max(0, -curve.distance, curve.distance - curve.length);
  const gap = sizeOf([distance(frameB.position, readVector(curve.point, 0)), beyondEnds]);
  if (gap > TOLERANCE) {
    report.warn(
      'anchor',
      `its anchor starts ${figure(gap, 'length')} from the path, and will be eased onto it. Move the body onto the path, or a point of the path to the body.`,
    );
  }
  return { x: 0 };
}

function startPositions(plan: JointPlan, settings: SourcedSettings, report: Report): Positions {
  if (plan.kind === 'coupling') return {};
  if (plan.kind === 'frame') return checkFrames(plan, settings, report);
  if (plan.kind === 'path') return checkPath(plan, report);
  const [a, b] = [plan.frameA.position, plan.frameB.position];
  if (plan.kind === 'pulley') return { x: distance(a, plan.pulleyA) + settings.ratio * distance(b, plan.pulleyB) };

  const span = distance(a, b);
  const length = settings.length ?? span;
  const isRigid = plan.kind === 'rod' && settings.limits.length + settings.motors.length === 0;
  if ((isRigid && Math.abs(span - length) > TOLERANCE) || (plan.kind === 'rope' && span - length > TOLERANCE)) {
    report.warn(
      'length',
      `its ends start ${figure(span, 'length')} apart but its length is ${figure(length, 'length')}, so they will be eased in. Clear the length, or move a body.`,
    );
  }
  return { x: plan.kind === 'rope' ? length : span };
}

export function checkStart(plan: JointPlan, settings: SourcedSettings, report: Report): void {
  const positions = startPositions(plan, settings, report);
  for (const { node, freedom, min, max } of settings.limits) {
    const [position, measure] = [positions[freedom] ?? 0, measureOf(freedom)];
    if (position >= min - TOLERANCE && position <= max + TOLERANCE) continue;
    const at = figure(position / engineUnit(measure), POSITION[measure]);
    report.warn(
      'limit',
      `it starts at ${at}, outside the limit "${node}", and will be eased in. Widen the limit to include ${at}.`,
    );
  }
}
