// Changes the type of a joint in place.
import { analyze } from '../analysis/analyze.ts';
import type { Graph, GraphNode } from '../analysis/graph.ts';
import { quantityOf } from '../analysis/node-view.ts';
import type { NodeType } from '../catalog/declaration.ts';
import { findNodeType, NODE_TYPES } from '../catalog/node-types.ts';
import { forMeasure } from '../catalog/quantities.ts';
import { disconnect, setLabel, setParams, setType } from '../document/edits.ts';
import { idForType, idSource } from '../document/ids.ts';
import { nodeById } from '../document/lookup.ts';
import type { Json, Rig } from '../document/rig.ts';
import { findName } from '../values/names.ts';
import { suggestForDrive, suggestForJoint } from './suggestions.ts';

/** A joint between two points has no frame, so an anchor that b has of its own means something else there. */
const joinsPoints = (type: NodeType): boolean => 'anchorA' in type.inputs;
const POSITIONS = ['min', 'max', 'target'];

const listOf = (words: readonly string[]): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} and ${words.at(-1)}` : words[0];

const firstFew = (items: readonly string[]): readonly string[] =>
  items.length > 5 ? [...items.slice(0, 4), `${items.length - 4} more`] : items;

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

/** A joint that is only named after its type takes the new type's name, as a label, since ids never change. */
function renamed(rig: Rig, joints: readonly GraphNode[], type: NodeType): Rig {
  const isStockName = (name: string, { type }: NodeType) => [type, idForType(type)].includes(name.replace(/-\d+$/, ''));
  const freshName = idSource(rig.nodes.map(({ id, label }) => label ?? id));
  return joints
    .filter(({ id, source, type: old }) => isStockName(source.label ?? id, old!))
    .reduce((named, { id }) => setLabel(named, id, isStockName(id, type) ? '' : freshName(idForType(type.type))), rig);
}

/** What to do about the values of one node. */
interface Renewal {
  readonly id: string;
  meansOther(this: void, name: string): boolean;
  suggest?(node: GraphNode, graph: Graph, wasStale: boolean): Record<string, Json>;
}

class Retyping {
  readonly reset: string[] = [];

  constructor(
    public rig: Rig,
    private readonly before: Graph,
  ) {}

  /**
   * Clears the stale values of some nodes, and puts in the suggested ones that they then lack. They go together, so
   * that the rig is analysed as often for a thousand joints as for one.
   */
  renew(list: readonly Renewal[]): void {
    const renewals = new Map(list.map((renewal) => [renewal.id, renewal]));
    const retyped = analyze(this.rig);
    const wereStale = new Set<string>();
    this.rig = setParams(this.rig, renewals.keys(), ({ id }) => {
      const old = this.before.nodes.get(id)!;
      const keys = staleKeys(old, retyped.nodes.get(id)!, renewals.get(id)!.meansOther);
      if (keys.length === 0) return {};
      const labels = keys.map((key) =>
        forMeasure(old.type!.inputs[findName(key, old.type!.inputs)!].label, old.measure),
      );
      this.reset.push(`${listOf(labels)} of "${id}"`);
      wereStale.add(id);
      return Object.fromEntries(keys.map((key) => [key, undefined]));
    });

    const cleared = analyze(this.rig);
    this.rig = setParams(this.rig, renewals.keys(), ({ id, params }) => {
      const suggested = renewals.get(id)!.suggest?.(cleared.nodes.get(id)!, cleared, wereStale.has(id)) ?? {};
      return Object.fromEntries(Object.entries(suggested).filter(([name]) => !findName(name, params)));
    });
  }
}

/**
 * Keeps every wire that the new type has a socket for. Values whose unit changes, on the joints and on the limits,
 * motors and gears that only they give their units to, are reset, and the notice says which.
 */
export function changeJointType(rig: Rig, ids: readonly string[], typeName: string): { rig: Rig; notice?: string } {
  const [before, type] = [analyze(rig), findNodeType(typeName)];
  if (!type) return { rig };
  const joints = ids
    .flatMap((id) => before.nodes.get(id) ?? [])
    .filter((old) => old.type !== type && jointTypesFor(rig, old.id).includes(type));
  if (joints.length === 0) return { rig };
  const changing = new Set(joints);
  const changesKind = (old: GraphNode) => joinsPoints(type) !== joinsPoints(old.type!);

  const lost = [...before.links.values()].filter(
    (link) =>
      (changing.has(link.to) && !(link.inputName in type.inputs)) ||
      (changing.has(link.from) && !(link.outputName in type.outputs)),
  );
  const jointIds = joints.map(({ id }) => id);
  const retyped = disconnect(
    setType(renamed(rig, joints, type), jointIds, type.type),
    lost.map((link) => link.wire),
  );
  // A six-DOF joint can be anything, so it starts as what the joint was.
  const freed = setParams(retyped, 'free' in type.inputs ? jointIds : [], ({ id }) => {
    const { type: oldType, typed } = before.nodes.get(id)!;
    return oldType!.joint!.kind === 'frame' ? { free: oldType!.joint!.freedoms(typed) } : {};
  });

  const change = new Retyping(freed, before);
  change.renew(
    joints.map((old) => ({
      id: old.id,
      meansOther: (name) => (changesKind(old) && name === 'anchorB') || name === 'ratio',
      suggest:
        changesKind(old) || type.joint!.kind !== 'frame' ? (node, graph) => suggestForJoint(node, graph) : undefined,
    })),
  );

  const now = analyze(change.rig).nodes;
  const drives = joints
    .flatMap((old) => old.incoming)
    .filter(({ from, to }) => from.type!.fit && from.outgoing[0].to === to)
    .filter(({ from }) => from.outgoing.every((link) => changing.has(link.to)))
    // A joint with no freedom gives no unit, so the values wait, under an error, for one that does.
    .filter(({ from }) => now.get(from.id)!.driven.length > 0);
  change.renew(
    drives.map(({ from, to }) => ({
      id: from.id,
      meansOther: (name) => changesKind(to) && POSITIONS.includes(name),
      suggest: (node, graph, wasStale) => (wasStale ? suggestForDrive(node, graph.nodes.get(to.id)!, graph) : {}),
    })),
  );

  const couplings = joints.flatMap((old) => old.outgoing).filter((link) => link.output.kind === 'joint');
  const inOtherUnits = couplings.filter(({ from }) => now.get(from.id)!.measure !== from.measure);
  const rescaled = new Set(inOtherUnits.map(({ to }) => to));
  change.renew(couplings.map(({ to }) => ({ id: to.id, meansOther: (name) => rescaled.has(to) && name === 'ratio' })));

  const broken = analyze(change.rig).problems.find(
    ({ severity, node }) => severity === 'error' && node !== undefined && before.nodes.get(node)!.status !== 'error',
  );
  const notes = [
    change.reset.length > 0 &&
      `Reset ${firstFew(change.reset).join('; ')}: the old values do not fit a ${type.title.toLowerCase()} joint.`,
    lost.length > 0 &&
      `Removed the ${lost.length > 1 ? 'wires' : 'wire'} ${listOf(firstFew(lost.map(({ wire }) => `${wire.from} → ${wire.to}`)))}: there is no such socket now.`,
    broken?.message,
  ];
  return { rig: change.rig, notice: notes.filter(Boolean).join(' ') || undefined };
}
