// A wire at a generator's socket is, in the run, one or more wires at the sockets of what it makes.
import { joinAddress, makerOf, splitAddress } from '../document/address.ts';
import { findName } from '../values/names.ts';
import type { GraphNode } from './graph.ts';

type Nodes = ReadonlyMap<string, GraphNode>;

/** The outputs that an output stands for. One that stands for nothing, or for nothing yet, gives itself. */
export function sourcesOf(nodes: Nodes, address: string): string[] {
  const { node, socket } = splitAddress(address);
  const { type, blueprint } = nodes.get(node) ?? {};
  const routes = blueprint?.outputs.get(findName(socket, type!.outputs) ?? socket);
  return routes ? routes.flatMap((route) => sourcesOf(nodes, route)) : [address];
}

/** An input, and all those that it is passed on to. */
export function targetsOf(nodes: Nodes, address: string): string[] {
  const { node, socket } = splitAddress(address);
  const { type, blueprint } = nodes.get(node) ?? {};
  if (!blueprint) return [address];
  const name = findName(socket, type!.inputs) ?? socket;
  return [joinAddress(node, name), ...(blueprint.inputs.get(name) ?? []).flatMap((route) => targetsOf(nodes, route))];
}

/** The generator that should have made the missing node `id`, if it has made nothing so far. */
export function barrenMaker(nodes: Nodes, id: string): GraphNode | undefined {
  let maker = makerOf(id);
  while (maker !== undefined && !nodes.has(maker)) maker = makerOf(maker);
  const node = maker === undefined ? undefined : nodes.get(maker);
  if (!node || (node.type && !node.type.generator)) return undefined;
  return !node.blueprint || node.blueprint.isBarren ? node : undefined;
}
