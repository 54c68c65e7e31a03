// "Use as start pose". Each joint keeps its place in both of its bodies, so its freedoms keep their zeros, and stops
// and targets mean what they meant. Only what a start pose cannot hold, whole turns and the way travelled along a
// path, is taken off them instead.
import { isTurn, type Freedom } from '../../engine/joints/definition.ts';
import { toWorldPoint } from '../../engine/math/pose.ts';
import { rotate } from '../../engine/math/quaternion.ts';
import { TAU } from '../../engine/math/trigonometry.ts';
import { distance, Y_AXIS } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import { addNode, connect, disconnect, type ParamChanges } from '../document/edits.ts';
import { nodeById, wiresInto } from '../document/lookup.ts';
import { splitAddress } from '../document/address.ts';
import type { Rig } from '../document/rig.ts';
import { JOINT_FLAG } from '../scene/frame.ts';
import { bodyPose, hasMoved, placeJoint, type Moment, type PlacedJoint } from '../scene/moment.ts';
import { inFileUnits, stopParam } from './stops.ts';
import { directionsOf, poseParams, tidy, tidyDirection, tidyPoint, writeNode, writeParams } from './write.ts';

/** Frames nearer than this, in metres or radians, are one frame. */
const SAME = 1e-4;

/** What the joint's position will have lost once its present pose is its start. */
function forgotten({ joint, position }: PlacedJoint, freedom: Freedom): number {
  if (joint.path) return position(freedom);
  return isTurn(freedom) ? TAU * Math.round(position(freedom) / TAU) : 0;
}

function frameParams({ joint, a, b }: PlacedJoint): ParamChanges {
  const slides = joint.freedoms.some((freedom) => !isTurn(freedom)) || joint.springs.length > 0;
  const [ofA, ofB] = [directionsOf(a.quaternion), directionsOf(b.quaternion)];
  const [normalA, normalB] = [a, b].map(({ quaternion }) => rotate(quaternion, Y_AXIS));
  const axesDiffer = distance(ofA.axis, ofB.axis) > SAME;
  return {
    anchor: tidyPoint(a.position),
    ...ofA,
    // Where nothing slides, a little distance is only the solver's error; more is a joint that has come apart.
    anchorB: distance(a.position, b.position) > (slides ? SAME : 100 * SAME) ? tidyPoint(b.position) : undefined,
    axisB: axesDiffer ? ofB.axis : undefined,
    normalB: axesDiffer || distance(normalA, normalB) > SAME ? tidyDirection(normalB) : undefined,
  };
}

function jointParams(moment: Moment, placed: PlacedJoint): ParamChanges {
  const { joint, a, b, bodyA, restLength, flags } = placed;
  if (joint.coupled) {
    const [first, second] = joint.coupled.map((index) => placeJoint(moment, index));
    const [lostA, lostB] = [first, second].map((each) => forgotten(each, each.joint.freedoms[0]));
    return { offset: inFileUnits(joint.offset + joint.ratio * lostA - lostB, second.joint.freedoms[0]) };
  }
  if (joint.kind === 'frame') return frameParams(placed);
  if (joint.path) {
    return {
      anchor: tidyPoint(b.position),
      points: joint.path.points.map((point) => tidyPoint(toWorldPoint(bodyA, point))),
    };
  }
  const ends = { anchorA: tidyPoint(a.position), anchorB: tidyPoint(b.position) };
  if (joint.pulleys) return { ...ends, pulleyA: tidyPoint(joint.pulleys[0]), pulleyB: tidyPoint(joint.pulleys[1]) };
  const isTaut = Math.abs(restLength - distance(a.position, b.position)) < SAME;
  const needsNone = !(flags & JOINT_FLAG.attached) || (joint.length === null && isTaut);
  return needsNone ? ends : { ...ends, length: tidy(restLength) };
}

/** Changes a limit or a motor for one joint, on a copy if it serves others too. */
function writeForJoint(rig: Rig, drive: string, joint: string, changes: ParamChanges): Rig {
  const links = analyze(rig).nodes.get(drive)?.outgoing ?? [];
  const link = links.find(({ to }) => to.id === joint);
  if (!link) return rig;
  if (links.length === 1) return writeNode(rig, drive, changes);
  const { id, rig: added } = addNode(disconnect(rig, [link.wire]), nodeById(rig, drive)!);
  const fed = wiresInto(rig, drive).map(({ from, to }) => ({ from, to: `${id}.${splitAddress(to).socket}` }));
  const wires = [...fed, { from: `${id}.${link.outputName}`, to: link.wire.to }];
  return writeNode(
    wires.reduce((wired, wire) => connect(wired, wire), added),
    id,
    changes,
  );
}

function shiftDrives(rig: Rig, placed: PlacedJoint): Rig {
  const { node: joint, limits, motors } = placed.joint;
  let shifted = rig;
  const shift = (drive: string, freedom: Freedom, positions: [name: string, value: number][]) => {
    const lost = forgotten(placed, freedom);
    const changes = positions
      .filter(([, value]) => Number.isFinite(value))
      .map(([name, value]) => [name, inFileUnits(value - lost, freedom)]);
    if (Math.abs(lost) > SAME && changes.length > 0)
      shifted = writeForJoint(shifted, drive, joint, Object.fromEntries(changes));
  };
  for (const { node, freedom, min, max } of limits) {
    shift(node, freedom, [
      [stopParam(rig, node, 'min'), min],
      [stopParam(rig, node, 'max'), max],
    ]);
  }
  for (const { node, freedom, mode, target } of motors)
    if (mode !== 'speed') shift(node, freedom, [['target', target]]);
  return shifted;
}

/** The rig that starts as this one is at `moment`. */
export function adoptPose(rig: Rig, moment: Moment): Rig {
  const { scene, frame } = moment;
  const moved = new Set(scene.bodies.flatMap((_, index) => (hasMoved(moment, index) ? index : [])));
  const changes = new Map([...moved].map((index) => [scene.bodies[index].node, poseParams(bodyPose(frame, index))]));
  const joints = scene.joints
    .map((_, index) => placeJoint(moment, index))
    .filter(({ joint }) => [joint.a, joint.b].some((body) => moved.has(body)));
  for (const placed of joints) changes.set(placed.joint.node, jointParams(moment, placed));
  return joints.reduce(shiftDrives, writeParams(rig, changes));
}
