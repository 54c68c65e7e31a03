// Turns two clicks into a wired joint.
import { toWorldPose } from '../../engine/math/pose.ts';
import { rotate } from '../../engine/math/quaternion.ts';
import { add, cross, distance, dot, scale, subtract, X_AXIS, ZERO, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { NodeType } from '../catalog/declaration.ts';
import { measureOf, type Measure } from '../catalog/quantities.ts';
import { addNode, connect, type ParamChanges } from '../document/edits.ts';
import { idForType } from '../document/ids.ts';
import type { Rig } from '../document/rig.ts';
import { Bulk } from '../editing/bulk.ts';
import { driveId } from '../editing/drive-id.ts';
import { fitToWire } from '../editing/fit-to-wire.ts';
import { suggestForJoint } from '../editing/suggestions.ts';
import { describeScene } from '../scene/describe-scene.ts';
import { startPose } from '../scene/moment.ts';
import type { Scene, SceneBody, SceneJoint } from '../scene/scene.ts';
import { axisFor, drawnOut, pinFor, type Spot } from './joint-axis.ts';
import { tidy, tidyPoint, writeNode } from './write.ts';

export type Joined = { readonly rig: Rig; readonly id: string } | { readonly refusal: string };

function placement(type: NodeType, held: Spot, holder: Spot, axis: Vec3, plane?: Vec3): ParamChanges {
  const [here, there] = [tidyPoint(held.point), tidyPoint(holder.point)];
  switch (type.joint!.kind) {
    case 'frame':
      return { anchor: here, axis, ...(type.type === 'pinSlot' && { normal: pinFor(held, plane) }) };
    case 'path': {
      const end = distance(here, there) > 1e-3 ? there : add(here, [2, 0, 0]);
      const middle = add(scale(add(here, end), 0.5), [0, -0.15 * distance(here, end), 0]);
      return { anchor: here, points: [here, middle, end].map(tidyPoint) };
    }
    case 'pulley': {
      const top = tidy(Math.max(here[1], there[1]) + Math.max(0.5, distance(here, there) / 2));
      return { anchorA: there, anchorB: here, pulleyA: [there[0], top, there[2]], pulleyB: [here[0], top, here[2]] };
    }
    default:
      return { anchorA: there, anchorB: here };
  }
}

function wire(rig: Rig, id: string, ends: Readonly<Record<string, string | undefined>>, output: string): Rig {
  return Object.entries(ends).reduce(
    (wired, [input, from]) => (from ? connect(wired, { from: `${from}.${output}`, to: `${id}.${input}` }) : wired),
    rig,
  );
}

/** Whether `one` is plainly meant to hold `other`, though it was clicked first. It is b that moves. */
function isHolder(rig: Rig, { type }: NodeType, one: SceneBody, other: SceneBody): boolean {
  if (one.motion === 'static' || other.motion === 'static') return other.motion !== 'static';
  const [own, others] = [one, other].map(({ node }) => new Bulk(analyze(rig).nodes.get(node)!));
  if (type === 'wheel') return others.isDisc && !own.isDisc;
  // A ball's cone opens towards b, which is the limb or the trailer.
  return type === 'ball' && others.mass > 0 && own.mass >= 2 * others.mass;
}

/** The first click is on the body to be held, and places the anchor. The second says what holds it. */
export function joinSpots(rig: Rig, type: NodeType, first: Spot, second: Spot, plane?: Vec3): Joined {
  const scene = describeScene(rig);
  const [one, other] = [first, second].map((spot) => scene.bodies.find((body) => body.node === spot.body));
  if (!one) return { refusal: 'Click a body first.' };
  if (type.joint!.kind === 'coupling') return couple(rig, scene, type, one, other);

  const swapped = other !== undefined && isHolder(rig, type, one, other);
  const [held, holder] = swapped ? [second, first] : [first, second];
  const axis = axisFor(
    type.type,
    drawnOut(type.type, first, second),
    swapped ? other : one,
    swapped ? one : other,
    plane,
  );
  const added = addNode(rig, { id: idForType(type.type), type: type.type });
  const { id } = added;
  const wired = wire(added.rig, id, { a: holder.body, b: held.body }, 'body');
  // A wheel turns about its own middle and axis, wherever it was clicked.
  if (type.type === 'wheel' && new Bulk(analyze(wired).nodes.get(held.body!)!).isDisc) {
    return { id, rig: fitToWire(wired, { from: `${held.body}.body`, to: `${id}.b` }) };
  }
  const placed = writeNode(
    wired,
    id,
    placement(type, type.joint!.kind === 'frame' ? first : held, holder, axis, plane),
  );
  const graph = analyze(placed);
  const { stiffness, damping, collide } = suggestForJoint(graph.nodes.get(id)!, graph);
  return { id, rig: writeNode(placed, id, { ...(stiffness ? { stiffness, damping } : {}), collide }) };
}

function axleOf(scene: Scene, joint: SceneJoint) {
  const { position, quaternion } = toWorldPose(startPose(scene, joint.b), joint.localFrameB);
  return { position, axis: rotate(quaternion, X_AXIS) };
}

function radiusOf({ parts: [{ shape }] }: SceneBody): number {
  if (shape.type === 'box') return Math.max(...shape.size) / 2;
  return 'radius' in shape ? shape.radius : Math.max(...shape.points.map((point) => distance(point, ZERO)));
}

/** Gears and racks couple the joints that the two bodies already move on. */
function couple(rig: Rig, scene: Scene, type: NodeType, one: SceneBody, other: SceneBody | undefined): Joined {
  const mount = (body: SceneBody | undefined, measure: Measure) =>
    scene.joints.find(
      ({ kind, b, freedoms }) =>
        body && scene.bodies[b] === body && kind === 'frame' && freedoms[0] && measureOf(freedoms[0]) === measure,
    );
  const isRack = type.type === 'rack';
  const [leader, follower] = isRack && !mount(one, 'turn') ? [other, one] : [one, other];
  const [a, b] = [mount(leader, 'turn'), mount(follower, isRack ? 'slide' : 'turn')];
  if (!a || !b || !leader || !follower) {
    const needs = isRack ? 'one body on a hinge and another on a slider' : 'two bodies that each turn on a hinge';
    return { refusal: `A ${type.title.toLowerCase()} needs ${needs}. Add those joints first.` };
  }
  const [first, second] = [axleOf(scene, a), axleOf(scene, b)];
  // A pinion drives its rack the way that its near side moves.
  const way = isRack
    ? dot(cross(first.axis, subtract(second.position, first.position)), second.axis)
    : -dot(first.axis, second.axis);
  const size = (way < 0 || (way === 0 && !isRack) ? -1 : 1) * radiusOf(leader);
  const { id, rig: added } = addNode(rig, { id: idForType(type.type), type: type.type });
  const params = isRack ? { radius: tidy(size) } : { ratio: tidy(size / radiusOf(follower)) };
  return { id, rig: writeNode(wire(added, id, { a: a.node, b: b.node }, 'joint'), id, params) };
}

/** Wires a new motor, limit or breakage to a joint, with values that suit its load. */
export function addDrive(rig: Rig, joint: string, type: NodeType): { rig: Rig; id: string } {
  const { id, rig: added } = addNode(rig, { id: driveId(rig, joint, type.family), type: type.type });
  const link = { from: `${id}.${type.family}`, to: `${joint}.${type.family}` };
  return { id, rig: fitToWire(connect(added, link), link) };
}
