// A spanning tree of a mechanism. Its joints' free motions are the coordinates; the joints that are left close loops.
// A chain or a welded wall of any length thus leaves little or nothing to eliminate.
import type { Body } from '../bodies/body.ts';
import { DYNAMIC } from '../bodies/store.ts';
import { VALUE } from '../joints/measuring/axes.ts';
import { isTurn, type Freedom } from '../joints/definition.ts';
import type { Joint } from '../joints/joint.ts';
import { LOCK, STOP, type Law } from '../joints/law.ts';
import { distance, length } from '../math/vector.ts';
import type { World } from '../world/world.ts';
import { Span, type Screw, type ScrewSpace } from './screws.ts';

/** Dynamic bodies, and the joints that act on them. */
export interface Linked {
  readonly bodies: readonly Body[];
  readonly joints: readonly Joint[];
}

export interface Axis {
  readonly joint: Joint;
  readonly axis: number;
  readonly angular: boolean;
}

/** An axis that must keep its value. */
export interface Lock extends Axis {
  readonly value: number;
}

/** A joint's freedom, or a body's own motion along one of the world's axes. */
export type Coordinate = (Axis & { readonly freedom: Freedom }) | { readonly body: Body; readonly lane: number };

export interface Branch {
  readonly body: Body;
  /** Without one, it hangs on the world, or on nothing if it has no joint either. */
  readonly parent?: Branch;
  readonly joint?: Joint;
  readonly depth: number;
  /** Together as many as a body has freedoms. */
  readonly locks: readonly Lock[];
  readonly coordinates: readonly Coordinate[];
  /** The column of its first coordinate. */
  readonly first: number;
}

/** Of rows whose size is about 1. Points typed to four decimals agree within it. */
export const TOLERANCE = 1e-3;
const DISTINCT = 1e-6;

export const isDynamic = (body: Body | null): body is Body => body?.motionCode === DYNAMIC;

export const freedomAxis = (joint: Joint, freedom: Freedom): Axis & { freedom: Freedom } => ({
  joint,
  freedom,
  axis: joint.axisOf(freedom),
  angular: isTurn(freedom),
});

export function mechanismsOf({ bodies, joints }: World): Linked[] {
  const members = new Map<Joint, Body[]>(joints.map((joint) => [joint, []]));
  for (const body of bodies.filter(isDynamic)) for (const joint of body.joints) members.get(joint)?.push(body);
  const seen = new Set<Body>();
  const byIndex = (a: Body | Joint, b: Body | Joint): number => a.index - b.index;
  return bodies.filter(isDynamic).flatMap((first) => {
    if (seen.has(first)) return [];
    const [found, links] = [new Set([first]), new Set<Joint>()];
    for (const body of found) {
      seen.add(body);
      // The pointer's grab is no joint of the world's.
      for (const joint of body.joints.filter((each) => members.has(each))) {
        links.add(joint);
        for (const other of members.get(joint)!) found.add(other);
      }
    }
    return { bodies: [...found].sort(byIndex), joints: [...links].sort(byIndex) };
  });
}

/** In metres: from a body's centre to the farthest of its own points, its anchors and the other bodies. */
export function sizeOf({ bodies, joints }: Linked): number {
  const spans = bodies.map((body) => distance(body.centerOfMass, bodies[0].centerOfMass) + body.radius);
  const arms = joints.flatMap(({ a, b, localFrameA, localFrameB }) => [
    isDynamic(a) ? length(localFrameA.position) : 0,
    isDynamic(b) ? length(localFrameB.position) : 0,
  ]);
  return [...spans, ...arms].reduce((most, each) => Math.max(most, each));
}

/** A rope counts while it is taut. Limits, motors and springs never do. */
function holds({ kind, role, axes, axis, high }: Law): boolean {
  return kind === LOCK || (kind === STOP && role === 'hold' && axes[axis + VALUE] > high * (1 - TOLERANCE));
}

