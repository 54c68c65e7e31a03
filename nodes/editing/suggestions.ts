// Values that make a node work where it has been wired.
import { rotate } from '../../engine/math/quaternion.ts';
import { add, cross, distance, scale, Y_AXIS, type Vec3 } from '../../engine/math/vector.ts';
import type { Graph, GraphNode, Link } from '../analysis/graph.ts';
import { endsOf } from '../catalog/joints/distance-joint.ts';
import type { Json } from '../document/rig.ts';
import { roundTo } from '../values/rounding.ts';
import { ballBetween } from './ball-between.ts';
import { Bulk, meetingPoint } from './bulk.ts';
import { loadOn, sourceOf } from './joint-load.ts';
import { guidedPath, ropeTravel, shortOfStop } from './rope-travel.ts';
import { slideRange } from './slide-range.ts';
import { suggestSteering } from './steering.ts';
import { strutFor } from './struts.ts';
import { WINCH_SPEED, winchStrength } from './winch-strength.ts';

export type Suggestion = Readonly<Record<string, Json>>;

/** How far a suggested spring gives under its load, in metres. */
const SAG = { spring: 0.2, wheel: 0.08 };
/** In metres: the rope that is left when a gate is at the top. */
const HEADROOM = 0.5;
/** In degrees a second. A car's wheel then rolls at about 3 m/s. */
const ROAD_SPIN = 600;
const STARTER_PATH: readonly Vec3[] = [
  [0, 0, 0],
  [1.5, -0.6, 0],
  [3, -0.8, 0],
  [4.5, -0.2, 0],
];

const tidy = (value: number): number => roundTo(value, 1000);
const tidyVector = (vector: Vec3): Json => vector.map(tidy);

/** The next of 1, 2, 5, 10, 20… or of their tenths. */
function roundUp(value: number): number {
  const exponent = value.toExponential().split('e')[1];
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((step) => step >= value)!;
}

function springFor(mass: number, force: number, sag: number): Suggestion {
  const stiffness = roundUp(force / sag);
  return { stiffness, damping: roundUp(0.3 * Math.sqrt(stiffness * mass)) };
}

function bulkAt(node: GraphNode | undefined, end: string): Bulk | undefined {
  const body = node && sourceOf(node, end);
  return body?.status === 'running' ? new Bulk(body) : undefined;
}

/** Bodies that only touch count as apart. */
function areApart({ bounds: a }: Bulk, { bounds: b }: Bulk): boolean {
  return a.min.some((_, axis) => Math.max(a.min[axis] - b.max[axis], b.min[axis] - a.max[axis]) > -1e-3);
}

function forCoupling(joint: GraphNode): Suggestion {
  const [first, second] = ['a', 'b'].map((end) => bulkAt(sourceOf(joint, end), 'b'));
  if (joint.type!.type === 'rack') return first?.isDisc ? { radius: first.values.radius } : {};
  return first?.isDisc && second?.isDisc
    ? { ratio: -Number((first.values.radius / second.values.radius).toPrecision(6)) }
    : {};
}

/** The sense of an axle in which a positive speed rolls a wheel towards +x or +z, so that all of a vehicle's agree. */
function rollingForwards(axle: Vec3): Vec3 {
  const [x, , z] = cross(axle, Y_AXIS);
  return scale(axle, (Math.abs(x) >= Math.abs(z) ? x : z) < 0 ? -1 : 1);
}

function forFrameJoint(joint: GraphNode, a: Bulk | undefined, b: Bulk | undefined): Suggestion {
  const { type } = joint.type!;
  // A disc on an axle turns about its own middle.
  const axle = b?.isDisc ? rotate(b.pose.quaternion, Y_AXIS) : undefined;
  if (type === 'hinge' && axle) return { axis: tidyVector(axle) };
  if (type === 'wheel' && axle) return { axis: tidyVector(rollingForwards(axle)) };
  if (type === 'wheel') return {};
  if (type === 'ball' && a && b) return ballBetween(a, b);
  return a && b && type !== 'free' ? { anchor: tidyVector(meetingPoint(a, b)) } : {};
}

/** The world's end would otherwise be tied to the origin, which is on the ground. */
function hookAbove(joint: GraphNode, held: Bulk, end: 'a' | 'b', graph: Graph): Suggestion {
  const [own, other] = end === 'b' ? ['anchorB', 'anchorA'] : ['anchorA', 'anchorB'];
  const { position } = held.pose;
  const rise: Vec3 = [0, Math.round(2 * (held.radius + 1)) / 2, 0];
  const slides = sourceOf(joint, end)!.outgoing.some(
    ({ to, inputName }) => inputName === 'b' && to.type?.type === 'slider',
  );
  // A bob is tied at its centre, so that the rope's length is the pendulum's. A gate tied there would swallow its rope.
  if (joint.type!.type !== 'rope' || !slides) return { [other]: tidyVector(add(position, rise)) };
  const top = held.nearestPoint(add(position, rise));
  const climbs = guidedPath(sourceOf(joint, end)!, top, graph)?.points.map(([, y]) => y - top[1] + HEADROOM) ?? [];
  return { [own]: tidyVector(top), [other]: tidyVector(add(top, [0, Math.max(rise[1], ...climbs), 0])) };
}

