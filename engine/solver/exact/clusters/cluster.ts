// Bodies that are welded together, moved as one. Between steps the members are the truth; for a step, a proxy body takes
// their momentum and their forces, and afterwards hands them their poses and works out what the welds had to carry.
import type { Body } from '../../../bodies/body.ts';
import { refreshInverseInertia, type Span } from '../../../bodies/motion.ts';
import * as Store from '../../../bodies/store.ts';
import type { Joint } from '../../../joints/joint.ts';
import { addCross, multiplyInto, turnInto, unturnInto } from '../../../math/in-place.ts';
import type { Pose } from '../../../math/pose.ts';
import type { Vec3 } from '../../../math/vector.ts';
import { WeldLoads, type Seam } from './weld-loads.ts';

/** While a body is a member: the mean force and torque on it from outside, in the cluster's axes and about its centre. */
export const OUTSIDE_LOAD = Store.SUBSTEP_START;

/** A member further than this from its place, in metres or radians, is still being eased in by its weld. */
const IN_PLACE = 2e-4;

export interface ClusterShape {
  /** The last one leads: the proxy's pose is read from it. */
  readonly members: readonly Body[];
  /** The members' stored poses in the cluster's principal frame. */
  readonly locals: readonly Pose[];
  readonly welds: readonly Joint[];
  readonly seams: readonly Seam[];
  readonly mass: number;
  readonly moments: Vec3;
  readonly radius: number;
}

// Vectors in `work`.
const ARM = 0;
const ONE = 3;
const TWO = 6;
const SPIN = 9;
const PUSH = 12;
const TWIST = 15;
const work = new Float64Array(18);
const turn = new Float64Array(4);

export class Cluster {
  /** The proxy's offset in the store. */
  readonly at: number;
  readonly mass: number;
  readonly radius: number;
  readonly members: readonly Body[];
  readonly welds: readonly Joint[];
  private readonly moments: Float64Array;
  private readonly offsets: Int32Array;
  private readonly locals: Float64Array;
  private readonly weldLoads: WeldLoads;
  /** The places of the members that other joints hold. */
  private ports = new Int32Array(0);
  /** The proxy's spin in its own axes when the step began. */
  private readonly firstSpin = new Float64Array(3);

  constructor({ members, locals, welds, seams, mass, moments, radius }: ClusterShape) {
    this.at = members[members.length - 1].at + Store.PROXY_RECORD;
    this.mass = mass;
    this.radius = radius;
    this.members = members;
    this.welds = welds;
    this.moments = Float64Array.from(moments);
    this.offsets = Int32Array.from(members, ({ at }) => at);
    this.locals = Float64Array.from(locals.flatMap(({ position, quaternion }) => [...position, ...quaternion]));
    this.weldLoads = new WeldLoads(members.length, seams);
  }

  findPorts(held: ReadonlySet<number>): void {
    this.ports = Int32Array.from(this.members.keys()).filter((place) => held.has(this.offsets[place]));
  }

  /** Puts the proxy where the leading member says. Returns whether all the others are in their places. */
  locate(data: Float64Array): boolean {
    const { at, offsets, locals } = this;
    const last = offsets.length - 1;
    for (let i = 0; i < 4; i++) turn[i] = (i < 3 ? -1 : 1) * locals[7 * last + 3 + i];
    multiplyInto(turn, data, offsets[last] + Store.QUATERNION, turn, 0);
    for (let i = 0; i < 4; i++) data[at + Store.QUATERNION + i] = turn[i];
    Store.refreshRotation(data, at);
    turnInto(work, ARM, data, at + Store.ROTATION, locals, 7 * last);
    for (let i = 0; i < 3; i++)
      data[at + Store.POSITION + i] = data[offsets[last] + Store.POSITION + i] - work[ARM + i];
    for (let n = 0; n < last; n++) {
      turnInto(work, ARM, data, at + Store.ROTATION, locals, 7 * n);
      multiplyInto(turn, data, at + Store.QUATERNION, locals, 7 * n + 3);
      let away = 0,
        alike = 0;
      for (let i = 0; i < 3; i++)
        away += Math.abs(data[at + Store.POSITION + i] + work[ARM + i] - data[offsets[n] + Store.POSITION + i]);
      for (let i = 0; i < 4; i++) alike += turn[i] * data[offsets[n] + Store.QUATERNION + i];
      if (!(away < IN_PLACE && 8 * (1 - Math.abs(alike)) < IN_PLACE * IN_PLACE)) return false;
    }
    return true;
  }

