// The rig as a graph whose names have been looked up. The editor's view and the simulation are both made from it.
import type {
  Input,
  JointLink,
  NodeType,
  Output,
  Start,
  Surroundings,
  Timing,
  Values,
  WireKind,
} from '../catalog/declaration.ts';
import type { Blueprint } from '../catalog/generators/blueprint.ts';
import type { Measure } from '../catalog/quantities.ts';
import type { RigNode, Wire } from '../document/rig.ts';
import type { Problem } from '../problem.ts';

/** `blocked`: it depends on a node that does not run. `idle`: it is unfinished, like a joint with no body. */
export type Status = 'running' | 'muted' | 'error' | 'unknown' | 'blocked' | 'idle';

export interface GraphNode extends Surroundings {
  readonly id: string;
  readonly source: RigNode;
  readonly type?: NodeType;
  readonly typed: Values;
  /** At the start, with what the wires give. */
  values: Values;
  /** Sorted by input, then by source. Those from muted nodes are left out. */
  readonly incoming: Link[];
  readonly outgoing: Link[];
  /** The links of the document that end here, on either side, but that the run takes another way or not at all. */
  readonly relayed: Link[];
  /** What it has made, if it is a generator. */
  readonly blueprint?: Blueprint;
  /** Those that cannot run without it, though no link says so: its parts, and what is wired to them. */
  readonly dependents: GraphNode[];
  readonly problems: Problem[];
  status: Status;
  /** The node whose fault keeps a blocked node out. */
  blockedBy?: string;
  measure: Measure;
  portKind?: WireKind;
  readonly driven: JointLink[];
  /** The longest run of wires that leads to it, not counting readings. */
  depth: number;
  /** Whether a wire can change one of its inputs in a run. */
  changing: boolean;
}

export interface Link {
  readonly wire: Wire;
  readonly from: GraphNode;
  readonly outputName: string;
  readonly output: Output;
  readonly to: GraphNode;
  readonly inputName: string;
  readonly input: Input;
  /** What a computed output gives at the start. */
  carried: unknown;
}

export interface Graph {
  /** In the order of their ids, with all that generators make. */
  readonly nodes: ReadonlyMap<string, GraphNode>;
  readonly links: ReadonlyMap<Wire, Link>;
  readonly wireFaults: ReadonlyMap<Wire, string>;
  /** The ids of the nodes that are wired to what a generator has yet to make. None, once the analysis is done. */
  readonly awaiting: ReadonlySet<string>;
  readonly problems: readonly Problem[];
  readonly start: Start;
}

/** The same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const jointLinkOf = ({ id, type, typed }: GraphNode): JointLink => ({
  node: id,
  title: type!.title,
  kind: type!.joint!.kind,
  freedoms: type!.joint!.freedoms(typed),
});

export const timingOf = (input: Input, values: Values): Timing =>
  input.liveWhen?.(values) === false ? 'start' : input.timing;

export const canChange = ({ from, output }: Pick<Link, 'from' | 'output'>): boolean =>
  !output.compute || output.varies === true || (from.changing && !output.constant);

/** Whether `to` must be worked out after `from`. A sensor only needs a body's name, so it may act on that very body. */
export const isOrdering = ({ output, to }: Link): boolean =>
  output.compute !== undefined && !(output.constant && to.type!.signal);
