// How a mechanism can move, from its joints' rows alone:
//   freedoms = 6 · bodies − rank,   redundant = rows − rank.
import type { Body } from '../bodies/body.ts';
import { ROTATION } from '../bodies/store.ts';
import { VALUE } from '../joints/measuring/axes.ts';
import type { Joint } from '../joints/joint.ts';
import { STOP } from '../joints/law.ts';
import { length } from '../math/vector.ts';
import type { World } from '../world/world.ts';
import { Echelon } from './echelon.ts';
import { ScrewSpace, type Screw } from './screws.ts';
import { Tangent } from './tangent.ts';
import { freedomAxis, sizeOf, TOLERANCE, Tree, type Axis, type Branch, type Coordinate, type Linked } from './tree.ts';

export interface Redundancy {
  readonly joint: Joint;
  readonly rows: number;
  /** How many of its rows say what others have said. */
  readonly repeated: number;
  /** The other joints of the loop that it closes. Easing any of them may do as well. */
  readonly loop: readonly Joint[];
}

/** In radians and in sizes of the mechanism: the most that any body moves in one stride. */
const STRIDE = 0.08;
const NEWTON_STEPS = 8;
const CLOSED = 1e-7;
const NO_PIVOT = 1e-9;
/** Multiplications that one elimination may take, which is a few seconds' worth. */
const MOST_WORK = 2e9;

/** A mechanism with so many loops in each other that counting would take too long. */
export class TooTangled extends Error {}

/** It moves the world's bodies while it works, and puts them back. The count is of the pose in which it was made. */
export class Mobility {
  readonly rows: number;
  readonly rank: number;
  readonly redundancies: readonly Redundancy[];
  /** One for each freedom, which moves it while the others stand still: motors first, then joints near the ground. */
  readonly drivers: readonly Coordinate[];
  /** Whether nothing holds it to the world. */
  readonly floats: boolean;
  /** About how many multiplications a stride takes. */
  readonly cost: number;

  private readonly linked: Linked;
  private readonly space: ScrewSpace;
  private readonly tree: Tree;
  /** How many rows each joint that closes a loop adds to the rank. */
  private readonly kept: readonly number[];
  private readonly motors: readonly Axis[];
  private readonly held: ReadonlySet<number>;
  private tangent!: Tangent;

  constructor(world: World, linked: Linked) {
    const { bodies, joints } = (this.linked = linked);
    this.space = new ScrewSpace(world.store, bodies, sizeOf(linked), world.settings.planar);
    this.measure();
    const tree = (this.tree = new Tree(linked, this.space));
    const tangent = (this.tangent = new Tangent(tree, this.space));
    const [echelon, kept] = this.eliminate();
    this.kept = kept;
    this.rows = joints.reduce((sum, joint) => sum + tree.locks.get(joint)!.length, 0);
    this.rank = this.space.lanes.length * bodies.length - (tree.coordinates.length - echelon.rank);
    this.redundancies = tree.closers.flatMap((joint, i) => {
      const rows = tree.locks.get(joint)!.length;
      if (kept[i] === rows) return [];
      const loop = [...new Set(tangent.loopOf(joint).flatMap(([branch]) => branch.joint ?? []))];
      return { joint, rows, repeated: rows - kept[i], loop };
    });
    const motors = joints
      .flatMap((joint) => joint.settings.motors.map(({ freedom }) => freedomAxis(joint, freedom)))
      .filter((axis) => echelon.add([tangent.equationOf(axis, 0)], TOLERANCE * TOLERANCE * 10) === 1);
    this.motors = motors;
    this.held = new Set(echelon.freeColumns);
    this.drivers = [...motors, ...[...this.held].map((column) => tree.coordinates[column])];
    this.floats = joints.every(({ ends }) => ends.every((at) => tree.branchAt(at)));
    this.cost = echelon.work + 5000 * (bodies.length + joints.length);
  }

  /** Whether some freedom moves the body, or changes the position of the joint. */
  moves(part: Body | Joint): boolean {
    const twists = this.solve(this.mixture());
    if (!twists) return true;
    const least = TOLERANCE * TOLERANCE * this.fastestOf(twists);
    const of = (at: number): Screw => twists.get(this.tree.branchAt(at)!) ?? this.space.zero;
    const [a, b] = 'ends' in part ? part.ends.map(of) : [of(part.at), this.space.zero];
    return a.some((value, i) => Math.abs(value - b[i]) > least);
  }

  /**
   * The count a little way off, along all freedoms at once. It is lower at a singular pose, such as a linkage that is
   * folded flat, where rows line up that are independent everywhere else.
   */
  freedomsNearby(): number {
    if (this.redundancies.length === 0 || this.drivers.length === 0) return this.drivers.length;
    return this.returning(() => {
      if (!this.stride(this.mixture(), 3 * STRIDE) || !this.close()) return this.drivers.length;
      return Math.min(this.drivers.length, this.tree.coordinates.length - this.eliminate()[0].rank);
    });
  }