/** For a joint, from the bodies or joints that it now joins. */
export function suggestForJoint(joint: GraphNode, graph: Graph): Suggestion {
  const { kind } = joint.type!.joint!;
  if (kind === 'coupling') return forCoupling(joint);
  const [a, b] = [bulkAt(joint, 'a'), bulkAt(joint, 'b')];
  const held = b ?? a;
  if (!held) return {};
  if (kind === 'path') {
    const anchor = (joint.values.anchor as Vec3 | null) ?? held.pose.position;
    return { points: STARTER_PATH.map((point) => tidyVector(add(anchor, point))) };
  }
  if (kind === 'frame') {
    if (joint.type!.type !== 'wheel') return forFrameJoint(joint, a, b);
    const { mass, force } = loadOn(joint, graph);
    return { ...forFrameJoint(joint, a, b), ...(strutFor(sourceOf(joint, 'a')) ?? springFor(mass, force, SAG.wheel)) };
  }
  const hook = a && b ? {} : hookAbove(joint, held, b ? 'b' : 'a', graph);
  // What is tied on should not fall through what it is tied to. Rods are links, which cross each other freely.
  const contact: Suggestion = kind !== 'rod' && a && b && areApart(a, b) ? { collide: true } : {};
  if (kind === 'pulley')
    return a && b ? contact : { [b ? 'anchorA' : 'anchorB']: tidyVector(add(held.pose.position, [2, 0, 0])) };
  const { mass, force } = loadOn(joint, graph);
  return { ...hook, ...contact, ...(kind === 'spring' && springFor(mass, force, SAG.spring)) };
}

function startLength(joint: GraphNode, graph: Graph): number | undefined {
  const form = joint.type!.joint!;
  if (form.kind === 'frame' || form.kind === 'path' || form.kind === 'coupling') return undefined;
  const plan = form.plan(joint.values, graph.start);
  const { frameA, frameB } = endsOf(joint.values, graph.start);
  if (plan.kind !== 'pulley')
    return (joint.values.length as number | null) ?? distance(frameA.position, frameB.position);
  return (
    distance(frameA.position, plan.pulleyA) + (joint.values.ratio as number) * distance(frameB.position, plan.pulleyB)
  );
}

/** A winch's brake holds more than its rope, as a real one's does. Otherwise it would pay out, and no load could snap the rope. */
export const winchFor = (strength: number): number => roundUp(1.5 * strength);

/** The least max force for a motor on `joint`. */
function leastForce(joint: GraphNode): number {
  if (joint.type!.type !== 'rope') return 0;
  const strengths = joint.incoming.flatMap(({ inputName, from }) =>
    inputName === 'breakage' && typeof from.values.force === 'number' && from.values.force > 0 ? from.values.force : [],
  );
  return strengths.length > 0 ? winchFor(Math.min(...strengths)) : 0;
}

/** A rope's range halts its winch just short of the stop of what it lifts. */
function lengthRange(joint: GraphNode, graph: Graph, length: number): Suggestion {
  const travel = joint.type!.type === 'rope' ? ropeTravel(joint, graph) : undefined;
  if (!travel || travel.shortest > 0.99 * length) return { min: tidy(length / 2), max: tidy(length * 1.5) };
  const max = Math.ceil(100 * Math.max(length, travel.longest) - 1e-6) / 100;
  return { min: shortOfStop(length, travel.shortest), max };
}

export function suggestRange(limit: GraphNode, joint: GraphNode, graph: Graph): Suggestion {
  const length = startLength(joint, graph);
  if (length !== undefined) return lengthRange(joint, graph, length);
  if (joint.type!.type === 'slider') return slideRange(joint, graph);
  return limit.measure === 'turn' ? { min: -45, max: 45 } : { min: -1, max: 1 };
}

/** For a limit, a motor or a breakage, from the joint that it feeds. */
export function suggestForDrive(drive: GraphNode, joint: GraphNode, graph: Graph): Suggestion {
  const load = loadOn(joint, graph);
  const length = startLength(joint, graph);
  const turns = drive.measure === 'turn';
  switch (drive.type!.type) {
    case 'limit':
      return suggestRange(drive, joint, graph);
    case 'motor': {
      const effort = turns ? load.torque : load.force;
      const maxForce = Math.max(roundUp(3 * effort), leastForce(joint));
      const steering = suggestSteering(drive, joint);
      if (steering) return { maxForce, ...steering };
      const spin = joint.type!.type === 'wheel' ? ROAD_SPIN : 90;
      if (drive.typed.mode === 'speed')
        return { maxForce, speed: turns ? spin : length === undefined ? 0.5 : -WINCH_SPEED };
      const spring =
        drive.typed.mode === 'spring' ? { stiffness: roundUp(5 * effort), damping: roundUp(effort / 2) } : {};
      return { maxForce, ...(spring as Suggestion), ...(length !== undefined && { target: tidy(length) }) };
    }
    case 'breakage':
      // With no winch to go by: enough to outlast the knock of a stop, and within what a long pull of the pointer gives.
      return { force: Number((winchStrength(joint, load, graph) ?? 20 * load.force).toPrecision(2)) };
    default:
      return {};
  }
}

/** For a key axis, from the input that it feeds. */
export function suggestForKeyAxis({ to, input, inputName }: Link): Suggestion {
  const typed = to.typed[inputName];
  // A force should be off while no key is held.
  if (input.kind !== 'number' || (to.type!.signal && inputName === 'scale')) return {};
  if (to.type!.type !== 'motor') return typeof typed === 'number' ? { rest: typed } : {};
  if (inputName === 'speed') return { scale: (typed as number | null) || (to.measure === 'turn' ? 90 : 1) };
  return inputName === 'target' ? { scale: (typed as number) || (to.measure === 'turn' ? 30 : 1) } : {};
}
