// Changes the type of a joint in place.
import { analyze } from '../analysis/analyze.ts';
import type { Graph, GraphNode } from '../analysis/graph.ts';
import { quantityOf } from '../analysis/node-view.ts';
import type { NodeType } from '../catalog/declaration.ts';
import { findNodeType, NODE_TYPES } from '../catalog/node-types.ts';
import { forMeasure } from '../catalog/quantities.ts';
import { disconnect, setParams, setType } from '../document/edits.ts';
import { nodeById } from '../document/lookup.ts';
import type { Json, Rig } from '../document/rig.ts';
import { findName } from '../values/names.ts';
import { suggestForDrive, suggestForJoint } from './suggestions.ts';

/** A joint between two points has no frame, so an anchor that b has of its own means something else there. */
const joinsPoints = (type: NodeType): boolean => 'anchorA' in type.inputs;
const POSITIONS = ['min', 'max', 'target'];

const listOf = (words: readonly string[]): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} and ${words.at(-1)}` : words[0];

/** The types that a joint can become: those that take the same kind of wire in a and b. */
export function jointTypesFor(rig: Rig, id: string): NodeType[] {
  const node = nodeById(rig, id);
  const type = node && findNodeType(node.type);
  return type?.joint ? NODE_TYPES.filter((other) => other.joint && other.inputs.a.kind === type.inputs.a.kind) : [];
}

/** The keys of the parameters that mean something else in `now`, or nothing at all. */
function staleKeys(old: GraphNode, now: GraphNode, meansOther: (name: string) => boolean): string[] {
  return Object.keys(old.source.params).filter((key) => {
    const name = findName(key, old.type!.inputs);
    if (name === undefined) return false;
    const input = now.type!.inputs[name];
    return !input || meansOther(name) || quantityOf(input, now) !== quantityOf(old.type!.inputs[name], old);
  });
}

class Retyping {
  readonly reset: string[] = [];

  constructor(
    public rig: Rig,
    private readonly before: Graph,
  ) {}

  /** Clears the stale values of a node, and puts in those of `suggest` that it then lacks. */
  renew(
    id: string,
    meansOther: (name: string) => boolean,
    suggest: (node: GraphNode, graph: Graph, wasStale: boolean) => Record<string, Json>,
  ): void {
    const old = this.before.nodes.get(id)!;
    const keys = staleKeys(old, analyze(this.rig).nodes.get(id)!, meansOther);
    this.rig = setParams(this.rig, [id], Object.fromEntries(keys.map((key) => [key, undefined])));
    const labels = keys.map((key) => forMeasure(old.type!.inputs[findName(key, old.type!.inputs)!].label, old.measure));
    if (keys.length > 0) this.reset.push(`${listOf(labels)} of "${id}"`);

    const graph = analyze(this.rig);
    const node = graph.nodes.get(id)!;
    const fresh = Object.entries(suggest(node, graph, keys.length > 0)).filter(
      ([name]) => !findName(name, node.source.params),
    );
    this.rig = setParams(this.rig, [id], Object.fromEntries(fresh));
  }
}

/**
 * Keeps every wire that the new type has a socket for. Values whose unit changes, on the joint and on the limits,
 * motors and gears that only it gives their units to, are reset, and the notice says which.
 */
export function changeJointType(rig: Rig, id: string, typeName: string): { rig: Rig; notice?: string } {
  const before = analyze(rig);
  const [old, type] = [before.nodes.get(id), findNodeType(typeName)];
  if (!old?.type || !type || type === old.type || !jointTypesFor(rig, id).includes(type)) return { rig };

  const lost = [...before.links.values()].filter(
    (link) =>
      (link.to === old && !(link.inputName in type.inputs)) ||
      (link.from === old && !(link.outputName in type.outputs)),
  );
  let retyped = disconnect(
    setType(rig, [id], type.type),
    lost.map((link) => link.wire),
  );
  // A six-DOF joint can be anything, so it starts as what the joint was.
  if ('free' in type.inputs && old.type.joint!.kind === 'frame') {
    retyped = setParams(retyped, [id], { free: old.type.joint!.freedoms(old.typed) });
  }
  const change = new Retyping(retyped, before);
  const changesKind = joinsPoints(type) !== joinsPoints(old.type);
  change.renew(
    id,
    (name) => (changesKind && name === 'anchorB') || name === 'ratio',
    (node, graph) => (changesKind || type.joint!.kind !== 'frame' ? suggestForJoint(node, graph) : {}),
  );
  for (const { from } of old.incoming.filter((link) => link.from.type!.fit && link.from.outgoing.length === 1)) {
    // A joint with no freedom gives no unit, so the values wait, under an error, for one that does.
    if (analyze(change.rig).nodes.get(from.id)!.driven.length === 0) continue;
    change.renew(
      from.id,
      (name) => changesKind && POSITIONS.includes(name),
      (node, graph, wasStale) => (wasStale ? suggestForDrive(node, graph.nodes.get(id)!, graph) : {}),
    );
  }
  const changesUnit = analyze(change.rig).nodes.get(id)!.measure !== old.measure;
  for (const { to } of old.outgoing.filter((link) => link.output.kind === 'joint')) {
    change.renew(
      to.id,
      (name) => changesUnit && name === 'ratio',
      () => ({}),
    );
  }

  const broken = analyze(change.rig).problems.find(
    ({ severity, node }) => severity === 'error' && node !== undefined && before.nodes.get(node)!.status !== 'error',
  );
  const notes = [
    change.reset.length > 0 &&
      `Reset ${change.reset.join('; ')}: the old values do not fit a ${type.title.toLowerCase()} joint.`,
    lost.length > 0 &&
      `Removed the ${lost.length > 1 ? 'wires' : 'wire'} ${listOf(lost.map(({ wire }) => `${wire.from} → ${wire.to}`))}: there is no such socket now.`,
    broken?.message,
  ];
  return { rig: change.rig, notice: notes.filter(Boolean).join(' ') || undefined };
}
