// An axis is a number that a joint measures from its bodies' poses, such as an angle or a distance, with its Jacobian:
//   d(value)/dt = J · (v_a, ω_a, v_b, ω_b).
// A joint's axes lie side by side in one array. Its laws say what each must do, and that is all that a solver knows.

export const VALUE = 0;
/** The value when the substep began. Angles count their turns from it. */
export const START = 1;
/** The value when the step began, should the step have to be taken back. */
export const BEFORE = 2;
export const LINEAR_A = 3;
export const ANGULAR_A = 6;
export const LINEAR_B = 9;
export const ANGULAR_B = 12;
export const AXIS_STRIDE = 15;

// A joint's `reach`: where its anchors are, in world axes.
export const ARM_A = 0;
export const ARM_B = 3;
/** From a's anchor to b's. */
export const APART = 6;
export const REACH_SIZE = 9;

/**
 * Completes the Jacobian of a slide along the direction n that LINEAR_B holds:
 *   J = (−n, −r_a × n, n, r_b × n).
 * When n is `fixedInA`, and so turns with it, a's arm reaches all the way to b's anchor.
 */
export function completeSlide(axes: Float64Array, axis: number, reach: Float64Array, fixedInA: boolean): void {
  const x = axes[axis + LINEAR_B],
    y = axes[axis + LINEAR_B + 1],
    z = axes[axis + LINEAR_B + 2];
  const ax = reach[ARM_A] + (fixedInA ? reach[APART] : 0);
  const ay = reach[ARM_A + 1] + (fixedInA ? reach[APART + 1] : 0);
  const az = reach[ARM_A + 2] + (fixedInA ? reach[APART + 2] : 0);
  const bx = reach[ARM_B],
    by = reach[ARM_B + 1],
    bz = reach[ARM_B + 2];
  axes[axis + LINEAR_A] = -x;
  axes[axis + LINEAR_A + 1] = -y;
  axes[axis + LINEAR_A + 2] = -z;
  axes[axis + ANGULAR_A] = az * y - ay * z;
  axes[axis + ANGULAR_A + 1] = ax * z - az * x;
  axes[axis + ANGULAR_A + 2] = ay * x - ax * y;
  axes[axis + ANGULAR_B] = by * z - bz * y;
  axes[axis + ANGULAR_B + 1] = bz * x - bx * z;
  axes[axis + ANGULAR_B + 2] = bx * y - by * x;
}

/** Three axes from `first` on: how far the anchors are apart along the world's x, y and z. */
export function measurePin(axes: Float64Array, first: number, reach: Float64Array, withJacobians: boolean): void {
  for (let i = 0, axis = first; i < 3; i++, axis += AXIS_STRIDE) {
    axes[axis + VALUE] = reach[APART + i];
    if (!withJacobians) continue;
    for (let j = 0; j < 3; j++) axes[axis + LINEAR_B + j] = i === j ? 1 : 0;
    completeSlide(axes, axis, reach, false);
  }
}

/**
 * Completes the Jacobian of a turn whose gradient g, in the frame with the rows of `basis` as its axes, is in ANGULAR_B:
 *   J = (0, −g, 0, g).
 */
export function completeTurn(axes: Float64Array, axis: number, basis: Float64Array): void {
  const x = axes[axis + ANGULAR_B],
    y = axes[axis + ANGULAR_B + 1],
    z = axes[axis + ANGULAR_B + 2];
  for (let i = 0; i < 3; i++) {
    const part = x * basis[i] + y * basis[3 + i] + z * basis[6 + i];
    axes[axis + ANGULAR_A + i] = -part;
    axes[axis + ANGULAR_B + i] = part;
  }
}
