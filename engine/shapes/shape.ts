import type { Quat } from '../math/quaternion.ts';
import type { Vec3 } from '../math/vector.ts';

/** Sizes are full edges. Capsules and cylinders lie along local y, and a capsule's `length` leaves out its caps. */
export type Shape =
  | { readonly type: 'box'; readonly size: Vec3 }
  | { readonly type: 'sphere'; readonly radius: number }
  | { readonly type: 'capsule'; readonly radius: number; readonly length: number }
  | { readonly type: 'cylinder'; readonly radius: number; readonly length: number }
  | { readonly type: 'hull'; readonly points: readonly Vec3[] }
  /** A surface with no inside and no mass, for bodies that are not dynamic. Triangles are indices into `points`. */
  | { readonly type: 'mesh'; readonly points: readonly Vec3[]; readonly triangles: readonly Vec3[] };

/** A shape placed in a body's own frame. A body with several is a compound. */
export interface Part {
  readonly shape: Shape;
  readonly position?: Vec3;
  readonly quaternion?: Quat;
}
