// What a joint is, as plain data. Lengths are metres and angles radians; `Infinity` means "no bound".
import type { Body } from '../bodies/body.ts';
import type { Pose } from '../math/pose.ts';
import type { Quat } from '../math/quaternion.ts';

/** Slides and turns of b's frame in a's. Joints with a single freedom of their own kind (a rope, a path) call it `x`. */
export const FREEDOMS = ['x', 'y', 'z', 'rx', 'ry', 'rz'] as const;
export type Freedom = (typeof FREEDOMS)[number];

export const isTurn = (freedom: Freedom): boolean => freedom.length === 2;

/** A spring's gains. With `frequency` (Hz) above zero, that and `dampingRatio` stand in for the other two. */
export interface Gains {
  readonly stiffness: number;
  readonly damping: number;
  readonly frequency: number;
  readonly dampingRatio: number;
}

/** Hard, unless it has a stiffness or a frequency; then that spring acts beyond the stop. */
export interface Stop extends Partial<Gains> {
  /** The share of its speed with which the joint leaves a hard stop. */
  readonly restitution?: number;
}

export interface Limit extends Stop {
  readonly freedom: Freedom;
  readonly min: number;
  readonly max: number;
}

/** Keeps b's x axis within a cone about a's. For joints whose `ry` and `rz` are both free. */
export interface Cone extends Stop {
  /** The largest swings about the frame's y and z axes, up to π. Equal for a round cone. */
  readonly swingY: number;
  readonly swingZ: number;
  /** The swing of the cone's middle about y and z. */
  readonly centerY?: number;
  readonly centerZ?: number;
}

export interface Motor extends Partial<Gains> {
  readonly freedom: Freedom;
  /**
   * `speed` holds `speed`. `servo` goes to `target` no faster than `speed`. `spring` applies
   * stiffness × (target − position) + damping × (speed − the joint's speed).
   */
  readonly mode: 'speed' | 'servo' | 'spring';
  readonly speed: number;
  readonly target: number;
  readonly maxForce: number;
  /** `acceleration` scales the stiffness and damping by the driven inertia. */
  readonly model?: 'force' | 'acceleration';
}

/** Turns b's frame towards `target`, given in a's frame. For joints whose three turns are all free. */
export interface OrientationMotor extends Omit<Motor, 'freedom' | 'mode' | 'target'> {
  readonly mode: 'servo' | 'spring';
  readonly target: Quat;
}

/** A passive spring that rests where its freedom is zero. On a `spring` joint it rests at `length`. */
export interface Spring extends Partial<Gains> {
  readonly freedom: Freedom;
}

/** Breaks the joint when its load, averaged over the last `window` seconds, passes a threshold. */
export interface Breakage {
  readonly force: number;
  readonly torque: number;
  readonly window: number;
}

/** What can change in a run. */
export interface JointSettings {
  readonly enabled: boolean;
  /** False: a and b pass through each other while the joint is attached. */
  readonly collide: boolean;
  /** Viscous and dry resistance on each free motion. */
  readonly damping: number;
  readonly friction: number;
  readonly limits: readonly Limit[];
  readonly cones: readonly Cone[];
  readonly motors: readonly Motor[];
  readonly orientationMotors: readonly OrientationMotor[];
  readonly springs: readonly Spring[];
  readonly breakages: readonly Breakage[];
  /** Of a rod, rope or spring. `null`: the distance at the moment of attaching. */
  readonly length: number | null;
  /** Of a pulley or a coupling. */
  readonly ratio: number;
  /** Of a coupling. */
  readonly offset: number;
}

export const DEFAULT_JOINT_SETTINGS: JointSettings = {
  enabled: true,
  collide: false,
  damping: 0,
  friction: 0,
  limits: [],
  cones: [],
  motors: [],
  orientationMotors: [],
  springs: [],
  breakages: [],
  length: null,
  ratio: 1,
  offset: 0,
};

/** What a joint holds, and where. Frames are in world space at the bodies' present poses; a frame's x is its axis. */
export interface Attachment {
  /** `null` is the world. */
  readonly a: Body | null;
  readonly b: Body | null;
  readonly frameA: Pose;
  readonly frameB: Pose;
}

/** What the definition of every kind of joint has. */
export interface CommonDefinition extends Partial<JointSettings> {
  /** False: the joint waits for `attach`. */
  readonly attached?: boolean;
}
