// Trigonometry in degrees, from register to register, since a number that crosses a call may be allocated.
import { atan2InPlace, sineInPlace } from '../../../engine/math/trigonometry.ts';
import { DEGREE } from '../quantities.ts';
import type { Register } from './registers.ts';

const operands = new Float64Array(2);

/** One quarter turn ahead, the sine is the cosine. */
export function sine(angle: Register, quartersAhead: 0 | 1, out: Register): void {
  operands[0] = angle.value * DEGREE;
  sineInPlace(operands, 0, quartersAhead);
  out.value = operands[0];
}

export function angleOf(y: Register, x: Register, out: Register): void {
  operands[0] = y.value;
  operands[1] = x.value;
  atan2InPlace(operands, 0);
  out.value = operands[0] / DEGREE;
}

/** The angle whose sine, or else cosine, is `ratio`. NaN beyond ±1. */
export function arc(ratio: Register, isSine: boolean, out: Register): void {
  out.value = Math.sqrt((1 - ratio.value) * (1 + ratio.value));
  if (isSine) angleOf(ratio, out, out);
  else angleOf(out, ratio, out);
}
