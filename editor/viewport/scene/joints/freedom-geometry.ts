// Where a joint's freedoms lie in space. The gizmos and the handles on them both come from here, so they always agree.
import { isTurn, type Cone, type Freedom } from '../../../../engine/joints/definition.ts';
import { toWorldPoint } from '../../../../engine/math/pose.ts';
import {
  conjugate,
  fromRotationVector,
  multiply,
  rotate,
  unrotate,
  type Quat,
} from '../../../../engine/math/quaternion.ts';
import {
  cross,
  distance,
  dot,
  length,
  normalize,
  subtract,
  X_AXIS,
  Y_AXIS,
  type Vec3,
} from '../../../../engine/math/vector.ts';
import { JOINT_FLAG } from '../../../../nodes/scene/frame.ts';
import { startPose, type PlacedJoint } from '../../../../nodes/scene/moment.ts';
import { WORLD, type Scene } from '../../../../nodes/scene/scene.ts';
import { along, between, dialAbout, lengthOf, trace, type Dial } from '../../../../threejs/scene/figures.ts';
import { AXES, axisIn } from '../../../../threejs/scene/freedom-axes.ts';
import { curveOf } from '../../../../threejs/scene/hardware/cords.ts';
import type { View } from '../view.ts';

/** The radii of limit arcs and cones, in pixels. */
export const LIMIT_RADIUS = { plain: 48, emphasized: 84 };
/** How far a ruler is from its track, in pixels. */
const RULER_GAP = 28;

/** Frame b with its turn about `freedom` undone: the frame that this turn alone starts from. */
function baseOfTurn(placed: PlacedJoint, freedom: Freedom): Quat {
  const { joint, a, b } = placed;
  const turns = joint.freedoms.filter(isTurn);
  const isFixedInA =
    turns.length === 3 ? freedom !== 'rx' : turns.length === 1 || freedom === (joint.pinInA ?? turns[0]);
  if (isFixedInA) return a.quaternion;
  const turn = fromRotationVector(along([0, 0, 0], AXES[freedom], placed.position(freedom)));
  return multiply(b.quaternion, conjugate(turn));
}

/** Its zero points to where b's origin would be at angle zero, so that an arc on it sweeps what the body sweeps. */
export function dialOf(placed: PlacedJoint, freedom: Freedom): Dial {
  const { position, quaternion } = placed.joint.localFrameB;
  const toBody = unrotate(quaternion, subtract([0, 0, 0], position));
  const isOffAxis = placed.joint.b !== WORLD && length(cross(toBody, AXES[freedom])) > 1e-3;
  const base = baseOfTurn(placed, freedom);
  const zero = isOffAxis ? toBody : freedom === 'ry' ? X_AXIS : Y_AXIS;
  return dialAbout(placed.b.position, rotate(base, AXES[freedom]), rotate(base, zero));
}

/** The direction of frame b's x when it is swung by these angles from the middle of the cone. */
export function swingDirection(
  { a }: PlacedJoint,
  { centerY = 0, centerZ = 0 }: Cone,
  aboutY: number,
  aboutZ: number,
): Vec3 {
  const swing = multiply(fromRotationVector([0, centerY, centerZ]), fromRotationVector([0, aboutY, aboutZ]));
  return rotate(multiply(a.quaternion, swing), X_AXIS);
}

/** Whether the joint presses on the rim of this cone, and not merely on a stop of its twist. */
export function restsOnCone({ a, b, flags }: PlacedJoint, { centerY = 0, centerZ = 0, swingY, swingZ }: Cone): boolean {
  const [x, y, z] = unrotate(multiply(a.quaternion, fromRotationVector([0, centerY, centerZ])), axisIn(b, 'x'));
  const aside = Math.hypot(y, z);
  const share = (Math.atan2(aside, x) / aside) * Math.hypot(z / swingY, y / swingZ);
  return (flags & JOINT_FLAG.atStop) !== 0 && share > 0.98;
}

/** The line or curve that a slide runs along, by the joint's position. */
export interface Track {
  pointAt(position: number): Vec3;
  stretch(from: number, to: number): Vec3[];
  /** The position whose point is `point`, or nearest to it. */
  positionOf(point: Vec3): number;
}

export function trackOf(scene: Scene, placed: PlacedJoint, freedom: Freedom): Track {
  const { joint, a, b } = placed;
  if (joint.path) return pathTrack(scene, placed);
  const from = joint.pulleys?.[0] ?? a.position;
  const here = joint.pulleys ? a.position : b.position;
  const direction = joint.kind === 'frame' ? axisIn(a, freedom) : normalize(subtract(here, from));
  const pointAt = (position: number) => along(here, direction, position - placed.position(freedom));
  return {
    pointAt,
    stretch: (start, end) => [pointAt(start), pointAt(end)],
    positionOf: (point) => placed.position(freedom) + dot(subtract(point, here), direction),
  };
}

/** Where the stops of a selected slide are marked: beside a straight track, clear of the cord or the gizmo that is on it. */
export function rulerOf(scene: Scene, placed: PlacedJoint, freedom: Freedom, view: View): Track {
  const track = trackOf(scene, placed, freedom);
  if (placed.joint.path) return track;
  const aside = normalize(cross(view.forward, subtract(track.pointAt(1), track.pointAt(0))));
  const gap = RULER_GAP * view.pixelAt(placed.b.position);
  const pointAt = (position: number) => along(track.pointAt(position), aside, gap);
  return { ...track, pointAt, stretch: (from, to) => [pointAt(from), pointAt(to)] };
}

/** How far along `curve` its nearest point to `point` lies. */
function distanceAlong(curve: readonly Vec3[], point: Vec3): number {
  let [best, least, travelled] = [0, Infinity, 0];
  for (let i = 1; i < curve.length; i++) {
    const run = subtract(curve[i], curve[i - 1]);
    const share = Math.min(1, Math.max(0, dot(subtract(point, curve[i - 1]), run) / dot(run, run) || 0));
    const away = distance(point, along(curve[i - 1], run, share));
    if (away < least) [best, least] = [travelled + share * length(run), away];
    travelled += length(run);
  }
  return best;
}

function pathTrack(scene: Scene, { joint, bodyA }: PlacedJoint): Track {
  const curve = curveOf(joint).map((point) => toWorldPoint(bodyA, point));
  const total = lengthOf(curve);
  const atStart = curveOf(joint).map((point) => toWorldPoint(startPose(scene, joint.a), point));
  const zero = distanceAlong(atStart, toWorldPoint(startPose(scene, joint.b), joint.localFrameB.position));
  const pointAt = (position: number): Vec3 => {
    let left = zero + position;
    left = joint.path?.closed ? left - total * Math.floor(left / total) : Math.max(0, left);
    for (let i = 1; i < curve.length; i++) {
      const step = distance(curve[i - 1], curve[i]);
      if (left < step) return between(curve[i - 1], curve[i], left / step);
      left -= step;
    }
    return curve[curve.length - 1];
  };
  return {
    pointAt,
    stretch: (from, to) => trace(32, (share) => pointAt(from + share * (to - from))),
    positionOf: (point) => distanceAlong(curve, point) - zero,
  };
}
