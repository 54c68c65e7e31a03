import type { Color } from 'three';
import { toWorldPoint, toWorldPose, type Pose } from '../../../engine/math/pose.ts';
import { fromAxisAngle, IDENTITY } from '../../../engine/math/quaternion.ts';
import { TAU } from '../../../engine/math/trigonometry.ts';
import { cross, distance, subtract, X_AXIS, type Vec3 } from '../../../engine/math/vector.ts';
import type { Part } from '../../../engine/shapes/shape.ts';
import { bodyPose, type PlacedJoint } from '../../../nodes/scene/moment.ts';
import { arc, between, dialAbout } from '../figures.ts';
import { axisIn } from '../freedom-axes.ts';
import type { Bench, Finish } from './bench.ts';
import { toothHeight, type Gearing, type Teeth } from './gearing.ts';

const rootRadius = (wheel: Teeth): number => (wheel.radius ?? 0) - 0.55 * toothHeight(wheel);

/** A gear's cylinder is drawn only as far as the roots of its teeth. */
export function cutBlank(part: Part, { teeth }: Gearing): Part {
  const wheel = teeth.find(({ blank }) => blank === part);
  if (!wheel || part.shape.type !== 'cylinder') return part;
  return { ...part, shape: { ...part.shape, radius: Math.min(part.shape.radius, rootRadius(wheel)) } };
}

export function drawTeeth({ hardware, frame }: Bench, teeth: Teeth, color: Color): void {
  const { radius, count, pitch, width, blank } = teeth;
  const origin = toWorldPose(bodyPose(frame, teeth.body), teeth.frame);
  const height = toothHeight(teeth);
  for (let i = 0; i < count; i++) {
    const [angle, middle] = [(i * TAU) / count, (radius ?? 0) - 0.08 * height];
    const tooth: Pose = radius
      ? { position: [0, middle * Math.cos(angle), middle * Math.sin(angle)], quaternion: fromAxisAngle(X_AXIS, angle) }
      : { position: [0, 0, i * pitch], quaternion: IDENTITY };
    hardware.tooth(toWorldPose(origin, tooth), [0.98 * width, 1.08 * height, 0.64 * pitch], color);
  }
  const isFilled = blank?.shape.type === 'cylinder' && blank.shape.radius >= rootRadius(teeth);
  if (!radius || isFilled) return;
  const [back, front] = [-0.45, 0.45].map((side) => toWorldPoint(origin, [side * width, 0, 0]));
  hardware.wheel(back, front, rootRadius(teeth), color);
}

/** Where a coupling's mark is: for wheels that roll on each other, their point of contact. */
export function couplingPoint({ joint, a, b }: PlacedJoint): Vec3 {
  const ratio = Math.abs(joint.ratio);
  return between(a.position, b.position, joint.type === 'gear' ? ratio / (1 + ratio) : 0.5);
}

export function drawBelt({ frame, hardware, palette }: Bench, wheels: readonly [Teeth, Teeth], style: Finish): void {
  const [a, b] = wheels.map((wheel) => toWorldPose(bodyPose(frame, wheel.body), wheel.frame));
  const [radiusA, radiusB] = wheels.map((wheel) => wheel.radius ?? 0);
  const dial = dialAbout(a.position, axisIn(a, 'x'), subtract(b.position, a.position));
  const apart = distance(cross(subtract(b.position, a.position), axisIn(a, 'x')), [0, 0, 0]);
  const leaves = Math.acos(Math.max(-1, Math.min(1, (radiusA - radiusB) / apart || 0)));
  const loop = [
    ...arc(dial, radiusA, leaves, TAU - leaves),
    ...arc({ ...dial, center: b.position }, radiusB, -leaves, leaves),
  ];
  hardware.wire([...loop, loop[0]], 0.22 * toothHeight(wheels[0]), style.emphasized ? style.color : palette.metal);
}
