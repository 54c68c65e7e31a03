// What changes from step to step, in typed arrays that follow the order of a scene's bodies and joints.
import type { Vec3 } from '../../engine/math/vector.ts';
import type { Mark } from './marks.ts';

/** A position and then a quaternion. */
export const POSE_SIZE = 7;

/** Where each number lies within a joint's part of `Frame.joints`. */
export const JOINT_FIELD = {
  /** The bits of `JOINT_FLAG`. */
  flags: 0,
  /** The load as a share of what breaks it; 0 without a breakage. */
  loadShare: 1,
  /** The length at rest of a rod, rope, spring or pulley. */
  length: 2,
  force: 3,
  /** Up to six, in the order of the joint's `freedoms`, in metres and radians. */
  positions: 4,
} as const;
export const JOINT_SIZE = 10;

/** `stalled` is for a motor that its load defeats, and not for one that has come to its stop. */
export const JOINT_FLAG = { attached: 1, broken: 2, stalled: 4, atStop: 8 } as const;

export interface Frame {
  time: number;
  readonly poses: Float32Array<ArrayBuffer>;
  /** 1 for each body that sleeps. */
  readonly asleep: Uint8Array<ArrayBuffer>;
  readonly joints: Float32Array<ArrayBuffer>;
  /** The particles of one cable after another, three numbers each. */
  readonly cables: Float32Array<ArrayBuffer>;
  /** The body that is being dragged, the point by which it is held, and where that is pulled to. */
  grab: { readonly body: number; readonly point: Vec3; readonly target: Vec3 } | null;
  marks: readonly Mark[];
}

export const hasFlag = ({ joints }: Frame, joint: number, flag: number): boolean =>
  (joints[joint * JOINT_SIZE + JOINT_FIELD.flags] & flag) !== 0;

export const emptyFrame = (bodies: number, joints: number, particles: number): Frame => ({
  time: 0,
  poses: new Float32Array(bodies * POSE_SIZE),
  asleep: new Uint8Array(bodies),
  joints: new Float32Array(joints * JOINT_SIZE),
  cables: new Float32Array(3 * particles),
  grab: null,
  marks: [],
});
