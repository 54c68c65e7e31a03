// A tied end of a cable. Within a step its particle stands in for the body, with the mass that the body has at that point,
// and the body is then given the mean of the cable's pull.
import type { Body } from '../bodies/body.ts';
import * as Store from '../bodies/store.ts';
import { toLocalPoint } from '../math/pose.ts';
import type { Vec3 } from '../math/vector.ts';
import { MOVE, POSITION } from './definition.ts';
import type { Clock } from './obstacles.ts';
import { invert } from './tridiagonal.ts';

/** The inverse mass of what does not move. */
const IMMOVABLE = 1e-12;
/** Where entry (i, j) of a symmetric matrix is stored. */
const ENTRY = [0, 3, 4, 3, 1, 5, 4, 5, 2];

export class End {
  readonly body: Body | null;
  /** The 3×3 mass at the anchor. */
  readonly mass = new Float64Array(6);
  /** The anchor's acceleration without this cable. */
  readonly acceleration = new Float64Array(3);
  /** Offsets: of the body in the store, and of the particle and of its pull in the cable's state. */
  readonly at: number;
  readonly particle: number;
  readonly pull: number;
  private readonly local: Float64Array;
  private readonly lever = new Float64Array(3);

  constructor(body: Body | null, point: Vec3, particle: number, pull: number) {
    this.body = body;
    this.at = body?.at ?? 0;
    this.particle = particle;
    this.pull = pull;
    this.local = Float64Array.from(body ? toLocalPoint(body.storedPose, point) : point);
  }

  isFree(data: Float64Array): boolean {
    return data[this.at + Store.MOTION] === Store.DYNAMIC && data[this.at + Store.ASLEEP] === 0;
  }

  /** Whether the anchor has been moved away from the particle, as by a teleport. */
  hasLeft(state: Float64Array, data: Float64Array): boolean {
    this.findLever(data);
    let apart = 0;
    for (let j = 0; j < 3; j++) apart += Math.abs(data[this.at + j] + this.lever[j] - state[this.particle + j]);
    return apart > 0.01;
  }

  /** Adds the pull that is in the state to the forces on the body, or with a `sign` of −1 takes it off again. */
  exert(state: Float64Array, data: Float64Array, sign: number): void {
    if (!this.isFree(data)) return;
    const { at, lever, pull } = this;
    this.findLever(data);
    for (let j = 0; j < 3; j++) {
      const p = (j + 1) % 3,
        q = (j + 2) % 3;
      data[at + Store.FORCE + j] += sign * state[pull + j];
      data[at + Store.TORQUE + j] += sign * (lever[p] * state[pull + q] - lever[q] * state[pull + p]);
    }
  }

  /** Puts the particle on the anchor, with its velocity. With r the lever, 1 / mass = 1 / m − [r]×·I⁻¹·[r]×. */
  begin(state: Float64Array, data: Float64Array, gravity: Float64Array, clock: Clock): void {
    const { at, lever, particle, mass, acceleration } = this;
    const free = Number(this.isFree(data)),
      inertia = at + Store.INVERSE_INERTIA,
      torque = at + Store.TORQUE;
    this.findLever(data);
    for (let i = 0; i < 3; i++) {
      const p = (i + 1) % 3,
        q = (i + 2) % 3;
      const inverseMass = data[at + Store.INVERSE_MASS + i];
      state[particle + POSITION + i] = data[at + Store.POSITION + i] + lever[i];
      state[particle + MOVE + i] =
        clock.substep *
        (data[at + Store.VELOCITY + i] + data[at + Store.SPIN + p] * lever[q] - data[at + Store.SPIN + q] * lever[p]);
      let sum =
        inverseMass *
        (data[at + Store.FORCE + i] + data[at + Store.MASS] * data[at + Store.GRAVITY_SCALE] * gravity[i]);
      for (let j = 0; j < 3; j++) {
        const s = (j + 1) % 3,
          t = (j + 2) % 3;
        sum +=
          (lever[q] * data[inertia + ENTRY[3 * p + j]] - lever[p] * data[inertia + ENTRY[3 * q + j]]) *
          data[torque + j];
        const turning =
          lever[q] * (lever[t] * data[inertia + ENTRY[3 * p + s]] - lever[s] * data[inertia + ENTRY[3 * p + t]]) -
          lever[p] * (lever[t] * data[inertia + ENTRY[3 * q + s]] - lever[s] * data[inertia + ENTRY[3 * q + t]]);
        mass[ENTRY[3 * i + j]] = free * turning + (i === j ? free * inverseMass + IMMOVABLE : 0);
      }
      acceleration[i] = free * sum;
    }
    invert(mass, 0);
  }

  private findLever(data: Float64Array): void {
    const { local, lever } = this;
    for (let i = 0, r = this.at + Store.ROTATION; i < 3; i++, r += 3) {
      lever[i] = data[r] * local[0] + data[r + 1] * local[1] + data[r + 2] * local[2];
    }
  }
}