  /** Gives the located proxy the members' momentum, and the sum of the forces on them. */
  gather(data: Float64Array, step: Span): void {
    const { at, offsets, locals, moments } = this;
    for (let i = Store.VELOCITY; i < Store.STEP_START; i++) data[at + i] = 0;
    data[at + Store.MOTION] = Store.DYNAMIC;
    data[at + Store.TURNING] = Store.TUMBLING;
    data[at + Store.AGILITY] = data[at + Store.GRAVITY_SCALE] = 1;
    data[at + Store.MASS] = this.mass;
    data[at + Store.RADIUS] = this.radius;
    for (let i = 0; i < 3; i++) {
      data[at + Store.INVERSE_MASS + i] = 1 / this.mass;
      data[at + Store.MOMENTS + i] = moments[i];
      work[SPIN + i] = 0;
    }
    refreshInverseInertia(data, at);

    for (let n = 0; n < offsets.length; n++) {
      const member = offsets[n],
        mass = data[member + Store.MASS];
      data[member + Store.PROXY] = at;
      turnInto(work, ARM, data, at + Store.ROTATION, locals, 7 * n);
      applyInertia(work, TWO, data, member, data, member + Store.SPIN);
      // Damping, and any weight beyond the usual, are forces on the member like those that were applied to it.
      const drag = data[member + Store.LINEAR_DAMPING],
        spinDrag = data[member + Store.ANGULAR_DAMPING];
      for (let i = 0; i < 3; i++) {
        work[ONE + i] = mass * data[member + Store.VELOCITY + i];
        work[PUSH + i] =
          data[member + Store.FORCE + i] +
          mass * (data[member + Store.GRAVITY_SCALE] - 1) * step.gravity[i] -
          (drag * work[ONE + i]) / (1 + drag * step.seconds);
        work[TWIST + i] = data[member + Store.TORQUE + i] - (spinDrag * work[TWO + i]) / (1 + spinDrag * step.seconds);
      }
      addCross(work, TWO, work, ARM, work, ONE);
      addCross(work, TWIST, work, ARM, work, PUSH);
      for (let i = 0; i < 3; i++) {
        data[at + Store.VELOCITY + i] += work[ONE + i] / this.mass;
        work[SPIN + i] += work[TWO + i];
      }
      // The momentum that it brings counts as a blow from outside. Its share of the whole is taken off below.
      for (let i = 0; i < 6; i++) {
        data[at + Store.FORCE + i] += work[PUSH + i];
        work[PUSH + i] += work[ONE + i] / step.seconds;
      }
      unturnInto(data, member + OUTSIDE_LOAD, data, at + Store.ROTATION, work, PUSH);
      unturnInto(data, member + OUTSIDE_LOAD + 3, data, at + Store.ROTATION, work, TWIST);
    }
    unturnInto(this.firstSpin, 0, data, at + Store.ROTATION, work, SPIN);
    for (let i = 0; i < 3; i++) this.firstSpin[i] /= moments[i];
    turnInto(data, at + Store.SPIN, data, at + Store.ROTATION, this.firstSpin, 0);
    for (let n = 0; n < offsets.length; n++) this.discountMomentum(data, n, step);
    this.placePorts(data);
  }

  placePorts(data: Float64Array): void {
    for (let i = 0; i < this.ports.length; i++) this.place(data, this.ports[i]);
  }

  /** Hands the members their poses and velocities, and the welds their loads. */
  scatter(data: Float64Array): void {
    const { at, offsets } = this;
    for (let n = 0; n < offsets.length; n++) {
      const member = offsets[n];
      this.place(data, n);
      for (let i = 0; i < 6; i++) data[member + Store.VELOCITY + i] = data[at + Store.VELOCITY + i];
      addCross(data, member + Store.VELOCITY, data, at + Store.SPIN, work, ARM);
      data[member + Store.PROXY] = 0;
      refreshInverseInertia(data, member);
    }
    this.findLacks(data);
    this.weldLoads.solve();
    for (let i = 0; i < this.welds.length; i++) {
      turnInto(work, ARM, data, at + Store.ROTATION, this.weldLoads.loads, 6 * i);
      turnInto(work, ONE, data, at + Store.ROTATION, this.weldLoads.loads, 6 * i + 3);
      this.welds[i].load.assign(work);
    }
  }

