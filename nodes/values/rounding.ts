// Short numbers for a file. Adding 0 turns −0 into 0, so that a value is the same once it has been saved and read.
import type { Vec3 } from '../../engine/math/vector.ts';

export const roundTo = (value: number, stepsPerUnit: number): number =>
  Math.round(value * stepsPerUnit) / stepsPerUnit + 0;

export const roundVector = ([x, y, z]: Vec3, stepsPerUnit: number): Vec3 => [
  roundTo(x, stepsPerUnit),
  roundTo(y, stepsPerUnit),
  roundTo(z, stepsPerUnit),
];
