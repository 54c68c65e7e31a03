// Makes the joint nodes, with their limits, gears and controls.
import { toWorldPose, type Pose } from '../../../../engine/math/pose.ts';
import { fromAxisAndNormal, multiply, rotate, unrotate } from '../../../../engine/math/quaternion.ts';
import { TAU } from '../../../../engine/math/trigonometry.ts';
import { X_AXIS, Y_AXIS } from '../../../../engine/math/vector.ts';
import { frameParams, type RigDraft } from '../../draft.ts';
import type { Losses } from '../../losses.ts';
import type { Leaders, Positions } from '../posture.ts';
import { hasOneFreedom, turnsOnAxis, withinLimits, type Joint, type LoopJoint } from '../robot.ts';
import type { Tree } from '../tree.ts';
import type { Cluster } from './clusters.ts';
import { Controls, isWheel, unitOf, type Travel } from './controls.ts';

const NODE_TYPES = {
  fixed: 'weld',
  revolute: 'hinge',
  continuous: 'hinge',
  prismatic: 'slider',
  planar: 'planar',
  spherical: 'ball',
};

interface Site {
  readonly draft: RigDraft;
  readonly losses: Losses;
  readonly tree: Tree;
  readonly loops: readonly LoopJoint[];
  readonly leaders: Leaders;
  readonly positions: Positions;
  /** Those that get no motor. */
  readonly passive: ReadonlySet<Joint>;
  /** Of each link, in the rig. */
  readonly poses: ReadonlyMap<string, Pose>;
  readonly ownerOf: ReadonlyMap<string, string | undefined>;
  readonly size: number;
}

/** Turns both frames so that x is the axis. The normal is left automatic, except where a knob is named after it. */
function framesOf(joint: Joint, inParent: Pose, inChild: Pose) {
  const axis = joint.type === 'spherical' ? X_AXIS : joint.axis;
  const automatic = rotate(fromAxisAndNormal(rotate(inParent.quaternion, axis)), Y_AXIS);
  const normal = hasOneFreedom(joint) ? unrotate(inParent.quaternion, automatic) : Y_AXIS;
  const turn = fromAxisAndNormal(axis, normal);
  const [a, b] = [inParent, inChild].map((frame) => ({ ...frame, quaternion: multiply(frame.quaternion, turn) }));
  return frameParams(a, b);
}

/** Whether a follower's stops leave room to move, from where it starts, with its leader. */
function hasRoom(follower: Joint, leader: Joint, start: number): boolean {
  const { multiplier, offset } = follower.mimic!;
  const [one, other] = [leader.lower, leader.upper].map((end) => withinLimits(follower, multiplier * end + offset));
  return Math.abs(withinLimits(follower, start) - start) < 1e-9 && (one !== other || leader.lower === leader.upper);
}

export function addJoints(clusters: readonly Cluster[], site: Site): void {
  const { draft, losses, leaders, positions, poses, ownerOf } = site;
  const controls = new Controls(draft, site.size);
  const ids = new Map<Joint, string>();

  /** A hinge starts within half a turn of zero, so the whole turns of its start are taken off all its angles. */
  const turnsOf = (joint: Joint): number =>
    turnsOnAxis(joint) ? TAU * Math.round((positions.get(joint) ?? 0) / TAU) : 0;

  function travelOf(joint: Joint): Travel {
    const inRig = (position: number): number => (position - turnsOf(joint)) / unitOf(joint);
    return { start: inRig(positions.get(joint) ?? 0), min: inRig(joint.lower), max: inRig(joint.upper) };
  }

  function addJoint(joint: Joint, inChild: Pose): string | undefined {
    const { type, name, parent, child, origin, damping, friction } = joint;
    if (type === 'floating') return undefined;
    const frames = framesOf(joint, toWorldPose(poses.get(parent)!, origin), inChild);
    const params = { ...frames, ...(type !== 'fixed' && { damping, friction }) };
    // A joint may have the name of a link.
    const wanted = site.tree.links.has(name) ? `${name}-joint` : name;
    const id = draft.addJoint(NODE_TYPES[type], wanted, ownerOf.get(parent), ownerOf.get(child), params);
    ids.set(joint, id);
    if (turnsOf(joint) !== 0) losses.add('It starts beyond half a turn, so its angles are less by whole turns.', name);

    const [min, max] = [travelOf(joint).min, travelOf(joint).max].map((end) =>
      Number.isFinite(end) ? end : undefined,
    );
    const leader = leaders.get(joint);
    if (min === undefined && max === undefined) return id;
    if (!leader || hasRoom(joint, leader, positions.get(joint)!)) draft.addDrive('limit', id, { min, max });
    else losses.add('Its limits would jam the joint that it mimics, so they are left out.', name);
    return id;
  }

  for (const cluster of clusters) {
    const { joint } = cluster;
    const id = joint && addJoint(joint, poses.get(joint.child)!);
    if (!joint || !id || leaders.has(joint) || site.passive.has(joint) || joint.lower === joint.upper) continue;
    const isLast = cluster.members.every(({ link }) =>
      site.tree.jointsBelow.get(link.name)!.every(({ type }) => type === 'fixed'),
    );
    if (isLast && isWheel(cluster)) controls.addThrottle(joint, id);
    else controls.addServos(joint, id, travelOf(joint));
  }
  for (const loop of site.loops) {
    if (ownerOf.get(loop.parent) !== ownerOf.get(loop.child))
      addJoint(loop, toWorldPose(poses.get(loop.child)!, loop.inChild));
    else losses.add('A joint between a body and itself is left out.', loop.name);
  }
  for (const [follower, leader] of leaders) {
    const { multiplier, offset } = follower.mimic!;
    const gear = draft.add('gear', `${ids.get(follower)}-mimic`, {
      ratio: (multiplier * unitOf(leader)) / unitOf(follower),
      offset: (offset + multiplier * turnsOf(leader) - turnsOf(follower)) / unitOf(follower),
    });
    draft.wire(`${ids.get(leader)}.joint`, `${gear}.a`);
    draft.wire(`${ids.get(follower)}.joint`, `${gear}.b`);
  }
}
