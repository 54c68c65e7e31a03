import type { Quat } from '../math/quaternion.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Part } from '../shapes/shape.ts';

export type Motion = 'dynamic' | 'kinematic' | 'static';

/** A symmetric tensor as xx, yy, zz, xy, xz, yz. */
export type Tensor = readonly [number, number, number, number, number, number];

/** What can change in a run. */
export interface BodySettings {
  readonly motion: Motion;
  readonly friction: number;
  readonly restitution: number;
  /** The force that keeps it rolling, as a share of its load. */
  readonly rollingResistance: number;
  /** Per second. */
  readonly linearDamping: number;
  readonly angularDamping: number;
  readonly gravityScale: number;
  /** False: touches nothing, not even the ground. */
  readonly collide: boolean;
  /** Bit sets. Two bodies touch when each one's `groups` has a bit of the other's `mask`. The ground touches all. */
  readonly groups: number;
  readonly mask: number;
}

/** Whether their `groups` and `mask` let two bodies touch. */
export const groupsMeet = (a: BodySettings, b: BodySettings): boolean =>
  (a.groups & b.mask) !== 0 && (b.groups & a.mask) !== 0;

/** The ground's friction, which is also a body's unless it has its own. */
export const GROUND_FRICTION = 0.6;

export const DEFAULT_BODY_SETTINGS: BodySettings = {
  motion: 'dynamic',
  friction: GROUND_FRICTION,
  restitution: 0,
  rollingResistance: 0,
  linearDamping: 0,
  angularDamping: 0,
  gravityScale: 1,
  collide: true,
  groups: 1,
  mask: -1,
};

export interface BodyDefinition extends Partial<BodySettings> {
  readonly parts: readonly Part[];
  /** Of the body's origin. */
  readonly position?: Vec3;
  readonly quaternion?: Quat;
  /** In kilograms; 1 when neither this nor `density` is given. */
  readonly mass?: number;
  /** In kg/m³. Wins over `mass`. */
  readonly density?: number;
  /** Local. Defaults to the parts' centroid. */
  readonly centerOfMass?: Vec3;
  /** In local axes, about the centre of mass. Defaults to the solid parts', about their own centroid. */
  readonly inertia?: Tensor;
  /** Of the centre of mass. */
  readonly velocity?: Vec3;
  /** In world axes, in radians a second. */
  readonly spin?: Vec3;
}
