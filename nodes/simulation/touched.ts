// Whether an edit needs a new world, and which part of the running rig it sends back to its start.
import { canChange, timingOf, type Graph, type GraphNode, type Link } from '../analysis/graph.ts';
import type { Input } from '../catalog/declaration.ts';
import { makerOf } from '../document/address.ts';
import { sameValue } from '../values/same-value.ts';
import { bystandersOf } from './bystanders.ts';
import type { Run } from './run.ts';

const runningIn = (graph: Graph, id: string): GraphNode | undefined => {
  const node = graph.nodes.get(id);
  return node?.status === 'running' ? node : undefined;
};

const sameEnds = (a: Link, b: Link): boolean => a.from.id === b.from.id && a.output === b.output && a.input === b.input;

/** A start pose means the same under any weight, so a run can go on from where it is with a new one. */
export const isWeight = ({ quantity }: Input): boolean =>
  quantity === 'mass' || quantity === 'density' || quantity === 'inertia';

/** The inputs that differ, of those that are read when the rig is built. */
function changedAtBuild(old: GraphNode, now: GraphNode): Input[] {
  if (old.typed === now.typed && !now.incoming.some(({ from }) => from.type!.signal)) return [];
  return Object.entries(now.type!.inputs).flatMap(([name, input]) => {
    const isLive = input.looks || (timingOf(input, old.typed) === 'live' && timingOf(input, now.typed) === 'live');
    const isComputed = now.incoming.some((link) => link.input === input && link.from.type!.signal && !canChange(link));
    const [before, after] = isComputed ? [old.values, now.values] : [old.typed, now.typed];
    return isLive || sameValue(before[name], after[name]) ? [] : input;
  });
}

function isRestructured(old: GraphNode | undefined, now: GraphNode | undefined, byWiresOnly = false): boolean {
  if (!old || !now) return old !== now;
  if (old.type !== now.type || old.incoming.length !== now.incoming.length) return true;
  if (!old.incoming.every((link, i) => sameEnds(link, now.incoming[i]))) return true;
  return !byWiresOnly && !changedAtBuild(old, now).every(isWeight);
}

/** Call only when the edit has touched nothing, so that both graphs run the same nodes. */
export const isReweighed = (old: Graph, now: Graph): boolean =>
  [...now.nodes.values()].some(
    (node) => node.status === 'running' && changedAtBuild(old.nodes.get(node.id)!, node).some(isWeight),
  );

/** The ids of the nodes that have changed in more than live values and weights. */
export function touchedBy(old: Graph, now: Graph): Set<string> {
  // A ragdoll's clip also gives its parts their start poses, but a change of clip must not send it back there.
  const isOnlyReposed = (id: string): boolean => {
    const maker = runningIn(now, makerOf(id) ?? '');
    return maker?.type!.type === 'ragdoll' && !isRestructured(runningIn(old, maker.id), maker);
  };

  const touched = new Set<string>();
  for (const graph of [old, now]) {
    for (const id of graph.nodes.keys())
      if (isRestructured(runningIn(old, id), runningIn(now, id), isOnlyReposed(id))) touched.add(id);
  }
  return touched;
}

/** Adds to `touched` the whole mechanism of each, and in turn the bystanders of those. `fresh` is of the edited rig. */
export function spread(touched: Set<string>, run: Run, fresh: Run): Set<string> {
  const isStill = ({ id, values }: GraphNode): boolean =>
    values.motion === 'static' && (run.nodes.get(id)?.values ?? values).motion === 'static';
  // A joint takes its bodies with it, and a gear its joints. Mechanisms that only share a static body stay apart.
  const holds = ({ from, output, to }: Link): boolean =>
    !to.type!.signal && (output.kind === 'joint' || (output.kind === 'body' && !isStill(from)));

  for (const id of touched) {
    for (const node of [runningIn(run.graph, id), runningIn(fresh.graph, id)]) {
      for (const link of node?.outgoing ?? []) if (!link.output.read && !link.to.type!.signal) touched.add(link.to.id);
      for (const link of node?.incoming ?? []) if (holds(link)) touched.add(link.from.id);
    }
    for (const other of bystandersOf(id, run, fresh)) touched.add(other);
  }
  return touched;
}
