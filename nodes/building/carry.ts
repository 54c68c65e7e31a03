// Moves, turns and scales bodies together with the joints that belong to them.
import { toLocalPose } from '../../engine/math/pose.ts';
import { fromRotationVector, IDENTITY, multiply, rotate, type Quat } from '../../engine/math/quaternion.ts';
import { add, scale, subtract, ZERO, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { Graph, GraphNode } from '../analysis/graph.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import type { JointValues } from '../catalog/joints/joint-inputs.ts';
import { carriedParams } from '../catalog/placement.ts';
import { ownerOf } from '../document/address.ts';
import type { ParamChanges } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';
import { castOf } from '../scene/describe-scene.ts';
import { towedBy } from './joined.ts';
import { placeParts } from './parts.ts';
import { mountsOn, placeMounts } from './mounts.ts';
import { stretchedShape } from './stretch.ts';
import { directionsOf, poseParams, tidy, tidyDirection, tidyPoint, writeParams } from './write.ts';

/** Scales and turns about `pivot`, and then shifts. */
export interface Carriage {
  readonly pivot?: Vec3;
  readonly factor?: number;
  /** The axis, scaled by the angle. */
  readonly turn?: Vec3;
  readonly shift?: Vec3;
}

interface Transform {
  readonly point: (point: Vec3) => Vec3;
  readonly turn: Quat;
  readonly factor: number;
}

function carryBody({ id, values }: GraphNode, graph: Graph, { point, turn, factor }: Transform): ParamChanges {
  const { position, quaternion } = graph.start.pose(id);
  const { velocity, spin } = values as BodyValues;
  const moved = {
    position: tidyPoint(point(position)),
    ...(factor !== 1 && stretchedShape(values, [factor, factor, factor])),
  };
  if (turn === IDENTITY) return moved;
  return {
    ...moved,
    rotation: poseParams({ position, quaternion: multiply(turn, quaternion) }).rotation,
    velocity: tidyPoint(rotate(turn, velocity)),
    spin: tidyPoint(rotate(turn, spin)),
  };
}

function carryJoint(node: GraphNode, graph: Graph, bodies: ReadonlySet<string>, transform: Transform): ParamChanges {
  const { values } = node;
  const plan = node.type!.joint!.plan(values, graph.start);
  if (plan.kind === 'coupling') return {};
  const { a, b } = values as JointValues;
  const ends = [a, b].filter((end) => typeof end === 'string');
  const moving = ends.filter((end) => graph.start.values(end).motion !== 'static');
  const isWhole = ends.length > 0 && (moving.length > 0 ? moving : ends).every((end) => bodies.has(end));
  const point = (at: Vec3) => tidyPoint(transform.point(at));
  // A point that is not set is its body's origin, and so comes along by itself.
  const place = (name: string, at: Vec3, owner: string | null | undefined): ParamChanges =>
    values[name] === null && owner && bodies.has(owner) ? {} : { [name]: point(at) };

  if (plan.kind === 'frame' || plan.kind === 'path') {
    if (!isWhole) return {};
    const anchor = place('anchor', plan.frameA.position, b ?? a);
    if (plan.kind === 'path') return { ...anchor, points: (values.points as Vec3[]).map(point) };
    const anchors = { ...anchor, ...(values.anchorB !== null && { anchorB: point(plan.frameB.position) }) };
    if (transform.turn === IDENTITY) return anchors;
    const turned = (name: string) =>
      values[name] !== null && { [name]: tidyDirection(rotate(transform.turn, values[name] as Vec3)) };
    const [ofA, ofB] = [plan.frameA, plan.frameB].map(({ quaternion }) => multiply(transform.turn, quaternion));
    const ownFrame = (values.axisB ?? values.normalB) !== null && {
      ...turned('axisB'),
      normalB: tidyDirection(rotate(ofB, [0, 1, 0])),
    };
    return { ...anchors, ...directionsOf(ofA), ...ownFrame };
  }

  // The end of a cord is tied to its own body, and stays there. Only what is tied to the world needs the whole joint.
  const follows = (end: string | null | undefined) => (end ? bodies.has(end) : isWhole);
  const scalesLength = isWhole && transform.factor !== 1 && typeof values.length === 'number';
  return {
    ...(follows(a) && place('anchorA', plan.frameA.position, a)),
    ...(follows(b) && place('anchorB', plan.frameB.position, b)),
    ...(isWhole && plan.kind === 'pulley' && { pulleyA: point(plan.pulleyA), pulleyB: point(plan.pulleyB) }),
    ...(scalesLength && { length: tidy((values.length as number) * transform.factor) }),
  };
}

/**
 * Carries these bodies, and the anchors and axes of every joint whose moving bodies are all among them. A part whose
 * body is not among them moves within that body. A generated body takes its whole generator along, and what that tows.
 */
export function carryBodies(rig: Rig, ids: Iterable<string>, carriage: Carriage): Rig {
  const { pivot = ZERO, factor = 1, shift = ZERO } = carriage;
  const turn = carriage.turn?.some((angle) => angle !== 0) ? fromRotationVector(carriage.turn) : IDENTITY;
  if (turn === IDENTITY && factor === 1 && shift.every((value) => value === 0)) return rig;
  const point = (at: Vec3) => add(add(pivot, shift), rotate(turn, scale(subtract(at, pivot), factor)));
  const transform = { point, turn, factor };

  const graph = analyze(rig);
  const cast = castOf(graph);
  const owners = new Set(Array.from(ids, ownerOf));
  if (factor === 1) for (const towed of towedBy(graph, owners)) owners.add(towed);
  const bodies = new Set([...owners, ...cast.bodies.map(({ id }) => id).filter((id) => owners.has(ownerOf(id)))]);
  const changes = new Map<string, ParamChanges>();
  for (const { id, type, values } of [...owners].flatMap((owner) => graph.nodes.get(owner) ?? [])) {
    if (!type?.generator || factor !== 1) continue;
    const carried = Object.entries(carriedParams(type, values, { position: point(ZERO), quaternion: turn }));
    changes.set(id, Object.fromEntries(carried.map(([name, value]) => [name, tidyPoint(value as Vec3)])));
  }
  for (const body of cast.bodies.filter(({ id }) => bodies.has(id))) {
    changes.set(body.id, carryBody(body, graph, transform));
    if (factor === 1) continue;
    for (const { from: part } of body.incoming.filter((link) => link.inputName === 'parts')) {
      const lengths = part.values.count === 1 ? ['position'] : ['position', 'spacing', 'center'];
      const scaled = lengths.map((name) => [name, tidyPoint(scale(part.values[name] as Vec3, factor))] as const);
      changes.set(part.id, { ...Object.fromEntries(scaled), ...stretchedShape(part.values, [factor, factor, factor]) });
    }
  }
  for (const { node, owners: holders, start } of placeParts(graph, bodies)) {
    if (holders.some((holder) => bodies.has(holder))) continue;
    const carried = { position: point(start.position), quaternion: multiply(turn, start.quaternion) };
    const { position, rotation } = poseParams(toLocalPose(graph.start.pose(holders[0]), carried));
    const shape = factor !== 1 && stretchedShape(graph.start.values(node), [factor, factor, factor]);
    changes.set(node, { position, ...(turn !== IDENTITY && { rotation }), ...shape });
  }
  for (const mount of [...placeMounts(graph, bodies), ...mountsOn(graph, bodies)])
    changes.set(mount.node, { [mount.input]: tidyPoint(point(mount.point)) });
  for (const joint of cast.joints) changes.set(joint.id, carryJoint(joint, graph, bodies, transform));
  return writeParams(rig, changes);
}
