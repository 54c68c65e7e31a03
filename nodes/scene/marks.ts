// What a viewport draws for sensors and actors. Points and poses are in the frame of `body`, an index into the scene's
// bodies or `WORLD`, so that a mark keeps up with its body between steps.
import type { Pose } from '../../engine/math/pose.ts';
import type { Vec3 } from '../../engine/math/vector.ts';
import type { Shape } from '../../engine/shapes/shape.ts';

export interface Placed {
  readonly node: string;
  readonly body: number;
  readonly point: Vec3;
}

interface Label extends Placed {
  readonly kind: 'label';
  /** It stays at the top of the view, and not at its point. */
  readonly pinned: boolean;
  readonly text: string;
  readonly value: number | boolean | null;
  readonly unit: string;
}

export type Mark =
  | (Placed & { readonly kind: 'zone'; readonly shape: Shape; readonly turn: Pose['quaternion']; readonly on: boolean })
  /** `end` is in rig space. */
  | (Placed & { readonly kind: 'ray'; readonly end: Vec3; readonly on: boolean })
  /** A force or an impulse, along `direction` in rig space. */
  | (Placed & { readonly kind: 'push'; readonly direction: Vec3; readonly on: boolean })
  /** `age` runs from 0 to 1 while it goes off. */
  | (Placed & { readonly kind: 'blast'; readonly radius: number; readonly age: number | null })
  | Label
  /** What the camera keeps in view, `spread` metres wide, trailing it by `lag` seconds. */
  | (Placed & { readonly kind: 'focus'; readonly lag: number; readonly spread: number })
  | { readonly kind: 'knob'; readonly node: string; readonly value: number };
