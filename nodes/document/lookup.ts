// Constant-time look-ups. Each index is built once per list, and edits share the lists that they leave alone.
import { ownerOf } from './address.ts';
import type { Rig, RigNode, Wire } from './rig.ts';

function cached<Key extends object, Value>(build: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined) cache.set(key, (value = build(key)));
    return value;
  };
}

function groupByOwner(wires: readonly Wire[], end: 'from' | 'to'): Map<string, Wire[]> {
  const groups = new Map<string, Wire[]>();
  for (const wire of wires) {
    const owner = ownerOf(wire[end]);
    const group = groups.get(owner);
    if (group) group.push(wire);
    else groups.set(owner, [wire]);
  }
  return groups;
}

const nodeIndex = cached((nodes: readonly RigNode[]) => new Map(nodes.map((node) => [node.id, node])));
const incomingIndex = cached((wires: readonly Wire[]) => groupByOwner(wires, 'to'));
const outgoingIndex = cached((wires: readonly Wire[]) => groupByOwner(wires, 'from'));
const NO_WIRES: readonly Wire[] = [];

export function nodeById(rig: Rig, id: string): RigNode | undefined {
  return nodeIndex(rig.nodes).get(id);
}

/** The wires that end at a node, or at a part that it generates. */
export function wiresInto(rig: Rig, id: string): readonly Wire[] {
  return incomingIndex(rig.wires).get(id) ?? NO_WIRES;
}

/** The wires that start at a node, or at a part that it generates. */
export function wiresOutOf(rig: Rig, id: string): readonly Wire[] {
  return outgoingIndex(rig.wires).get(id) ?? NO_WIRES;
}
