/**
 * Leaves any offset into an array as it is. But V8 then knows its range, and drops the overflow test from each sum made
 * from it, which in an unrolled kernel is one for every number read.
 */
export const IN_RANGE = 0x3fffffff;
