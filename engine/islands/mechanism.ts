import type { Body } from '../bodies/body.ts';
import { DYNAMIC } from '../bodies/store.ts';
import type { Cluster } from '../solver/exact/clusters/cluster.ts';
import type { Joint } from '../joints/joint.ts';
import { LOCK, type Law } from '../joints/law.ts';
import type { System } from '../solver/exact/system.ts';

/** A body, or a welded cluster's proxy. */
type Mover = Pick<Body, 'at' | 'mass' | 'radius'>;

/** Dynamic bodies that joints hold together. A loose body is a mechanism too. It wakes and sleeps as one. */
export class Mechanism {
  /** In the order of their making, as are the joints, so that results do not depend on the history. */
  readonly bodies: readonly Body[];
  /** The bodies' offsets in the store. */
  readonly offsets: readonly number[];
  readonly joints: readonly Joint[];
  /** The offsets of the kinematic bodies that its joints hold on to. */
  readonly carriers: readonly number[];
  readonly mass: number;
  readonly lightest: number;
  readonly heaviest: number;
  /** The radii of its smallest and largest bodies. */
  readonly smallest: number;
  readonly largest: number;

  /** All the joints' laws. */
  readonly laws: readonly Law[];
  /** Whether every law is a lock, which needs no active set. */
  readonly rigid: boolean;
  /** Whether its joints close a loop, so that some may be redundant. */
  readonly looped: boolean;

  /** The same mechanism with each welded cluster as one body: `null` if it has none, and undefined until that is known. */
  fused: Mechanism | null | undefined = undefined;
  /** Of such a fused mechanism. */
  clusters: readonly Cluster[] = [];
  unfused: Mechanism = this;

  // The solver's working values.
  firstBlock = 0;
  endBlock = 0;
  /** Where the blocks of the joints that are solved exactly end. */
  factoredEnd = 0;
  /** Its joints in the order of their rows, of which the first `factoredJoints` are solved exactly. */
  ordered: readonly Joint[];
  factoredJoints: number;
  /** Over its own joints, and over the whole island when it is an island's first mechanism. */
  system: System | undefined = undefined;
  islandSystem: System | undefined = undefined;
  converged = false;
  /** Whether it has yet to take this step. */
  due = true;
  /** For finding islands. */
  parent: Mechanism = this;
  next: Mechanism | undefined = undefined;
  last: Mechanism = this;
  firstManifold = -1;

  constructor(
    bodies: readonly Body[],
    joints: readonly Joint[],
    carriers: readonly number[],
    movers: readonly Mover[] = bodies,
  ) {
    this.bodies = bodies;
    this.offsets = movers.map(({ at }) => at);
    this.joints = this.ordered = joints;
    this.factoredJoints = joints.length;
    this.carriers = carriers;
    this.laws = joints.flatMap((joint) => joint.laws.list);
    this.rigid = this.laws.every(({ kind }) => kind === LOCK);
    const holding = joints.filter(({ laws }) => laws.list.some(({ role }) => role === 'hold'));
    const grounded = holding.some(({ a, b }) => a?.motionCode !== DYNAMIC || b?.motionCode !== DYNAMIC);
    this.looped = holding.length >= movers.length + Number(grounded);
    this.mass = movers.reduce((sum, { mass }) => sum + mass, 0);
    this.lightest = movers.reduce((least, { mass }) => Math.min(least, mass), Infinity);
    this.heaviest = movers.reduce((most, { mass }) => Math.max(most, mass), 0);
    this.smallest = movers.reduce((least, { radius }) => Math.min(least, radius), Infinity);
    this.largest = movers.reduce((most, { radius }) => Math.max(most, radius), 0);
  }
}
