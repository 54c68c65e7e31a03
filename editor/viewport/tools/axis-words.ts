// What a joint's axis will mean, said before the click that settles it.
import type { Vec3 } from '../../../engine/math/vector.ts';
import { AXIS_NAMES } from '../handles/handle.ts';

const MOTIONS: Readonly<Record<string, string | undefined>> = {
  slider: 'slides along',
  cylindrical: 'slides along',
  pinSlot: 'slides along',
  hinge: 'turns about',
};

export const slidesAlongAxis = (type: string): boolean => MOTIONS[type] === MOTIONS.slider;

/** Nothing for a joint whose motion is not told by its axis alone. */
export function axisWords(type: string, axis: Vec3): string | undefined {
  const name = AXIS_NAMES.find((_, i) => Math.abs(axis[i]) > 0.999);
  const upright = name === AXIS_NAMES[1] && slidesAlongAxis(type) ? ', up and down' : '';
  return MOTIONS[type] && `${MOTIONS[type]} ${name ?? 'the line shown'}${upright}`;
}
