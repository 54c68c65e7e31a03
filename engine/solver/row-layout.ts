// Where a row keeps its numbers; see rows.ts.

/** Twelve numbers each: linear and angular for a, then for b. The response is M⁻¹·Jᵀ. */
export const JACOBIAN = 0;
export const RESPONSE = 12;
export const IMPULSE = 24;
/** J·v, as last measured. */
export const RATE = 25;
export const BIAS = 26;
export const COMPLIANCE = 27;
export const LOWER = 28;
export const UPPER = 29;
/** J·M⁻¹·Jᵀ. */
export const MOBILITY = 30;
/** An impulse that is waiting to be applied. */
export const PENDING = 31;

// A contact's rows also keep these.
/** Over the last substep. */
export const FORCE = 32;
/** For a normal: the separation, the rate when the substep began, and the distance from the centre of friction. */
export const GAP = 33;
export const APPROACH = 34;
export const LEVER = 35;
/** For friction along the slip: how fast the surfaces slid when that direction was chosen. */
export const SLIP = 35;
/** For any friction row, while its bound is being found: what the bound last lacked, and how far it was then moved. */
export const LACK = 33;
export const MOVE = 34;
/** A stop's row uses that place for the MOBILITY with which the substep began. */
export const EARLIER_MOBILITY = 35;

export const ROW_STRIDE = 36;
export const BLOCK_STRIDE = 3 * ROW_STRIDE;