  /** Moves one freedom a stride at a time with all joints closed, until a stop, a dead centre or `strides`. */
  travel(freedom: number, sense: 1 | -1, strides: number, visit: () => void): void {
    const excess = this.excessOverStops();
    this.returning(() => {
      const rates = this.drivers.map((_, i) => (i === freedom ? sense : 0));
      for (let n = 0; n < strides && this.stride(rates, STRIDE) && this.close(); n++) {
        if (this.errorOf(this.linked.joints) > TOLERANCE / 10 || this.excessOverStops() > excess + TOLERANCE) return;
        visit();
      }
    });
  }

  private eliminate(): [Echelon, number[]] {
    const echelon = new Echelon(this.tree.coordinates.length);
    const kept = this.tree.closers.map((joint) => {
      if (echelon.work > MOST_WORK) throw new TooTangled();
      return echelon.add(this.tangent.closing(joint), TOLERANCE);
    });
    return [echelon, kept];
  }

  /** Rates with no pattern to them, so that no motion cancels another. */
  private mixture(): number[] {
    return this.drivers.map((_, i) => (i % 2 ? -1 : 1) * (0.4 + (((i + 1) * 0.618033988749895) % 0.6)));
  }

  /** The twists that move the drivers by `rates` and close all joints, to first order. None at a dead centre. */
  private solve(rates: readonly number[]): Map<Branch, Screw> | undefined {
    const { tree, tangent, motors, held, kept } = this;
    const echelon = new Echelon(tree.coordinates.length, held);
    tree.closers.forEach((joint, i) => kept[i] > 0 && echelon.add(tangent.closing(joint), NO_PIVOT, kept[i]));
    motors.forEach((axis, i) => echelon.add([tangent.equationOf(axis, rates[i] ?? 0)], NO_PIVOT));
    if (echelon.rank + held.size < tree.coordinates.length) return undefined;
    const q = new Float64Array(tree.coordinates.length);
    [...held].forEach((column, i) => (q[column] = rates[motors.length + i] ?? 0));
    return tangent.twistsOf(echelon.solve(q));
  }

  private fastestOf(twists: ReadonlyMap<Branch, Screw>): number {
    let most = 0;
    for (const [{ body }, twist] of twists) {
      const [velocity, spin] = this.space.ratesOf(body, twist);
      most = Math.max(most, length(velocity) / this.space.size, length(spin));
    }
    return most;
  }

  /** Moves the fastest body by `reach`, or with no rates by what closes the joints, if that is less. */
  private stride(rates: readonly number[], reach: number): boolean {
    const twists = this.solve(rates);
    const fastest = twists ? this.fastestOf(twists) : NaN;
    if (!twists || !Number.isFinite(fastest)) return false;
    const share = rates.length === 0 ? Math.min(1, reach / fastest) : reach / fastest;
    for (const [{ body }, twist] of twists)
      this.space.displace(
        body,
        twist.map((part) => share * part),
      );
    this.measure();
    this.tangent = new Tangent(this.tree, this.space);
    return true;
  }

  /** Newton's method, on the independent rows. */
  private close(): boolean {
    for (let n = 0, before = Infinity; n < NEWTON_STEPS; n++) {
      const error = this.errorOf(this.linked.joints);
      if (error < CLOSED || Math.abs(error - before) < CLOSED) break;
      if (!this.stride([], 3 * STRIDE)) return false;
      before = error;
    }
    return true;
  }

  private errorOf(joints: readonly Joint[]): number {
    const locks = joints.flatMap((joint) => this.tree.locks.get(joint)!);
    return locks.reduce((most, lock) => Math.max(most, Math.abs(this.tangent.errorOf(lock))), 0);
  }

  private excessOverStops(): number {
    let excess = 0;
    for (const law of this.linked.joints.flatMap(({ laws }) => laws.list)) {
      const value = law.axes[law.axis + VALUE];
      if (law.kind === STOP && !law.isSoft)
        excess += Math.max(0, law.low - value, value - law.high) / (law.angular ? 1 : this.space.size);
    }
    return excess;
  }

  private measure(): void {
    for (const joint of this.linked.joints) {
      joint.observe(this.space.data, true);
      joint.commit();
    }
  }

  private returning<Result>(wander: () => Result): Result {
    const { tangent, space, linked } = this;
    const poses = linked.bodies.map(({ at }) => space.data.slice(at, at + ROTATION + 9));
    const axes = linked.joints.map((joint) => joint.axes.slice());
    try {
      return wander();
    } finally {
      linked.bodies.forEach(({ at }, i) => space.data.set(poses[i], at));
      linked.joints.forEach((joint, i) => joint.axes.set(axes[i]));
      this.tangent = tangent;
    }
  }
}
