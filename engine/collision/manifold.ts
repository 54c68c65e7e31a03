// What collision detection hands to the solver. A manifold is up to four points that share a normal, between two
// bodies. It starts at `index * MANIFOLD_STRIDE` of the pool's array, and is all in world axes.
//
// The solver keeps the normal n and the arms fixed for a whole step, and follows each point's separation as
//   s(t) = SEPARATION + ∫ n · (v_b + ω_b × armB − v_a − ω_a × armA) dt,
// which is exact for rolling and sliding, and lets a manifold describe a touch that is still to come.

/** Body slots. */
export const BODY_A = 0;
export const BODY_B = 1;
export const POINT_COUNT = 2;
/** A unit vector, from a towards b. */
export const NORMAL = 3;
export const FRICTION = 6;
export const RESTITUTION = 7;
/** The solver's own eight numbers: zero in a new manifold, and left alone for as long as it lasts. */
export const SOLVER_MEMORY = 8;
export const POINTS = 16;

// Within a point:
/** From each body's centre of mass to the point on its surface. */
export const ARM_A = 0;
export const ARM_B = 3;
/** Negative where the shapes overlap. */
export const SEPARATION = 6;
/** The solver's last normal force. It follows the point from step to step, and is zero for a new one. */
export const NORMAL_FORCE = 7;
export const POINT_STRIDE = 8;

export const MAX_POINTS = 4;
export const MANIFOLD_STRIDE = POINTS + MAX_POINTS * POINT_STRIDE;
