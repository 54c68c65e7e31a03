// The palette's truck and trailer are hitched as in their example, whichever is added first.
import { toWorldPoint } from '../../engine/math/pose.ts';
import { rotate } from '../../engine/math/quaternion.ts';
import { subtract, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../../nodes/analysis/analyze.ts';
import type { GraphNode } from '../../nodes/analysis/graph.ts';
import { tidyDirection, tidyPoint, writeNode } from '../../nodes/building/write.ts';
import { poseOf } from '../../nodes/catalog/bodies/shape-inputs.ts';
import { ownerOf } from '../../nodes/document/address.ts';
import { connect } from '../../nodes/document/edits.ts';
import { extractRig, insertRig } from '../../nodes/document/fragments.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import { subrigType } from '../../nodes/subrigs/names.ts';

/** The socket of the hitch that each vehicle is wired to. */
const SOCKETS = { truck: 'a', trailer: 'b' };

/** The first copy of that sub-rig which is on no ball joint. */
function unhitched(rig: Rig, name: string): GraphNode | undefined {
  const nodes = [...analyze(rig).nodes.values()];
  const hitched = nodes
    .filter(({ id, type }) => type?.type === 'ball' && ownerOf(id) === id)
    .flatMap(({ incoming }) => incoming.map(({ from }) => ownerOf(from.id)));
  return nodes.find(
    ({ id, source, status, type }) =>
      source.type === subrigType(name) &&
      status === 'running' &&
      ownerOf(id) === id &&
      type!.outputs.body?.kind === 'body' &&
      !hitched.includes(id),
  );
}

/**
 * Adds the vehicle `name` of `example` with its hitch and cone. `parts` are its node and the signals that work it.
 * Nothing comes of it unless the rig has the other vehicle, unhitched.
 */
export function hitchVehicle(
  rig: Rig,
  example: Rig,
  name: string,
  parts: readonly string[],
): { rig: Rig; ids: string[] } | undefined {
  if (name !== 'truck' && name !== 'trailer') return undefined;
  const other = name === 'truck' ? 'trailer' : 'truck';
  const partner = unhitched(rig, other);
  if (!partner) return undefined;
  const [position, rotation] = [partner.values.position as Vec3, partner.values.rotation as Vec3];
  const pose = poseOf({ position, rotation });
  const { nodes } = analyze(example);
  const given = (id: string, input: string) => nodes.get(id)!.values[input] as Vec3;
  const place = (point: Vec3) => tidyPoint(toWorldPoint(pose, subtract(point, given(other, 'position'))));

  const inLine = writeNode(example, name, { position: place(given(name, 'position')), rotation });
  const hitched = writeNode(inLine, 'hitch', {
    anchor: place(given('hitch', 'anchor')),
    axis: tidyDirection(rotate(pose.quaternion, given('hitch', 'axis'))),
  });
  // Their cards are placed in this order, which is that of the hitch's sockets, so that no wires cross.
  const order = ['hitch', ...parts, 'cone'];
  const fragment = extractRig(hitched, order);
  const inOrder = fragment.nodes.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  // Cards that have no place are given one beside those that they are wired to.
  const added = insertRig(rig, { ...fragment, nodes: inOrder, layout: new Map() });
  return {
    rig: connect(added.rig, { from: `${partner.id}.body`, to: `${added.ids.get('hitch')}.${SOCKETS[other]}` }),
    ids: [...added.ids.values()],
  };
}
