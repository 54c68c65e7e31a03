import { toWorldPose, type Pose } from '../../engine/math/pose.ts';
import type { Part } from '../../engine/shapes/shape.ts';
import type { Graph } from '../analysis/graph.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import { copiesOf, type PartValues } from '../catalog/bodies/part.ts';
import { shapeOf } from '../catalog/bodies/shape-inputs.ts';

export interface PlacedPart {
  readonly node: string;
  /** The bodies that it is wired to. It is placed by the first. */
  readonly owners: readonly string[];
  readonly parts: readonly [Part];
  /** In rig space. */
  readonly start: Pose;
}

/** Those of these nodes that are parts of a body that runs. */
export function placeParts({ nodes, start }: Graph, ids: Iterable<string>): PlacedPart[] {
  return [...ids].flatMap((id): PlacedPart[] => {
    const node = nodes.get(id);
    if (node?.type?.type !== 'part' || node.status !== 'running') return [];
    const owners = node.outgoing.flatMap(({ to }) => (to.status === 'running' ? to.id : []));
    if (owners.length === 0) return [];
    const shape = shapeOf(node.values as BodyValues);
    return [{ node: id, owners, parts: [{ shape }], start: toWorldPose(start.pose(owners[0]), start.pose(id)) }];
  });
}

/** All the copies of a part, in the frame of a body that it is wired to. */
export interface PartOnBody {
  readonly body: string;
  readonly parts: readonly Part[];
}

export const partsOnBodies = (graph: Graph, ids: Iterable<string>): PartOnBody[] =>
  placeParts(graph, ids).flatMap(({ node, owners }) => {
    const parts = copiesOf(graph.nodes.get(node)!.values as PartValues);
    return owners.map((body) => ({ body, parts }));
  });
