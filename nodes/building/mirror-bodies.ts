// Adds a Mirror node to some bodies, with its plane where the other side of the machine is.
import { ORIGIN_POSE, toLocalPoint } from '../../engine/math/pose.ts';
import { rotate } from '../../engine/math/quaternion.ts';
import { dot, X_AXIS, Y_AXIS, Z_AXIS, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { GraphNode } from '../analysis/graph.ts';
import { originals } from '../catalog/generators/copies.ts';
import { addNode, connect } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';
import { Bulk } from '../editing/bulk.ts';
import { sourceOf } from '../editing/joint-load.ts';
import type { Joined } from './join.ts';
import { positive, tidyDirection, tidyPoint, writeNode } from './write.ts';

/** Of the axes across which a body would get clear of itself, the first is taken. */
const SIDEWAYS = [Z_AXIS, X_AXIS];

/** The plane goes through the body that holds these, or through the origin if none does. */
export function mirrorBodies(rig: Rig, ids: readonly string[]): Joined {
  const graph = analyze(rig);
  const bodies = ids.map((id) => graph.nodes.get(id)!);
  const holder = originals(graph, ids)
    .map((node) => sourceOf(node, 'a'))
    .find((body): body is GraphNode => body?.type?.type === 'body' && !bodies.includes(body));
  const middle = holder ? new Bulk(holder).pose : ORIGIN_POSE;
  const bulks = bodies.map((body) => new Bulk(body));

  const isToOneSide = (axis: Vec3): boolean => {
    const offsets = bulks.map(({ pose }) => dot(toLocalPoint(middle, pose.position), axis));
    return offsets.every((offset) => offset > 0.01) || offsets.every((offset) => offset < -0.01);
  };
  // A wheel's twin is on the other end of its axle.
  const axle = bulks.find(({ isDisc }) => isDisc)?.pose.quaternion;
  const isAxle = (axis: Vec3) => axle && Math.abs(dot(rotate(axle, Y_AXIS), rotate(middle.quaternion, axis))) > 0.9;
  const across = [...[...SIDEWAYS, Y_AXIS].filter(isAxle), ...SIDEWAYS].find(isToOneSide);
  if (!across) {
    const what = holder ? `"${holder.id}"` : 'the rig';
    return { refusal: `There is no other side to mirror to. Select bodies that are all to one side of ${what}.` };
  }

  const { id, rig: added } = addNode(rig, { type: 'mirror' });
  const wired = ids.reduce((open, body) => connect(open, { from: `${body}.body`, to: `${id}.bodies` }), added);
  const normal = tidyDirection(positive(rotate(middle.quaternion, across)));
  return { id, rig: writeNode(wired, id, { normal, center: tidyPoint(middle.position) }) };
}