/** Those that differ from each other: in a planar world, a hinge has two. */
function locksOf(joint: Joint, space: ScrewSpace): Lock[] {
  const span = new Span();
  const moving = joint.ends.flatMap((at, end) => (at === 0 ? [] : end));
  const rowOf = ({ axis, angular }: Law): Screw => moving.flatMap((end) => space.wrench(joint, axis, end, angular));
  return joint.laws.list
    .filter((law) => holds(law) && span.admits(rowOf(law), TOLERANCE))
    .map(({ axis, angular }) => ({ joint, axis, angular, value: joint.axes[axis + VALUE] }));
}

export class Tree {
  /** Each after its parent. */
  readonly branches: Branch[] = [];
  readonly coordinates: Coordinate[] = [];
  readonly locks: ReadonlyMap<Joint, readonly Lock[]>;
  readonly closers: readonly Joint[];
  private readonly placed = new Map<number, Branch>();
  private readonly space: ScrewSpace;

  /** Grows by the joints that hold most, and among those by the nearest, which keeps loops short. */
  constructor({ bodies, joints }: Linked, space: ScrewSpace) {
    this.space = space;
    this.locks = new Map(joints.map((joint) => [joint, locksOf(joint, space)]));
    const queues = Array.from({ length: 7 }, (): Joint[] => []);
    const offer = (joint: Joint): unknown => this.canBranch(joint) && queues[this.locks.get(joint)!.length].push(joint);
    const grow = (body: Body, joint?: Joint): void => {
      this.place(body, joint);
      body.joints.forEach(offer);
    };
    joints.filter(({ a, b }) => !isDynamic(a) || !isDynamic(b)).forEach(offer);
    const heaviestLast = bodies.toSorted((a, b) => a.mass - b.mass || b.index - a.index);
    while (this.branches.length < bodies.length) {
      const joint = queues.findLast((queue) => queue.length > 0)?.shift();
      const body = (joint ? [joint.a, joint.b] : [heaviestLast.pop()!]).find(
        (end) => isDynamic(end) && !this.placed.has(end.at),
      );
      if (body) grow(body, joint);
    }
    const used = new Set(this.branches.map(({ joint }) => joint));
    this.closers = joints.filter((joint) => !used.has(joint) && this.locks.get(joint)!.length > 0);
  }

  branchAt(offset: number): Branch | undefined {
    return this.placed.get(offset);
  }

  /** The row of a lock or a coordinate, on the twist of a branch's body against its parent's. */
  rowOf(body: Body, row: Axis | Coordinate): Screw {
    if ('lane' in row) return this.space.laneWrench(body, row.lane);
    return this.space.wrench(row.joint, row.axis, row.joint.ends.indexOf(body.at), row.angular);
  }

  /** Whether the joint's rows depend only on how two bodies move against each other, as a pulley's do not. */
  isRelative(joint: Joint): boolean {
    if (joint.ends.length > 2) return false;
    const axis = joint.laws.list.at(0)?.axis ?? 0;
    const [a, b] = [0, 1].map((end) => this.space.wrench(joint, axis, end, false));
    return a.every((part, i) => Math.abs(part + b[i]) < TOLERANCE);
  }

  private canBranch(joint: Joint): boolean {
    return this.locks.has(joint) && this.isRelative(joint);
  }

  private place(body: Body, joint?: Joint): void {
    const parent = joint?.ends.map((at) => this.placed.get(at)).find(Boolean);
    const span = new Span();
    const locks = (joint ? this.locks.get(joint)! : []).filter((lock) => span.admits(this.rowOf(body, lock), DISTINCT));
    const own = joint?.freedoms.map((freedom) => freedomAxis(joint, freedom)) ?? [];
    const coordinates: Coordinate[] = own.filter((axis) => span.admits(this.rowOf(body, axis), TOLERANCE));
    // A rod names only one of the six motions. The body's own fill the rest, those that are plainly free first.
    for (const tolerance of [0.3, DISTINCT]) {
      for (const lane of this.space.lanes.toReversed())
        if (span.admits(this.space.laneWrench(body, lane), tolerance)) coordinates.push({ body, lane });
    }
    const branch = { body, parent, joint, depth: (parent?.depth ?? 0) + 1, locks, coordinates };
    this.branches.push({ ...branch, first: this.coordinates.length });
    this.placed.set(body.at, this.branches.at(-1)!);
    this.coordinates.push(...coordinates);
  }
}
