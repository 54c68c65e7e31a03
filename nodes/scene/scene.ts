// What a viewport draws, as plain data that can be posted from a worker. Angles are radians, and no bound is Infinity.
import type { Motion } from '../../engine/bodies/definition.ts';
import type { Freedom } from '../../engine/joints/definition.ts';
import type { Pose } from '../../engine/math/pose.ts';
import type { Vec3 } from '../../engine/math/vector.ts';
import type { PaintedPart } from '../catalog/bodies/part.ts';
import type { JointPlan, SourcedSettings } from '../catalog/joints/joint-form.ts';
import type { Widget } from './widget.ts';

/** In place of a body's index. */
export const WORLD = -1;

export interface SceneBody {
  readonly node: string;
  readonly parts: readonly PaintedPart[];
  /** `#rrggbb`, or `null` to leave it to the viewport. */
  readonly color: string | null;
  readonly motion: Motion;
  /** False while it is out of the world, as a copy is before it is spawned. */
  readonly present: boolean;
  readonly start: Pose;
}

export interface SceneJoint extends SourcedSettings {
  readonly node: string;
  /** Its node type, such as `hinge`. */
  readonly type: string;
  readonly kind: JointPlan['kind'];
  /** The main one first. Rods, ropes, springs, pulleys and paths have `x`; welds and couplings have none. */
  readonly freedoms: readonly Freedom[];
  /** Indices into the scene's bodies, or `WORLD`. A coupling has the b of each of its joints. */
  readonly a: number;
  readonly b: number;
  /** In the frames of a and b. A frame's x is the axis, and its y the normal. */
  readonly localFrameA: Pose;
  readonly localFrameB: Pose;
  /** Of two free turns, the one whose pin is fixed in a. The first, when it is not given. */
  readonly pinInA?: Freedom;
  /** It is one of a ragdoll's, whose gizmos would hide the figure. */
  readonly inFigure?: boolean;
  /** In rig space. */
  readonly pulleys?: readonly [Vec3, Vec3];
  /** Its points are in the frame of a. */
  readonly path?: { readonly points: readonly Vec3[]; readonly closed: boolean };
  /** The indices of the two joints that a gear or a rack couples. */
  readonly coupled?: readonly [number, number];
}

/** A node that listens to the player. */
export interface SceneControl {
  readonly node: string;
  /** The label of the node, or else an id that was chosen for it, or else what it works. */
  readonly label: string;
  /** Each `KeyboardEvent.code`, with what is printed on its key. */
  readonly keys: readonly { readonly code: string; readonly cap: string }[];
  readonly widget?: Widget;
}

export interface SceneCable {
  readonly node: string;
  readonly particles: number;
  readonly radius: number;
  /** `#rrggbb`. */
  readonly color: string;
}

export interface Scene {
  readonly ground: boolean;
  readonly planar: boolean;
  readonly gravity: Vec3;
  readonly rate: number;
  readonly bodies: readonly SceneBody[];
  readonly joints: readonly SceneJoint[];
  readonly cables: readonly SceneCable[];
  readonly controls: readonly SceneControl[];
}
