import { Span } from '../bodies/motion.ts';
import * as Store from '../bodies/store.ts';
import type { Island } from '../islands/island.ts';
import { FRAME_A, FRAME_B } from '../joints/joint.ts';
import { DRIVE, SERVO } from '../joints/law.ts';

// A motor with no cap needs one all the same, so that whatever is rigid beats it. It may accelerate its whole island by
// this much, in m/s² and rad/s², on top of this many times the forces that are not rigid.
const STRONGEST = 2000;
const STRONGEST_SPIN = 10_000;
const HEADROOM = 10;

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
    let uncapped = false,
      loads = 0;
    for (let m = island.head; m; m = m.next) {
      for (let i = 0; !m.rigid && i < m.laws.length; i++) {
        const law = m.laws[i];
        if (law.cap < Infinity || law.isSoft) loads += Math.abs(law.force);
        else uncapped ||= law.kind === DRIVE || law.kind === SERVO;
      }
    }
    this.strongestForce = HEADROOM * loads + STRONGEST * island.mass;
    if (uncapped) this.gaugeStrength(island);
  }

  private gaugeStrength({ head, members, bodies, largest }: Island): void {
    let lever = Math.max(largest, 1),
      moments = 0;
    for (let i = 0; i < members.count; i++) {
      const at = members.items[i];
      for (let j = 0; j < 6; j++) this.strongestForce += HEADROOM * Math.abs(bodies[at + Store.FORCE + j]);
      moments += Math.max(bodies[at + Store.MOMENTS], bodies[at + Store.MOMENTS + 1], bodies[at + Store.MOMENTS + 2]);
    }
    for (let m = head; m; m = m.next) {
      for (let i = 0; i < m.joints.length; i++) {
        const { ends, frames } = m.joints[i];
        for (let j = 0; j < 3; j++) {
          if (bodies[ends[0] + Store.MOTION] === Store.DYNAMIC) lever = Math.max(lever, Math.abs(frames[FRAME_A + j]));
          if (bodies[ends[1] + Store.MOTION] === Store.DYNAMIC) lever = Math.max(lever, Math.abs(frames[FRAME_B + j]));
        }
      }
    }
    this.strongestTorque = this.strongestForce * lever + STRONGEST_SPIN * moments;
  }
}
