import { ANGULAR_B, ARM_B, LINEAR_B } from './measuring/axes.ts';
import type { Breakage } from './definition.ts';
import type { Law } from './law.ts';
import type { Span } from '../bodies/motion.ts';

// Means over the last step, of what the joint applied to b about its anchor.
export const FORCE_VECTOR = 0;
export const TORQUE_VECTOR = 3;
/** Means of magnitudes, so that a load which turns quickly, as a flywheel's does, still reads in full. */
export const FORCE_SIZE = 6;
export const TORQUE_SIZE = 7;
/** The recent peak force, which fades with each substep. Negative before the first. */
export const TENSION = 8;
/** The load as a share of the nearest breaking threshold: averaged over its window, and in the last step alone. */
export const SHARE = 9;
export const PRESENT_SHARE = 10;

const TENSION_KEPT = 0.8;

/** A joint's load, and how near that is to breaking it. */
export class Load {
  readonly values = new Float64Array(11);
  /** The most force and torque that it has borne in a step that was then taken again, because some joint broke. */
  readonly beforeBreaks = new Float64Array(2);
  /** The force and torque of recent steps, in a ring whose next entry is `cursor`. */
  private history = new Float64Array(0);
  private cursor = 0;

  constructor() {
    this.clear();
  }

  clear(): void {
    this.values.fill(0)[TENSION] = -1;
    this.history.fill(0);
  }

  noteBreak(): void {
    const { beforeBreaks, values } = this;
    beforeBreaks[0] = Math.max(beforeBreaks[0], values[FORCE_SIZE]);
    beforeBreaks[1] = Math.max(beforeBreaks[1], values[TORQUE_SIZE]);
  }

  beginStep(laws: readonly Law[]): void {
    for (let i = 0; i < TENSION; i++) this.values[i] = 0;
    for (let i = 0; i < laws.length; i++) laws[i].meanForce = 0;
  }

  /** Adds the laws' forces, Σ force × J_b, over a substep. */
  record(laws: readonly Law[], reach: Float64Array, substep: Span, step: Span): void {
    const weight = substep.seconds / step.seconds;
    let fx = 0,
      fy = 0,
      fz = 0,
      tx = 0,
      ty = 0,
      tz = 0;
    for (let i = 0; i < laws.length; i++) {
      const law = laws[i];
      const { axes, axis, force } = law;
      law.meanForce += weight * force;
      fx += force * axes[axis + LINEAR_B];
      fy += force * axes[axis + LINEAR_B + 1];
      fz += force * axes[axis + LINEAR_B + 2];
      tx += force * axes[axis + ANGULAR_B];
      ty += force * axes[axis + ANGULAR_B + 1];
      tz += force * axes[axis + ANGULAR_B + 2];
    }
    tx -= reach[ARM_B + 1] * fz - reach[ARM_B + 2] * fy;
    ty -= reach[ARM_B + 2] * fx - reach[ARM_B] * fz;
    tz -= reach[ARM_B] * fy - reach[ARM_B + 1] * fx;
    const { values } = this;
    const force = Math.sqrt(fx * fx + fy * fy + fz * fz);
    values[FORCE_VECTOR] += weight * fx;
    values[FORCE_VECTOR + 1] += weight * fy;
    values[FORCE_VECTOR + 2] += weight * fz;
    values[TORQUE_VECTOR] += weight * tx;
    values[TORQUE_VECTOR + 1] += weight * ty;
    values[TORQUE_VECTOR + 2] += weight * tz;
    values[FORCE_SIZE] += weight * force;
    values[TORQUE_SIZE] += weight * Math.sqrt(tx * tx + ty * ty + tz * tz);
    values[TENSION] = Math.max(force, TENSION_KEPT * values[TENSION]);
  }

  /** Sets the whole step's load from a force and a torque, side by side. */
  assign(load: Float64Array): void {
    const { values } = this;
    for (let i = 0; i < 6; i++) values[FORCE_VECTOR + i] = load[i];
    values[FORCE_SIZE] = values[TENSION] = Math.sqrt(load[0] * load[0] + load[1] * load[1] + load[2] * load[2]);
    values[TORQUE_SIZE] = Math.sqrt(load[3] * load[3] + load[4] * load[4] + load[5] * load[5]);
  }

  /** Sets SHARE and PRESENT_SHARE from the step's load and the history. */
  weigh(breakages: readonly Breakage[], step: Span): void {
    const { values } = this;
    values[SHARE] = values[PRESENT_SHARE] = 0;
    if (breakages.length === 0) return;
    for (let i = 0; i < breakages.length; i++) this.remember(Math.ceil(breakages[i].window / step.seconds - 1e-9));
    const { history } = this;
    history[this.cursor] = values[FORCE_SIZE];
    history[this.cursor + 1] = values[TORQUE_SIZE];
    for (let i = 0; i < breakages.length; i++) {
      const breakage = breakages[i];
      const steps = Math.min(Math.max(1, breakage.window / step.seconds), history.length / 2);
      let force = 0,
        torque = 0;
      for (let age = 0; age < steps; age++) {
        const at = (this.cursor - 2 * age + history.length) % history.length;
        force += Math.min(1, steps - age) * history[at];
        torque += Math.min(1, steps - age) * history[at + 1];
      }
      // A threshold of zero breaks at any load that is more than rounding noise.
      const mostForce = Math.max(breakage.force, 1e-9),
        mostTorque = Math.max(breakage.torque, 1e-9);
      values[SHARE] = Math.max(values[SHARE], force / steps / mostForce, torque / steps / mostTorque);
      values[PRESENT_SHARE] = Math.max(
        values[PRESENT_SHARE],
        values[FORCE_SIZE] / mostForce,
        values[TORQUE_SIZE] / mostTorque,
      );
    }
  }

  /** Leaves the weighed step in the history. */
  endStep(): void {
    if (this.history.length > 0) this.cursor = (this.cursor + 2) % this.history.length;
  }

  /** Makes the ring hold at least `steps`. */
  private remember(steps: number): void {
    const { history, cursor } = this;
    const size = 2 * Math.max(1, steps);
    if (size <= history.length) return;
    this.history = new Float64Array(size);
    this.history.set(history.subarray(cursor));
    this.history.set(history.subarray(0, cursor), history.length - cursor);
    this.cursor = history.length;
  }

  save(): number[] {
    return [this.cursor, ...this.values, ...this.history];
  }

  restore([cursor, ...rest]: readonly number[]): void {
    this.cursor = cursor;
    this.beforeBreaks.fill(0);
    this.values.set(rest.slice(0, this.values.length));
    this.history = Float64Array.from(rest.slice(this.values.length));
  }
}
