// The palette's trailer comes hitched to a truck of the palette, as it is in their example.
import { toWorldPoint } from '../../engine/math/pose.ts';
import { rotate } from '../../engine/math/quaternion.ts';
import type { Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../../nodes/analysis/analyze.ts';
import type { GraphNode } from '../../nodes/analysis/graph.ts';
import { tidyDirection, tidyPoint, writeNode } from '../../nodes/building/write.ts';
import { poseOf } from '../../nodes/catalog/bodies/shape-inputs.ts';
import { ownerOf } from '../../nodes/document/address.ts';
import { connect } from '../../nodes/document/edits.ts';
import { extractRig, insertRig } from '../../nodes/document/fragments.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import { subrigType } from '../../nodes/subrigs/names.ts';

/** Their cards are placed in this order, which is that of the hitch's sockets, so that no wires cross. */
const PARTS = ['hitch', 'trailer', 'cone'];

/** The first truck that has nothing on its tow bar. */
function freeTruck(rig: Rig): GraphNode | undefined {
  const nodes = [...analyze(rig).nodes.values()];
  const towing = nodes
    .filter(({ id, type }) => type?.type === 'ball' && ownerOf(id) === id)
    .flatMap(({ incoming }) => incoming.map(({ from }) => ownerOf(from.id)));
  return nodes.find(
    ({ id, source, status, type }) =>
      source.type === subrigType('truck') &&
      status === 'running' &&
      ownerOf(id) === id &&
      type!.outputs.body?.kind === 'body' &&
      !towing.includes(id),
  );
}

/** Adds the trailer, hitch and cone of `example`, whose truck stands at the origin. Nothing comes of it without a truck. */
export function hitchTrailer(rig: Rig, example: Rig): { rig: Rig; ids: string[] } | undefined {
  const truck = freeTruck(rig);
  if (!truck) return undefined;
  const [position, rotation] = [truck.values.position as Vec3, truck.values.rotation as Vec3];
  const pose = poseOf({ position, rotation });
  const { nodes } = analyze(example);
  const given = (id: string, name: string) => nodes.get(id)!.values[name] as Vec3;
  const place = (point: Vec3) => tidyPoint(toWorldPoint(pose, point));

  const behind = writeNode(example, 'trailer', { position: place(given('trailer', 'position')), rotation });
  const hitched = writeNode(behind, 'hitch', {
    anchor: place(given('hitch', 'anchor')),
    axis: tidyDirection(rotate(pose.quaternion, given('hitch', 'axis'))),
  });
  const fragment = extractRig(hitched, PARTS);
  const inOrder = fragment.nodes.toSorted((a, b) => PARTS.indexOf(a.id) - PARTS.indexOf(b.id));
  // Cards that have no place are given one beside those that they are wired to.
  const added = insertRig(rig, { ...fragment, nodes: inOrder, layout: new Map() });
  return {
    rig: connect(added.rig, { from: `${truck.id}.body`, to: `${added.ids.get('hitch')}.a` }),
    ids: [...added.ids.values()],
  };
}
