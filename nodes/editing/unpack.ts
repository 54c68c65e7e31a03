// Replaces a generator or a copy of a sub-rig with the nodes that it makes, which then move as they did.
import { analyze } from '../analysis/analyze.ts';
import { ownerOf, splitAddress, withOwner } from '../document/address.ts';
import { freshNodeIds, removeNodes, wireKey } from '../document/edits.ts';
import type { Rig, Wire } from '../document/rig.ts';
import { subrigName } from '../subrigs/names.ts';
import { findName } from '../values/names.ts';

export interface Unpacking {
  /** The new nodes have no layout yet. */
  readonly rig: Rig;
  /** The id that each part was given, by its id within the generator. */
  readonly ids: ReadonlyMap<string, string>;
  /** Wires from readings of the whole, which no part can give. */
  readonly lost: readonly Wire[];
}

export function canUnpack(rig: Rig, id: string): boolean {
  const node = analyze(rig).nodes.get(id);
  return node?.status === 'running' && (node.blueprint?.nodes.length ?? 0) > 0;
}

/** One level at a time: a generator inside a sub-rig comes out whole. */
export function unpack(rig: Rig, id: string): Unpacking {
  const { blueprint, type } = analyze(rig).nodes.get(id) ?? {};
  if (!blueprint || !type || !canUnpack(rig, id)) return { rig, ids: new Map(), lost: [] };
  const rest = removeNodes(rig, [id]);
  const freshId = freshNodeIds(rest);
  const prefix = subrigName(type.type) === undefined ? `${id}-` : '';
  const within = (address: string): string => address.slice(id.length + 1);
  const ids = new Map(blueprint.nodes.map((node) => [within(node.id), freshId(prefix + within(node.id))]));

  const renamed = (address: string): string => {
    const part = address.startsWith(`${id}/`) ? ids.get(ownerOf(within(address))) : undefined;
    return part === undefined ? address : withOwner(within(address), part);
  };
  const ends = (address: string, side: 'inputs' | 'outputs'): string[] => {
    const { node, socket } = splitAddress(address);
    return (node === id ? (blueprint[side].get(findName(socket, type[side]) ?? socket) ?? []) : [address]).map(renamed);
  };
  const wires = new Map<string, Wire>();
  for (const wire of [...rig.wires, ...blueprint.wires]) {
    for (const from of ends(wire.from, 'outputs')) {
      for (const to of ends(wire.to, 'inputs')) {
        wires.set(wireKey({ from, to }), from === wire.from && to === wire.to ? wire : { ...wire, from, to });
      }
    }
  }
  const nodes = blueprint.nodes.map((node) => ({ ...node, id: ids.get(within(node.id))! }));
  return {
    rig: { ...rest, nodes: [...rest.nodes, ...nodes], wires: [...wires.values()] },
    ids,
    lost: rig.wires.filter((wire) => ends(wire.from, 'outputs').length === 0),
  };
}
