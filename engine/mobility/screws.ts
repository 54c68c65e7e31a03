// Twists and rows of one mechanism, taken about its middle and with its size as the unit of length, so that no result
// depends on where it is or how large. A twist is (v, ω), and a row's rate is W_a · twist_a + W_b · twist_b.
import type { Body } from '../bodies/body.ts';
import { refreshRotation, POSITION } from '../bodies/store.ts';
import { LINEAR_A } from '../joints/measuring/axes.ts';
import type { Joint } from '../joints/joint.ts';
import { fromRotationVector, multiply, normalizeQuaternion } from '../math/quaternion.ts';
import { add, cross, readVector, scale, subtract, ZERO, type Vec3 } from '../math/vector.ts';

/** Six numbers, or three in a planar world. */
export type Screw = readonly number[];

export const dotScrews = (a: Screw, b: Screw): number => a.reduce((sum, part, i) => sum + part * b[i], 0);
export const addScaled = (a: Screw, b: Screw, factor: number): Screw => a.map((part, i) => part + factor * b[i]);

const SPATIAL = [0, 1, 2, 3, 4, 5];
const PLANAR = [0, 1, 5];

export class ScrewSpace {
  /** Which of x, y, z, rx, ry and rz a body can do. */
  readonly lanes: readonly number[];
  readonly zero: Screw;
  /** In metres. */
  readonly size: number;
  readonly data: Float64Array;
  private readonly middle: Vec3;

  constructor(data: Float64Array, bodies: readonly Body[], size: number, planar: boolean) {
    this.data = data;
    this.lanes = planar ? PLANAR : SPATIAL;
    this.zero = this.lanes.map(() => 0);
    this.middle = bodies.reduce((sum, body) => add(sum, scale(body.centerOfMass, 1 / bodies.length)), ZERO);
    this.size = size;
  }

  /** The part of an axis's Jacobian that is on one of the joint's ends. An angle counts in radians, a length in sizes. */
  wrench({ axes, ends }: Joint, axis: number, end: number, angular: boolean): Screw {
    // The second pair of ends, which only couplings have, is in the next axis.
    const at = axis + LINEAR_A + 6 * (end & 1) + (end > 1 ? axes.length / 2 : 0);
    return this.about(ends[end], readVector(axes, at), readVector(axes, at + 3), angular);
  }

  /** The row that measures a body's own slide along, or turn about, one of the world's axes. */
  laneWrench(body: Body, lane: number): Screw {
    const [x, y, z, p, q, r] = SPATIAL.map((other) => Number(other === lane));
    return this.about(body.at, [x, y, z], [p, q, r], lane > 2);
  }

  /** The velocity of the body's centre, in metres, and its spin. */
  ratesOf(body: Body, twist: Screw): [Vec3, Vec3] {
    const [x, y, z, p, q, r] = SPATIAL.map((lane) => twist[this.lanes.indexOf(lane)] ?? 0);
    return [add(scale([x, y, z], this.size), cross([p, q, r], subtract(body.centerOfMass, this.middle))), [p, q, r]];
  }

  displace(body: Body, twist: Screw): void {
    const [shift, turn] = this.ratesOf(body, twist);
    const { position, quaternion } = body.storedPose;
    const turned = normalizeQuaternion(multiply(fromRotationVector(turn), quaternion));
    this.data.set([...add(position, shift), ...turned], body.at + POSITION);
    refreshRotation(this.data, body.at);
  }

  /** W = (size · f, τ + (centre − middle) × f) */
  private about(at: number, force: Vec3, torque: Vec3, angular: boolean): Screw {
    const arm = subtract(readVector(this.data, at + POSITION), this.middle);
    const parts = [...scale(force, this.size), ...add(torque, cross(arm, force))];
    return this.lanes.map((lane) => parts[lane] / (angular ? 1 : this.size));
  }
}

/** Rows that are added one by one, and kept if they are independent of those before. */
export class Span {
  private readonly units: Screw[] = [];

  get rank(): number {
    return this.units.length;
  }

  admits(row: Screw, tolerance: number): boolean {
    const rest = this.units.reduce((left, unit) => addScaled(left, unit, -dotScrews(left, unit)), row);
    const size = Math.sqrt(dotScrews(rest, rest));
    if (!(size > tolerance)) return false;
    this.units.push(rest.map((part) => part / size));
    return true;
  }
}

/** For independent rows W, the twists S with W_i · S_j = 1 where i = j, and 0 elsewhere. */
export function reciprocalsOf(rows: readonly Screw[]): Screw[] {
  const twists: Screw[] = rows.map((_, j) => rows.map((__, i) => Number(i === j)));
  rows.forEach((row, i) => {
    const rates = twists.map((twist, j) => (j < i ? 0 : Math.abs(dotScrews(row, twist))));
    const best = rates.indexOf(Math.max(...rates), i);
    const rate = dotScrews(row, twists[best]);
    [twists[best], twists[i]] = [twists[i], twists[best].map((part) => part / rate)];
    for (let j = 0; j < twists.length; j++)
      if (j !== i) twists[j] = addScaled(twists[j], twists[i], -dotScrews(row, twists[j]));
  });
  return twists;
}
