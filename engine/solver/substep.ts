import { Span } from '../bodies/motion.ts';
import type { Island } from '../islands/island.ts';

/** A motor with no cap can still only accelerate its whole island by this much, in m/s², so that a hard stop beats it. */
const STRONGEST = 2000;

/** What the rows of an island need to know about the substep in hand. */
export class Substep extends Span {
  /** The seconds from its start to the end of the step. */
  remaining = 0.5;
  /** What stands in for no cap at all. */
  strongestForce = 0.5;
  strongestTorque = 0.5;

  enter(island: Island, step: Span): void {
    for (let i = 0; i < 3; i++) this.gravity[i] = step.gravity[i];
    this.remaining = step.seconds;
    this.strongestForce = STRONGEST * island.mass;
    this.strongestTorque = this.strongestForce * Math.max(island.largest, 1);
  }
}
