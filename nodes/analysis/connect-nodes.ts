// Turns the document's wires into links, and reports those that cannot be.
import { splitAddress } from '../document/address.ts';
import type { Wire } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { didYouMean, nearestName, quote } from '../values/names.ts';
import { compareText, jointLinkOf, type GraphNode, type Link } from './graph.ts';
import { problemOn } from './read-node.ts';
import { fitLink, linkWire, socketFault } from './wire-rules.ts';

/** Looking for a misspelt id reads every id, so a file with very many loose wires gets no more suggestions than this. */
const MOST_SUGGESTIONS = 20;

export class Wiring {
  readonly links = new Map<Wire, Link>();
  readonly faults = new Map<Wire, string>();
  /** Those that belong to no node. */
  readonly problems: Problem[] = [];

  constructor(nodes: ReadonlyMap<string, GraphNode>, wires: readonly Wire[]) {
    const sorted = wires.toSorted((a, b) => compareText(a.to, b.to) || compareText(a.from, b.from));
    for (const wire of sorted) this.connect(wire, nodes);
  }

  /** Puts the fault of a wire on the node that must be mended, which then does not run. */
  refuse(wire: Wire, node: GraphNode, input: string | undefined, fault: string): void {
    this.faults.set(wire, fault);
    node.problems.push(
      problemOn(node.id, 'error', input, `the wire from ${wire.from} to ${wire.to} cannot be used. ${fault}`),
    );
    node.status = 'error';
  }

  private connect(wire: Wire, nodes: ReadonlyMap<string, GraphNode>): void {
    const [{ node: fromId }, { node: toId, socket }] = [splitAddress(wire.from), splitAddress(wire.to)];
    const [from, to] = [nodes.get(fromId), nodes.get(toId)];
    const isMuted = from?.status === 'muted' || to?.status === 'muted';
    if (!from || !to) {
      const missing = from ? toId : fromId;
      const near = this.faults.size < MOST_SUGGESTIONS ? nearestName(missing, nodes.keys()) : undefined;
      const fault = `There is no node ${quote(missing)}. ${didYouMean(near, 'Add it, or remove the wire.')}`;
      if (to && !isMuted) return this.refuse(wire, to, socket, fault);
      this.faults.set(wire, fault);
      if (!isMuted)
        this.problems.push({
          severity: 'error',
          message: `The wire from ${wire.from} to ${wire.to} leads nowhere. ${fault}`,
        });
      return;
    }
    if (!from.type || !to.type) {
      if (!isMuted && to.type) to.blockedBy ??= from.id;
      return;
    }
    const link = linkWire(wire, from, to);
    if (typeof link !== 'string') this.links.set(wire, link);
    if (isMuted) return;
    if (typeof link === 'string') this.refuse(wire, to, socket, link);
    else this.join(link);
  }

  private join(link: Link): void {
    const { wire, from, to, input, inputName } = link;
    // Only an input of one wire needs the whole list searched; repeats of a wire sort next to each other.
    const rival = input.many ? to.incoming.at(-1) : to.incoming.find((other) => other.input === input);
    if (rival?.input === input && rival.from === from && rival.output === link.output) return;
    const crowded =
      rival && !input.many ? `It takes one wire, and ${rival.wire.from} feeds it too. Remove one.` : undefined;
    const fault = socketFault(link) ?? crowded;
    if (fault) return this.refuse(wire, to, inputName, fault);

    const fit = fitLink(link);
    if (typeof fit === 'object') this.refuse(wire, from, 'freedom' in from.typed ? 'freedom' : undefined, fit.refusal);
    else if (fit) {
      from.measure = fit;
      from.driven.push(jointLinkOf(to));
    }
    to.incoming.push(link);
    from.outgoing.push(link);
  }
}
