// Grows a rig into plain nodes, a round of generators at a time: each is made once all that feeds it is there.
import { Blueprint } from '../catalog/generators/blueprint.ts';
import type { Size } from '../catalog/generators/generator.ts';
import type { Rig, RigNode, Wire } from '../document/rig.ts';
import type { Graph, GraphNode } from './graph.ts';

/** Of all that the generators and sub-rigs of one rig make. */
const MOST: Size = { bodies: 50_000, nodes: 250_000 };

const spell = (count: number): string =>
  count > 1e12 ? 'more than a trillion' : String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export class Expansion {
  nodes: readonly RigNode[];
  wires: readonly Wire[];
  /** By the id of the generator. */
  readonly blueprints = new Map<string, Blueprint>();
  private readonly made = { bodies: 0, nodes: 0 };

  constructor(rig: Rig) {
    this.nodes = rig.nodes;
    this.wires = rig.wires;
  }

  /** Makes the next round, given the graph of what there is so far. Returns false when all has been made. */
  grow(graph: Graph): boolean {
    const waiting = [...graph.nodes.values()].filter((node) => node.type?.generator && !node.blueprint);
    if (waiting.length === 0) return false;
    const fed = this.fedBy(waiting, graph);
    const unfed = waiting.filter(({ id }) => !fed.has(id));
    // Generators that feed each other cannot wait for one another.
    const ready = unfed.length > 0 ? unfed : waiting;
    const turnOf = (node: GraphNode): number => node.type!.generator!.turn?.(node.values) ?? 0;
    const turn = ready.reduce((least, node) => Math.min(least, turnOf(node)), Infinity);
    const round = ready.filter((node) => turnOf(node) === turn).map((node) => this.make(node, graph));
    for (const blueprint of round) this.blueprints.set(blueprint.owner, blueprint);
    this.nodes = this.nodes.concat(round.flatMap((blueprint) => blueprint.nodes));
    this.wires = this.wires.concat(round.flatMap((blueprint) => blueprint.wires));
    return true;
  }

  /** The ids of the nodes whose start values hang on what one of `waiting` will make. */
  private fedBy(waiting: readonly GraphNode[], graph: Graph): Set<string> {
    const unmade = new Set(waiting.map(({ id }) => id));
    const fed = new Set(graph.awaiting);
    for (const id of fed) {
      if (unmade.has(id)) continue;
      for (const { output, to } of graph.nodes.get(id)?.outgoing ?? []) if (output.compute) fed.add(to.id);
    }
    return fed;
  }

  private make(node: GraphNode, graph: Graph): Blueprint {
    const { id, values, status } = node;
    const { size, make } = node.type!.generator!;
    const refusal = status === 'running' ? this.refusal(size(values, graph)) : undefined;
    const blueprint = new Blueprint(id, status !== 'running' || refusal !== undefined);
    if (refusal) blueprint.remarks.push({ severity: 'error', input: undefined, text: refusal });
    if (blueprint.isBarren) return blueprint;
    make(values, blueprint, graph);
    this.made.nodes += blueprint.nodes.length;
    this.made.bodies += blueprint.nodes.filter(({ type }) => type === 'body').length;
    return blueprint;
  }

  private refusal(size: Size): string | undefined {
    const what = (['bodies', 'nodes'] as const).find((each) => this.made[each] + size[each] > MOST[each]);
    if (!what) return undefined;
    const besides = size[what] > MOST[what] ? '' : ` besides the ${spell(this.made[what])} that others make`;
    return `it would make ${spell(size[what])} ${what}${besides}, and a rig may generate ${spell(MOST[what])} at most. Lower its counts.`;
  }
}
