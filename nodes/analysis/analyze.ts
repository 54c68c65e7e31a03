// Finds, without the engine, what in a rig can run, with which values, and what is wrong with the rest.
import type { Rig, RigNode, Wire } from '../document/rig.ts';
import { NO_SUBRIGS, subrigsUsedBy, subrigType, type Subrigs } from '../subrigs/names.ts';
import { typeFinder } from '../subrigs/subrig-types.ts';
import { Expansion } from './expansion.ts';
import type { Graph } from './graph.ts';
import { linkGraph } from './link-graph.ts';
import type { TypeFinder } from './read-node.ts';

function build(rig: Rig, findType: TypeFinder): Graph {
  const expansion = new Expansion(rig);
  let graph = linkGraph(expansion, findType);
  while (expansion.grow(graph)) graph = linkGraph(expansion, findType);
  return graph;
}

const finders = new WeakMap<Subrigs, TypeFinder>();

/** Finds the node types of the catalogue, and those of the rig's sub-rigs. */
export function typeFinderOf({ subrigs = NO_SUBRIGS }: Rig): TypeFinder {
  if (!finders.has(subrigs)) {
    finders.set(
      subrigs,
      typeFinder(subrigs, (definition, findType) => linkGraph(new Expansion(definition), findType)),
    );
  }
  return finders.get(subrigs)!;
}

const cache = new WeakMap<readonly RigNode[], { wires: readonly Wire[]; findType: TypeFinder; graph: Graph }>();

/** Rigs that share their nodes, their wires and the sub-rigs in use share the result, so an edit of the layout costs nothing. */
export function analyze(rig: Rig): Graph {
  const [known, findType] = [cache.get(rig.nodes), typeFinderOf(rig)];
  if (known?.wires === rig.wires) {
    if (known.findType === findType) return known.graph;
    if (
      subrigsUsedBy(rig)
        .map(subrigType)
        .every((type) => known.findType(type) === findType(type))
    )
      return known.graph;
  }
  const graph = build(rig, findType);
  cache.set(rig.nodes, { wires: rig.wires, findType, graph });
  return graph;
}
