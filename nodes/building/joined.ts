// What is jointed to what. A generator or a copy of a sub-rig moves as one, so its bodies go by its id.
import type { Graph } from '../analysis/graph.ts';
import type { JointValues } from '../catalog/joints/joint-inputs.ts';
import { ownerOf } from '../document/address.ts';
import { Bulk } from '../editing/bulk.ts';
import { castOf } from '../scene/describe-scene.ts';

/** Stands for the world, and for every body that forces do not move. No id is empty. */
const FIXED = '';

function neighboursIn(graph: Graph): Map<string, string[]> {
  const neighbours = new Map<string, string[]>();
  const link = (from: string, to: string) => neighbours.get(from)?.push(to) ?? neighbours.set(from, [to]);
  for (const { type, values } of castOf(graph).joints) {
    const { a, b, attached } = values as JointValues;
    if (type!.joint!.kind !== 'frame' || !attached) continue;
    const [one, other] = [a, b].map((end) =>
      end && graph.start.values(end).motion === 'dynamic' ? ownerOf(end) : FIXED,
    );
    link(one, other);
    link(other, one);
  }
  return neighbours;
}

function reachedFrom(start: string, neighbours: Map<string, string[]>, barred: ReadonlySet<string>): Set<string> {
  const reached = new Set([start]);
  for (const id of reached) {
    if (id !== FIXED) for (const next of neighbours.get(id) ?? []) if (!barred.has(next)) reached.add(next);
  }
  return reached;
}

/** `id`, and all that its joints lead to, short of the world. */
export const mechanismOf = (graph: Graph, id: string): string[] => [
  ...reachedFrom(id, neighboursIn(graph), new Set([FIXED])),
];

/**
 * What the generators among `owners` tow: whatever is jointed to them, is lighter, and is held by nothing else. Weight
 * decides, since a hitch may be wired either way round. A plain body tows nothing, or a chassis could not be moved on its wheels.
 */
export function towedBy(graph: Graph, owners: ReadonlySet<string>): string[] {
  const towers = [...owners].filter((id) => graph.nodes.get(id)?.type?.generator);
  if (towers.length === 0) return [];
  const [neighbours, { bodies }] = [neighboursIn(graph), castOf(graph)];
  const massOf = (group: ReadonlySet<string>): number =>
    bodies.reduce((sum, body) => sum + (group.has(ownerOf(body.id)) ? new Bulk(body).mass : 0), 0);
  return [...new Set(towers.flatMap((id) => neighbours.get(id) ?? []))]
    .filter((id) => !owners.has(id))
    .map((id) => reachedFrom(id, neighbours, owners))
    .flatMap((group) => (group.has(FIXED) || massOf(group) > massOf(owners) ? [] : [...group]));
}
