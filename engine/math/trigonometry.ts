// Math.sin and its kin differ between browsers in their last bits. These use only the operations that IEEE 754 fixes,
// so a rig gives the same bits everywhere. They are good to about 1e-15.

export const TAU = 2 * Math.PI;
const HALF_PI = Math.PI / 2;

// π/2 in two parts. The first has 33 significant bits, so whole multiples of it are exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;

const operands = new Float64Array(2);

/** Replaces x = `data[at]` by sin(x + shift·π/2), by Taylor series in the nearest quadrant. It allocates nothing. */
export function sineInPlace(data: Float64Array, at: number, shift: number): void {
  const x = data[at];
  const quarters = Math.round(x / HALF_PI);
  const rest = x - quarters * HALF_PI_HIGH - quarters * HALF_PI_LOW;
  const quadrant = (((quarters + shift) % 4) + 4) % 4;
  const odd = quadrant % 2 === 0;
  let sum = 1;
  for (let power = odd ? 17 : 18; power > 1; power -= 2) sum = 1 - (sum * rest * rest) / (power * (power - 1));
  if (odd) sum *= rest;
  data[at] = quadrant < 2 ? sum : -sum;
}

function shiftedSine(x: number, shift: number): number {
  operands[0] = x;
  sineInPlace(operands, 0, shift);
  return operands[0];
}

export const sin = (x: number): number => shiftedSine(x, 0);
export const cos = (x: number): number => shiftedSine(x, 1);
export const tan = (x: number): number => sin(x) / cos(x);

const SIXTEENTHS = 16;

/** atan(k/16) for k from 0 to 16, by Euler's series, which converges on the whole range. */
const ARCTANGENTS = Float64Array.from({ length: SIXTEENTHS + 1 }, (_, k) => {
  const x = k / SIXTEENTHS;
  const ratio = (x * x) / (1 + x * x);
  let sum = 1;
  for (let n = 60; n > 0; n--) sum = 1 + (sum * ratio * 2 * n) / (2 * n + 1);
  return (sum * x) / (1 + x * x);
});

/**
 * Replaces `data[at]` by atan2(`data[at]`, `data[at + 1]`). A step calls this form, because V8 boxes the numbers that
 * cross a call which it does not inline.
 */
export function atan2InPlace(data: Float64Array, at: number): void {
  const y = data[at];
  const x = data[at + 1];
  const steep = Math.abs(y) > Math.abs(x);
  const slope = steep ? Math.abs(x / y) : y === 0 ? 0 : Math.abs(y / x);
  // atan(s) = atan(c) + atan((s − c) / (1 + s·c)), with c the nearest sixteenth.
  const nearest = (slope * SIXTEENTHS + 0.5) | 0;
  const t = (slope * SIXTEENTHS - nearest) / (SIXTEENTHS + slope * nearest);
  const tt = t * t;
  let angle = ARCTANGENTS[nearest] + t * (1 - tt * (1 / 3 - tt * (1 / 5 - tt * (1 / 7 - tt * (1 / 9)))));
  if (steep) angle = HALF_PI - angle;
  if (x < 0) angle = Math.PI - angle;
  data[at] = y < 0 ? -angle : angle;
}

export function atan2(y: number, x: number): number {
  operands[0] = y;
  operands[1] = x;
  atan2InPlace(operands, 0);
  return operands[0];
}

/** Arguments a rounding error outside ±1 count as ±1. */
export const asin = (x: number): number => atan2(x, Math.sqrt(Math.max(0, (1 - x) * (1 + x))));
export const acos = (x: number): number => atan2(Math.sqrt(Math.max(0, (1 - x) * (1 + x))), x);
