// What a URDF file says, checked, in its own units: metres, kilograms, seconds and radians.
import type { Tensor } from '../../../engine/bodies/definition.ts';
import type { Pose } from '../../../engine/math/pose.ts';
import type { Vec3 } from '../../../engine/math/vector.ts';
import type { Shape } from '../../../engine/shapes/shape.ts';

export interface MeshFile {
  readonly type: 'file';
  readonly filename: string;
  readonly scale: Vec3;
}

/** A collider or a visual. Round shapes are already turned to run along y, as the engine's do. */
export interface Piece<G = Shape | MeshFile> {
  readonly geometry: G;
  /** In its link. */
  readonly pose: Pose;
  readonly color?: string;
}

export interface Inertial {
  readonly mass: number;
  /** Its origin is the centre of mass, and the tensor is in its axes. */
  readonly pose: Pose;
  readonly tensor: Tensor;
}

export interface Link {
  readonly name: string;
  readonly line: number;
  readonly inertial?: Inertial;
  readonly colliders: readonly Piece[];
  readonly visuals: readonly Piece[];
  readonly friction?: number;
  readonly restitution?: number;
}

export const JOINT_TYPES = ['fixed', 'revolute', 'continuous', 'prismatic', 'planar', 'spherical', 'floating'] as const;

export interface Joint {
  readonly name: string;
  readonly line: number;
  readonly type: (typeof JOINT_TYPES)[number];
  readonly parent: string;
  readonly child: string;
  /** The joint's frame in the parent. It is the child's frame too, when the joint is at zero. */
  readonly origin: Pose;
  /** A unit vector in the joint's frame. */
  readonly axis: Vec3;
  /** Infinite where there is no stop. */
  readonly lower: number;
  readonly upper: number;
  readonly effort?: number;
  readonly velocity?: number;
  readonly damping: number;
  readonly friction: number;
  /** Its position is `multiplier` times that of `joint`, plus `offset`. */
  readonly mimic?: { readonly joint: string; readonly multiplier: number; readonly offset: number };
}

/** A joint that closes a loop, and so has a frame of its own in the child. */
export interface LoopJoint extends Joint {
  readonly inChild: Pose;
}

export interface Robot {
  readonly name?: string;
  readonly links: readonly Link[];
  readonly joints: readonly Joint[];
  readonly loops: readonly LoopJoint[];
}

export const turnsOnAxis = ({ type }: Joint): boolean => type === 'revolute' || type === 'continuous';
export const hasOneFreedom = (joint: Joint): boolean => turnsOnAxis(joint) || joint.type === 'prismatic';
export const withinLimits = ({ lower, upper }: Joint, position: number): number =>
  Math.min(upper, Math.max(lower, position));
