// Reads a scene and one of its frames together.
import type { Freedom } from '../../engine/joints/definition.ts';
import { ORIGIN_POSE, toWorldPose, type Pose } from '../../engine/math/pose.ts';
import { conjugate, multiply } from '../../engine/math/quaternion.ts';
import { distance, length, type Vec3 } from '../../engine/math/vector.ts';
import { JOINT_FIELD, JOINT_FLAG, JOINT_SIZE, POSE_SIZE, type Frame } from './frame.ts';
import { WORLD, type Scene, type SceneCable, type SceneJoint } from './scene.ts';

export interface Moment {
  readonly scene: Scene;
  readonly frame: Frame;
}

/** A joint as it is at some moment. */
export interface PlacedJoint {
  readonly joint: SceneJoint;
  readonly index: number;
  /** The poses of its bodies. */
  readonly bodyA: Pose;
  readonly bodyB: Pose;
  /** Its frames, in rig space. */
  readonly a: Pose;
  readonly b: Pose;
  readonly flags: number;
  readonly restLength: number;
  position(freedom: Freedom): number;
}

export function bodyPose({ poses }: Frame, body: number): Pose {
  if (body === WORLD) return ORIGIN_POSE;
  const at = body * POSE_SIZE;
  return {
    position: [poses[at], poses[at + 1], poses[at + 2]],
    quaternion: [poses[at + 3], poses[at + 4], poses[at + 5], poses[at + 6]],
  };
}

export function placeJoint({ scene, frame }: Moment, index: number): PlacedJoint {
  const joint = scene.joints[index];
  const [bodyA, bodyB] = [bodyPose(frame, joint.a), bodyPose(frame, joint.b)];
  const at = index * JOINT_SIZE;
  return {
    joint,
    index,
    bodyA,
    bodyB,
    a: toWorldPose(bodyA, joint.localFrameA),
    b: toWorldPose(bodyB, joint.localFrameB),
    flags: frame.joints[at + JOINT_FIELD.flags],
    restLength: frame.joints[at + JOINT_FIELD.length],
    position: (freedom) => frame.joints[at + JOINT_FIELD.positions + joint.freedoms.indexOf(freedom)],
  };
}

/** Each cable, with where its particles are. */
export function cableCourses({ scene, frame }: Moment): { cable: SceneCable; points: Vec3[] }[] {
  let at = 0;
  const next = (): Vec3 => [frame.cables[at++], frame.cables[at++], frame.cables[at++]];
  return scene.cables.map((cable) => ({ cable, points: Array.from({ length: cable.particles }, next) }));
}

export const isBroken = ({ flags }: PlacedJoint): boolean => (flags & JOINT_FLAG.broken) !== 0;

export const startPose = (scene: Scene, body: number): Pose =>
  body === WORLD ? ORIGIN_POSE : scene.bodies[body].start;

/** Whether the joint is one of these nodes, or is fed by one. */
export function involves(joint: SceneJoint, nodes: ReadonlySet<string>): boolean {
  if (nodes.size === 0) return false;
  const { limits, cones, motors, orientationMotors, breakages } = joint;
  return [joint, ...limits, ...cones, ...motors, ...orientationMotors, ...breakages].some(({ node }) =>
    nodes.has(node),
  );
}

/** Whether a body is away from its start pose by more than a frame's rounding. */
export function hasMoved({ scene, frame }: Moment, body: number): boolean {
  const [now, { start }] = [bodyPose(frame, body), scene.bodies[body]];
  const turn = multiply(conjugate(start.quaternion), now.quaternion);
  return distance(now.position, start.position) > 2e-5 || length([turn[0], turn[1], turn[2]]) > 1e-5;
}
