// A kinematic body moves at a steady velocity through each step, whatever pushes it.
import { multiplyInto } from '../math/in-place.ts';
import { atan2InPlace } from '../math/trigonometry.ts';
import { drift, halt, restorePose, saveState, type Span } from './motion.ts';
import * as Store from './store.ts';

const turn = new Float64Array(4);
const angle = new Float64Array(2);

/** Gives the body the velocities that take it to its destination, if it has one, and notes where it starts. */
export function beginJourney(data: Float64Array, at: number, step: Span): void {
  if (data[at + Store.JOURNEY] === Store.ARRIVED) {
    halt(data, at);
    data[at + Store.JOURNEY] = Store.COASTING;
  } else if (data[at + Store.JOURNEY] === Store.BOUND) {
    for (let i = 0; i < 4; i++) turn[i] = (i < 3 ? -1 : 1) * data[at + Store.QUATERNION + i];
    multiplyInto(turn, data, at + Store.DESTINATION + 3, turn, 0);
    const sine = Math.sqrt(turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2]);
    angle[0] = sine;
    angle[1] = Math.abs(turn[3]);
    atan2InPlace(angle, 0);
    const stretch = sine > 1e-14 ? ((turn[3] < 0 ? -2 : 2) * angle[0]) / sine : 0;
    for (let i = 0; i < 3; i++) {
      data[at + Store.VELOCITY + i] = (data[at + Store.DESTINATION + i] - data[at + Store.POSITION + i]) / step.seconds;
      data[at + Store.SPIN + i] = (stretch * turn[i]) / step.seconds;
    }
  }
  saveState(data, at, Store.SUBSTEP_START);
}

export function endJourney(data: Float64Array, at: number, step: Span): void {
  if (data[at + Store.JOURNEY] === Store.BOUND) {
    restorePose(data, at, Store.DESTINATION);
    data[at + Store.JOURNEY] = Store.ARRIVED;
  } else drift(data, at, step);
}
