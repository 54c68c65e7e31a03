import { splitAddress } from '../document/address.ts';
import type { Rig } from '../document/rig.ts';
import { analyze } from './analyze.ts';
import { isOrdering, type GraphNode, type Link } from './graph.ts';
import { sourcesOf, targetsOf } from './relays.ts';
import { fitLink, linkWire, LOOP_FAULT, severalFault, socketFault, timingFault } from './wire-rules.ts';

function leadsTo(from: GraphNode, goal: GraphNode): boolean {
  const reached = new Set([from]);
  for (const node of reached) for (const link of node.outgoing) if (isOrdering(link)) reached.add(link.to);
  return reached.has(goal);
}

function repeatFault({ from, output, to, input }: Link): string | undefined {
  const twin = to.incoming.find((other) => other.from === from && other.output === output);
  if (twin?.input === input) return 'These two are wired already.';
  if (!twin || !to.type!.joint || !output.constant) return undefined;
  return `"${from.id}" is on the other side of "${to.id}" already. A ${output.kind} cannot be joined to itself.`;
}

function linkBetween(nodes: ReadonlyMap<string, GraphNode>, from: string, to: string): Link | string {
  const ends: GraphNode[] = [];
  for (const { node: id } of [splitAddress(from), splitAddress(to)]) {
    const node = nodes.get(id);
    if (!node?.type)
      return node ? `"${id}" is of a type that this release does not know.` : `There is no node "${id}".`;
    ends.push(node);
  }
  return linkWire({ from, to }, ends[0], ends[1]);
}

function linkFault(link: Link | string): string | undefined {
  if (typeof link === 'string') return link;
  const fault = socketFault(link) ?? repeatFault(link) ?? timingFault(link);
  if (fault) return fault;
  const fit = fitLink(link);
  if (typeof fit === 'object') return fit.refusal;
  return isOrdering(link) && leadsTo(link.to, link.from) ? LOOP_FAULT : undefined;
}

/** A generator's parts are alike, so the first few speak for all. */
const PARTS_TRIED = 32;

/**
 * Why the output `from` cannot feed the input `to`, in a user's words, or `undefined` when it can. Both are
 * `node.socket`. A wire that is already in an input of one wire is no obstacle, since the new one replaces it.
 */
export function whyNotConnect(rig: Rig, from: string, to: string): string | undefined {
  const { nodes } = analyze(rig);
  const drawn = linkBetween(nodes, from, to);
  if (typeof drawn === 'string') return drawn;
  const sources = sourcesOf(nodes, from);
  const fault =
    socketFault(drawn) ?? (sources.length > 1 && !drawn.input.many ? severalFault(drawn, sources) : undefined);
  const targets = targetsOf(nodes, to).slice(0, PARTS_TRIED);
  return targets.reduce((found, target) => found ?? linkFault(linkBetween(nodes, sources[0], target)), fault);
}