  /** Leaves the member's arm, in world axes, in ARM. */
  private place(data: Float64Array, n: number): void {
    const { at, locals } = this;
    const member = this.offsets[n];
    turnInto(work, ARM, data, at + Store.ROTATION, locals, 7 * n);
    multiplyInto(turn, data, at + Store.QUATERNION, locals, 7 * n + 3);
    const shrink = 1 / Math.sqrt(turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2] + turn[3] * turn[3]);
    for (let i = 0; i < 3; i++) data[member + Store.POSITION + i] = data[at + Store.POSITION + i] + work[ARM + i];
    for (let i = 0; i < 4; i++) data[member + Store.QUATERNION + i] = shrink * turn[i];
    Store.refreshRotation(data, member);
  }

  /** Takes the momentum that a member has as part of the whole off its OUTSIDE_LOAD. What is left, the welds took up. */
  private discountMomentum(data: Float64Array, n: number, step: Span): void {
    const { at, locals } = this;
    const member = this.offsets[n];
    unturnInto(work, ONE, data, at + Store.ROTATION, data, at + Store.VELOCITY);
    addCross(work, ONE, this.firstSpin, 0, locals, 7 * n);
    for (let i = 0; i < 3; i++) work[ONE + i] *= data[member + Store.MASS];
    applyInertia(work, TWO, data, member, data, at + Store.SPIN);
    unturnInto(work, TWO, data, at + Store.ROTATION, work, TWO);
    addCross(work, TWO, locals, 7 * n, work, ONE);
    for (let i = 0; i < 6; i++) data[member + OUTSIDE_LOAD + i] -= work[ONE + i] / step.seconds;
  }

  /**
   * What each member needs to move with the whole, less what it gets from outside. Gravity drops out of both.
   *   force = m·(a + α × r + ω × (ω × r)),   torque = I·α + ω × I·ω + r × force
   */
  private findLacks(data: Float64Array): void {
    const { at, offsets, locals, moments } = this;
    const { lacks } = this.weldLoads;
    const rotation = at + Store.ROTATION;
    unturnInto(work, SPIN, data, rotation, data, at + Store.SPIN);
    for (let i = 0; i < 3; i++) {
      work[SPIN + i] = (work[SPIN + i] + this.firstSpin[i]) / 2;
      work[ONE + i] = moments[i] * work[SPIN + i];
      work[PUSH + i] = work[TWIST + i] = 0;
    }
    for (let n = 0; n < offsets.length; n++)
      for (let i = 0; i < 6; i++) work[PUSH + i] += data[offsets[n] + OUTSIDE_LOAD + i];
    addCross(work, TWIST, work, ONE, work, SPIN);
    for (let i = 0; i < 3; i++) {
      work[PUSH + i] /= this.mass;
      work[TWIST + i] /= moments[i];
    }
    for (let n = 0; n < offsets.length; n++) {
      const member = offsets[n],
        force = 6 * n,
        torque = force + 3;
      for (let i = 0; i < 3; i++) {
        lacks[force + i] = work[PUSH + i];
        work[ONE + i] = 0;
      }
      addCross(work, ONE, work, SPIN, locals, 7 * n);
      addCross(lacks, force, work, SPIN, work, ONE);
      addCross(lacks, force, work, TWIST, locals, 7 * n);
      for (let i = 0; i < 3; i++) lacks[force + i] *= data[member + Store.MASS];
      turnInto(work, ARM, data, rotation, work, SPIN);
      applyInertia(work, ONE, data, member, work, ARM);
      turnInto(work, TWO, data, rotation, work, TWIST);
      applyInertia(work, TWO, data, member, work, TWO);
      addCross(work, TWO, work, ARM, work, ONE);
      unturnInto(lacks, torque, data, rotation, work, TWO);
      addCross(lacks, torque, locals, 7 * n, lacks, force);
      for (let i = 0; i < 6; i++) lacks[force + i] -= data[member + OUTSIDE_LOAD + i];
    }
  }
}

/** out ← I·v, for the body at `at`, in world axes. */
function applyInertia(
  out: Float64Array,
  outAt: number,
  data: Float64Array,
  at: number,
  v: Float64Array,
  vAt: number,
): void {
  unturnInto(out, outAt, data, at + Store.ROTATION, v, vAt);
  for (let i = 0; i < 3; i++) out[outAt + i] *= data[at + Store.MOMENTS + i];
  turnInto(out, outAt, data, at + Store.ROTATION, out, outAt);
}
