// A generator is a node that stands for many plain ones. The analysis expands it, so the run knows only those.
import type { Body, Joint } from '../../../engine/index.ts';
import type { Vec3 } from '../../../engine/math/vector.ts';
import type { Graph } from '../../analysis/graph.ts';
import { defineNode, type Inputs, type NodeType, type Output, type Values, type ValuesOf } from '../declaration.ts';
import type { Blueprint } from './blueprint.ts';

export interface Size {
  readonly bodies: number;
  /** Of every type, bodies included. */
  readonly nodes: number;
}

export interface Generator<V = Values> {
  /** How much it would make, found without making it. There is no `graph` yet for one deep in a sub-rig. */
  size(values: V, graph?: Graph): Size;
  /** `graph` is the rig as far as it has been expanded, which includes all that is wired to this generator. */
  make(values: V, blueprint: Blueprint, graph: Graph): void;
  /** Those that work on what others make have a later turn. 0 unless given. */
  turn?(values: V): number;
}

/** What a generator has made, in a run. Its readings are read from this. */
export interface Made {
  readonly bodies: readonly Body[];
  readonly joints: readonly Joint[];
  /** The value of what a relayed output stands for. */
  relay(output: string): number | boolean | Vec3;
}

type MadeOutput = Output<Values, Made>;

/** An output that `Blueprint.expose` points at a part. */
export const relayedBody = (label: string, help: string): MadeOutput => ({ kind: 'body', label, help, relayed: true });

/** The same for a reading, which must be declared under this `name`. */
export const relayedReading = (
  name: string,
  kind: 'number' | 'flag' | 'vector',
  label: string,
  help: string,
): MadeOutput => ({
  ...{ kind, label, help, relayed: true },
  read: (made) => made.relay(name),
});

export const ALL_BODIES: MadeOutput = {
  ...relayedBody('All bodies', 'Every body in it, for an array, a mirror or a weld of what touches.'),
  offCard: true,
};

const most = (joints: readonly Joint[], measure: (joint: Joint) => number): number =>
  joints.reduce((largest, joint) => Math.max(largest, measure(joint)), 0);

export const JOINT_READINGS = {
  force: {
    kind: 'number',
    label: 'Most force',
    help: 'The greatest force in any of its joints.',
    quantity: 'force',
    read: ({ joints }) => most(joints, (joint) => joint.force),
  },
  load: {
    kind: 'number',
    label: 'Load share',
    help: 'Of the joint that is nearest to breaking: it breaks at 1.',
    read: ({ joints }) => most(joints, (joint) => joint.loadShare),
  },
  breaks: {
    kind: 'number',
    label: 'Breaks',
    help: 'How many of its joints are broken.',
    counts: true,
    read: ({ joints }) => joints.reduce((count, joint) => count + Number(joint.broken), 0),
  },
  broken: {
    kind: 'flag',
    label: 'Broken',
    help: 'At least one of its joints is broken.',
    read: ({ joints }) => joints.some((joint) => joint.broken),
    atStart: () => false,
  },
} satisfies Record<string, MadeOutput>;

type Declaration<I extends Inputs> = Omit<NodeType<I, Made>, 'family' | 'generator' | 'build' | 'apply'> &
  Generator<ValuesOf<I>>;

export function defineGenerator<I extends Inputs>({ size, make, turn, ...heading }: Declaration<I>): NodeType {
  return defineNode<I, Made>({ ...heading, family: 'body', generator: { size, make, turn } });
}
