// A joint node as plain data: what the engine is given and what the viewport draws both come from this.
import type { BodyJointDefinition } from '../../../engine/joints/create.ts';
import type {
  Breakage,
  CommonDefinition,
  Cone,
  Freedom,
  JointSettings,
  Limit,
  Motor,
  OrientationMotor,
} from '../../../engine/joints/definition.ts';
import type { Pose } from '../../../engine/math/pose.ts';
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

/** A kind's definition, less the bodies and the settings. */
type PlanOf<Definition> = Definition extends unknown ? Omit<Definition, keyof CommonDefinition | 'a' | 'b'> : never;

/** Where a joint is at the start, in rig space. */
export type JointPlan =
  PlanOf<BodyJointDefinition> | { readonly kind: 'coupling'; readonly jointA: string; readonly jointB: string };

export interface JointForm<V = Values> {
  readonly kind: JointPlan['kind'];
  /** Those that limits and motors can act on, the main one first. They depend on fixed parameters alone. */
  freedoms(values: V): readonly Freedom[];
  /** What its units follow. */
  measure(values: V): Measure;
  plan(values: V, start: Start): JointPlan;
  settings(values: V): SourcedSettings;
}
