// What the reader and the writer must agree on.

export const RIGID_BODIES = 'KHR_physics_rigid_bodies';
export const IMPLICIT_SHAPES = 'KHR_implicit_shapes';
export const GENERATOR = 'Rigwright';

/** The settings of the world, for which glTF has no place, go under this key of `extras`. */
export const EXTRAS_KEY = 'rigwright';

/** Per second. A drive that is damped this hard closes its gap in speed within any step: it is a speed motor. */
export const IDEAL_DAMPING = 1e6;
