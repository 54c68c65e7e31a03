// Near a half turn of swing, a ball joint's three angles leap about, and a spring on one of them would draw energy from
// nowhere. So springs act on copies of the angles. There a copy has a bounded gradient, and moves only as that says;
// what it then lags behind its angle is made up gently.
import { multiplyInto } from '../../math/in-place.ts';
import { ANGULAR_A, ANGULAR_B, AXIS_STRIDE, START, VALUE } from './axes.ts';
import type { Law } from '../law.ts';

/** Three copies, then four axes that only keep b's rotation in a. */
export const EASED_AXES = 7;
const ROTATION = 3 * AXIS_STRIDE;

const STEEPEST = 8;
/** In radians a step: where catching up relaxes the springs, and where it has to do work against them. */
const RELAXING = 0.02;
const WINDING = 0.001;

const turn = new Float64Array(4);

/** Makes the copies, from `eased` on, equal to the angles from `angles` on. */
export function resetEased(axes: Float64Array, eased: number, angles: number): void {
  axes.fill(0, eased, eased + EASED_AXES * AXIS_STRIDE);
  for (let i = 0; i < ROTATION; i += AXIS_STRIDE) axes[eased + i + START] = axes[angles + i + START];
}

export function catchUp(axes: Float64Array, eased: number, angles: number, laws: readonly Law[]): void {
  for (let i = 0; i < ROTATION; i += AXIS_STRIDE) {
    const angle = axes[angles + i + START];
    const lag = angle - axes[eased + i + START];
    let force = 0;
    for (let n = 0; n < laws.length; n++) if (laws[n].axis === eased + i) force += laws[n].force;
    const most = lag * force < 0 ? WINDING : RELAXING;
    axes[eased + i + START] = Math.abs(lag) > most ? angle - lag + Math.sign(lag) * most : angle;
  }
}

/** `relative` is b's rotation in a's frame, and `basis` that frame, which is needed only where the angles are `steep`. */
export function measureEased(
  axes: Float64Array,
  eased: number,
  angles: number,
  relative: Float64Array,
  basis: Float64Array,
  steep: boolean,
): void {
  for (let i = 0, axis = eased + ROTATION; i < 4; i++, axis += AXIS_STRIDE) {
    axes[axis + VALUE] = relative[i];
    turn[i] = (i < 3 ? -1 : 1) * axes[axis + START];
  }
  // Rounding would leave a tiny turn between equal rotations, and then measuring twice would move a copy.
  const turned = turn[0] !== -relative[0] || turn[1] !== -relative[1] || turn[2] !== -relative[2];
  multiplyInto(turn, relative, 0, turn, 0);
  for (let i = 0; i < ROTATION; i += AXIS_STRIDE) {
    let moved = steep ? 0 : axes[angles + i + VALUE] - axes[angles + i + START];
    for (let j = 0; steep && turned && j < 3; j++) {
      const part = turn[0] * basis[j] + turn[1] * basis[3 + j] + turn[2] * basis[6 + j];
      moved += 2 * turn[3] * part * axes[eased + i + ANGULAR_B + j];
    }
    axes[eased + i + VALUE] = axes[eased + i + START] + moved;
  }
}

export function boundGradients(axes: Float64Array, eased: number, angles: number): void {
  for (let i = 0; i < ROTATION; i += AXIS_STRIDE) {
    const g = angles + i + ANGULAR_B;
    const size = Math.sqrt(axes[g] * axes[g] + axes[g + 1] * axes[g + 1] + axes[g + 2] * axes[g + 2]);
    const scale = size > STEEPEST ? STEEPEST / size : 1;
    for (let j = 0; j < 3; j++) {
      axes[eased + i + ANGULAR_A + j] = -scale * axes[g + j];
      axes[eased + i + ANGULAR_B + j] = scale * axes[g + j];
    }
  }
}
