// Spells types, parameters and sockets as the catalogue does, so that an edit of `mass` finds the file's `Mass`.
import { findNodeType } from '../../catalog/node-types.ts';
import { joinAddress, splitAddress } from '../../document/address.ts';
import type { RigNode } from '../../document/rig.ts';
import { findName } from '../../values/names.ts';

export function respellNode(node: RigNode): RigNode {
  const type = findNodeType(node.type);
  if (!type) return node;
  const taken = new Set(Object.keys(node.params));
  const params = Object.entries(node.params).map(([written, value]) => {
    const name = findName(written, type.inputs);
    // A second spelling of one parameter stays, for the analysis to report.
    if (name === undefined || taken.has(name)) return [written, value] as const;
    taken.add(name);
    return [name, value] as const;
  });
  return { ...node, type: type.type, params: Object.fromEntries(params) };
}

export function socketSpeller(nodes: readonly RigNode[]): (address: string, side: 'inputs' | 'outputs') => string {
  const types = new Map(nodes.map(({ id, type }) => [id, findNodeType(type)]));
  return (address, side) => {
    const { node, socket } = splitAddress(address);
    const name = findName(socket, types.get(node)?.[side] ?? {});
    return name === undefined || name === socket ? address : joinAddress(node, name);
  };
}
