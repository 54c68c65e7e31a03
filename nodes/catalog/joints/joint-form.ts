// A joint node as plain data: what the engine is given and what the viewport draws both come from this.
import type {
  Breakage,
  Cone,
  Freedom,
  JointSettings,
  Limit,
  Motor,
  OrientationMotor,
} from '../../../engine/joints/definition.ts';
import type { Pose } from '../../../engine/math/pose.ts';
import type { Vec3 } from '../../../engine/math/vector.ts';
import type { Start, Values } from '../declaration.ts';
import type { Measure } from '../quantities.ts';

/** With the id of the node that it comes from. */
export type Sourced<T> = T & { readonly node: string };

export interface SourcedSettings extends JointSettings {
  readonly limits: readonly Sourced<Limit>[];
  readonly cones: readonly Sourced<Cone>[];
  readonly motors: readonly Sourced<Motor>[];
  readonly orientationMotors: readonly Sourced<OrientationMotor>[];
  readonly breakages: readonly Sourced<Breakage>[];
}

export interface Frames {
  readonly frameA: Pose;
  readonly frameB: Pose;
}

/** Where a joint is at the start, in rig space. */
export type JointPlan =
  | (Frames & { readonly kind: 'frame'; readonly free: readonly Freedom[]; readonly pinInA?: Freedom })
  | (Frames & { readonly kind: 'rod' | 'rope' | 'spring' })
  | (Frames & { readonly kind: 'pulley'; readonly pulleyA: Vec3; readonly pulleyB: Vec3 })
  | (Frames & {
      readonly kind: 'path';
      readonly points: readonly Vec3[];
      readonly closed: boolean;
      readonly orientation: 'free' | 'tangent' | 'fixed';
    })
  | { readonly kind: 'coupling'; readonly jointA: string; readonly jointB: string };

export interface JointForm<V = Values> {
  readonly kind: JointPlan['kind'];
  /** Those that limits and motors can act on, the main one first. They depend on fixed parameters alone. */
  freedoms(values: V): readonly Freedom[];
  /** What its units follow. */
  measure(values: V): Measure;
  plan(values: V, start: Start): JointPlan;
  settings(values: V): SourcedSettings;
}
