// Nodes that are no body but sit at a point of their own, such as a zone, a ray, a spawn or a character.
import type { Vec3 } from '../../engine/math/vector.ts';
import type { Graph, GraphNode } from '../analysis/graph.ts';

export interface PlacedMount {
  readonly node: string;
  /** The input that places it, and where that is at the start. */
  readonly input: string;
  readonly point: Vec3;
}

function mountOf({ id, type, values, incoming, status }: GraphNode, graph: Graph): PlacedMount | undefined {
  if (status !== 'running' || !(type!.signal || type!.type === 'spawn' || type!.type === 'character')) return undefined;
  const input = ['position', 'origin', 'point'].find((name) => name in type!.inputs);
  if (!input || incoming.some(({ inputName }) => inputName === input)) return undefined;
  const carrier = (values.body ?? values.from) as string | null | undefined;
  return { node: id, input, point: (values[input] as Vec3 | null) ?? graph.start.pose(carrier).position };
}

/** Those among `ids` whose point is typed, and so can be dragged. */
export const placeMounts = (graph: Graph, ids: Iterable<string>): PlacedMount[] =>
  [...ids].flatMap((id) => (graph.nodes.has(id) ? (mountOf(graph.nodes.get(id)!, graph) ?? []) : []));

/** Those that ride on one of these bodies at a typed point. Without one they come along by themselves. */
export function mountsOn(graph: Graph, bodies: Iterable<string>): PlacedMount[] {
  const riders = [...bodies].flatMap((id) =>
    (graph.nodes.get(id)?.outgoing ?? []).flatMap(({ to, inputName }) =>
      inputName === 'body' || inputName === 'from' ? to.id.replace(/\/launch$/, '') : [],
    ),
  );
  return placeMounts(graph, riders).filter(({ node, input }) => graph.nodes.get(node)!.values[input] !== null);
}
