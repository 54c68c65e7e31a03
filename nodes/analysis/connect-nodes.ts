// Turns the document's wires into links, and reports those that cannot be.
import type { WireKind } from '../catalog/declaration.ts';
import { splitAddress } from '../document/address.ts';
import type { Wire } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { didYouMean, nearestName, quote } from '../values/names.ts';
import { compareText, jointLinkOf, type GraphNode, type Link } from './graph.ts';
import { problemOn } from './read-node.ts';
import { barrenMaker, sourcesOf, targetsOf } from './relays.ts';
import { fitLink, isPortEnd, linkWire, severalFault, socketFault } from './wire-rules.ts';

/** Looking for a misspelt id reads every id, so a file with very many loose wires gets no more suggestions than this. */
const MOST_SUGGESTIONS = 20;

/** The ends that a wire has in the run. */
interface Strand extends Wire {
  readonly wire: Wire;
}

export class Wiring {
  readonly links = new Map<Wire, Link>();
  readonly faults = new Map<Wire, string>();
  /** Those that belong to no node. */
  readonly problems: Problem[] = [];
  readonly awaiting = new Set<string>();
  /** For a node, a muted one whose body or joint it would otherwise get. */
  readonly mutedSources = new Map<GraphNode, string>();

  constructor(
    private readonly nodes: ReadonlyMap<string, GraphNode>,
    wires: readonly Wire[],
  ) {
    const strands = wires.flatMap((wire) => this.strandsOf(wire));
    strands.sort((a, b) => compareText(a.to, b.to) || compareText(a.from, b.from));
    for (const strand of strands) this.connect(strand);
  }

  /** Puts the fault of a wire on the node that must be mended, which then does not run. */
  refuse(wire: Wire, node: GraphNode, input: string | undefined, fault: string): void {
    const isSaid = this.faults.has(wire) && node.status === 'error';
    node.status = 'error';
    if (isSaid) return;
    this.faults.set(wire, fault);
    node.problems.push(problemOn(node.id, 'error', input, `${fault} See the wire from ${wire.from} to ${wire.to}.`));
  }

  private strandsOf(wire: Wire): Strand[] {
    const [from, to] = [wire.from, wire.to].map((end) => this.nodes.get(splitAddress(end).node));
    if (!from?.blueprint && !to?.blueprint) return [{ wire, from: wire.from, to: wire.to }];
    const drawn = from?.type && to?.type ? linkWire(wire, from, to) : undefined;
    const [sources, targets] = [sourcesOf(this.nodes, wire.from), targetsOf(this.nodes, wire.to)];
    if (typeof drawn === 'object') {
      this.links.set(wire, drawn);
      if (drawn.output.relayed) drawn.from.relayed.push(drawn);
      if (sources.length > 1 && !drawn.input.many) {
        this.refuse(wire, drawn.to, drawn.inputName, severalFault(drawn, sources));
        return [];
      }
    }
    return targets.flatMap((target) => sources.map((source) => ({ wire, from: source, to: target })));
  }

  /** A wire from a generator that has made nothing carries nothing, and `to` runs only if the generator does. */
  private hangOn(generator: GraphNode, to: GraphNode | undefined): void {
    if (!to || generator.status === 'muted') return;
    if (!generator.blueprint) this.awaiting.add(to.id);
    generator.dependents.push(to);
  }

  private connect(strand: Strand): void {
    const [{ nodes }, { wire }] = [this, strand];
    const [{ node: fromId }, { node: toId, socket }] = [splitAddress(strand.from), splitAddress(strand.to)];
    const [from, to] = [nodes.get(fromId), nodes.get(toId)];
    const isMuted = from?.status === 'muted' || to?.status === 'muted';
    if (!from || !to) {
      const missing = from ? toId : fromId;
      const maker = barrenMaker(nodes, missing);
      if (maker) return this.hangOn(maker, to);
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
    const link = linkWire(wire, from, to, strand);
    if (typeof link !== 'string' && !this.links.has(wire)) this.links.set(wire, link);
    if (from.status === 'muted' && typeof link !== 'string' && ['body', 'joint'].includes(link.input.kind))
      this.mutedSources.set(to, from.id);
    if (isMuted) return;
    if (typeof link === 'string') this.refuse(wire, to, socket, link);
    else if (link.output.relayed && from.type.generator) this.hangOn(from, to);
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

    for (const end of [from, to])
      if (isPortEnd(link, end)) end.portKind = end === from ? link.output.kind : (input.kind as WireKind);
    // Outside a copy of its sub-rig, an Input has no body, motor or the like to give.
    if (link.output.relayed) return void from.relayed.push(link);

    const fit = fitLink(link);
    if (typeof fit === 'object') this.refuse(wire, from, 'freedom' in from.typed ? 'freedom' : undefined, fit.refusal);
    else if (fit) {
      from.measure = fit;
      from.driven.push(jointLinkOf(to));
    } else if (input.kind === 'breakage' && to.type!.joint) from.driven.push(jointLinkOf(to));
    to.incoming.push(link);
    from.outgoing.push(link);
  }
}
