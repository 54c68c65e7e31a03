// Anchors are in rig space, so a typed position or rotation would leave them behind.
import { toLocalPoint, toWorldPoint, type Pose } from '../../engine/math/pose.ts';
import { conjugate, multiply, toRotationVector } from '../../engine/math/quaternion.ts';
import { distance, subtract, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { Graph } from '../analysis/graph.ts';
import { carryBodies } from '../building/carry.ts';
import { mechanismOf } from '../building/joined.ts';
import { tidyPoint, writeNode } from '../building/write.ts';
import { poseOf } from '../catalog/bodies/shape-inputs.ts';
import { ownerOf } from '../document/address.ts';
import type { Rig } from '../document/rig.ts';
import { castOf } from '../scene/describe-scene.ts';
import { sameValue } from '../values/same-value.ts';
import { Bulk } from './bulk.ts';
import { hasSuggestedEnds } from './keep-fitted.ts';

/** In metres. An anchor that is this near a body is on it. */
const NEAR = 0.1;

function poseIn(rig: Rig, id: string): Pose | undefined {
  const { status, values } = analyze(rig).nodes.get(id) ?? {};
  const { position, rotation } = (values ?? {}) as { position?: Vec3 | null; rotation?: Vec3 | null };
  return status === 'running' && position && rotation ? poseOf({ position, rotation }) : undefined;
}

/** `rig`, with these nodes as they are in `other`. */
function withNodesOf(rig: Rig, other: Rig, ids: readonly string[]): Rig {
  const theirs = new Map(other.nodes.filter(({ id }) => ids.includes(id)).map((node) => [node.id, node]));
  return { ...rig, nodes: rig.nodes.map((node) => theirs.get(node.id) ?? node) };
}

/** Makes the move that `moved` have made since `before` as a drag of them and `others` would have, if it is one move. */
function carriedAlong(before: Rig, after: Rig, moved: readonly string[], others: readonly string[] = []): Rig {
  const moves = moved.map((id) => {
    const [from, to] = [poseIn(before, id), poseIn(after, id)];
    if (!from || !to) return undefined;
    const shift = subtract(to.position, from.position);
    if (sameValue(from.quaternion, to.quaternion)) return { shift };
    return { shift, pivot: from.position, turn: toRotationVector(multiply(to.quaternion, conjugate(from.quaternion))) };
  });
  if (!moves[0] || !moves.every((move) => sameValue(move, moves[0]))) return after;
  const back = withNodesOf(after, before, moved);
  const carried = carryBodies(back, [...moved, ...others], moves[0]);
  // What was typed stays to the digit.
  return carried === back ? after : withNodesOf(carried, after, moved);
}

/** Takes along the ends of ropes, rods and springs that are tied to the body `id`. */
function withTiedEnds(before: Rig, after: Rig, id: string): Rig {
  const [graph, from, to] = [analyze(before), poseIn(before, id), poseIn(after, id)];
  if (!from || !to) return after;
  return graph.nodes.get(id)!.outgoing.reduce((rig, { to: cord, inputName }) => {
    const end = `anchor${inputName.toUpperCase()}`;
    const point = cord.type?.inputs.anchorA && (cord.typed[end] as Vec3 | null | undefined);
    if (!point || ownerOf(cord.id) !== cord.id || hasSuggestedEnds(cord, graph)) return rig;
    return writeNode(rig, cord.id, { [end]: tidyPoint(toWorldPoint(to, toLocalPoint(from, point))) });
  }, after);
}

/**
 * A copy of a sub-rig takes its joints along, and what it tows. A body's place is how a mechanism is shaped, so it takes
 * only the ends of its cords.
 */
export function keepJoined(before: Rig, after: Rig, ids: readonly string[]): Rig {
  const { nodes } = analyze(before);
  if (ids.some((id) => nodes.get(id)?.type?.generator)) return carriedAlong(before, after, ids);
  return ids.reduce((rig, id) => withTiedEnds(before, rig, id), after);
}

/** Takes the whole mechanism of `id` where that has gone since `before`. */
export const bringMechanism = (before: Rig, after: Rig, id: string): Rig =>
  carriedAlong(before, after, [id], mechanismOf(analyze(after), id));

function gapTo(graph: Graph, joint: string, body: string): number {
  const { type, values } = graph.nodes.get(joint)!;
  const plan = type!.joint!.plan(values, graph.start);
  if (plan.kind !== 'frame') return 0;
  const { position } = values.b === body ? plan.frameB : plan.frameA;
  return distance(position, new Bulk(graph.nodes.get(body)!).nearestPoint(position));
}

/** A joint whose anchor was on the node `id` before it moved, and is now in thin air. */
export function jointLeftBehind(before: Rig, after: Rig, id: string): string | undefined {
  const [was, now] = [analyze(before), analyze(after)];
  return castOf(now).joints.find(({ id: joint, values }) => {
    const body = [values.a, values.b].find((end): end is string => typeof end === 'string' && ownerOf(end) === id);
    if (!body || ownerOf(joint) !== joint || was.nodes.get(joint)?.status !== 'running') return false;
    return gapTo(was, joint, body) <= NEAR && gapTo(now, joint, body) > NEAR;
  })?.id;
}
