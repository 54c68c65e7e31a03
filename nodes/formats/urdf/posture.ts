// Where the joints stand at the start, and where that puts the links.
import { ORIGIN_POSE, toWorldPose, type Pose } from '../../../engine/math/pose.ts';
import { fromAxisAngle, IDENTITY } from '../../../engine/math/quaternion.ts';
import { TAU } from '../../../engine/math/trigonometry.ts';
import { scale, ZERO } from '../../../engine/math/vector.ts';
import { quote } from '../../values/names.ts';
import type { Losses } from '../losses.ts';
import { hasOneFreedom, turnsOnAxis, withinLimits, type Joint } from './robot.ts';
import type { Tree } from './tree.ts';

/** Those that are left out are at zero. */
export type Positions = ReadonlyMap<Joint, number>;

/** The joint that each mimic joint follows. A leader comes before its followers. */
export type Leaders = ReadonlyMap<Joint, Joint>;

const FARTHEST = 1e6;
/** In radians. */
const HAIR = 1e-6;

/** The child's frame in the joint's. */
const motionOf = (joint: Joint, position = 0): Pose =>
  turnsOnAxis(joint)
    ? { position: ZERO, quaternion: fromAxisAngle(joint.axis, position) }
    : { position: scale(joint.axis, position), quaternion: IDENTITY };

export const childPose = (parent: Pose, joint: Joint, positions: Positions): Pose =>
  toWorldPose(toWorldPose(parent, joint.origin), motionOf(joint, positions.get(joint)));

/** By the name of the link. */
export function placeLinks(tree: Tree, positions: Positions, base = ORIGIN_POSE): Map<string, Pose> {
  const poses = new Map([[tree.root.name, base]]);
  for (const joint of tree.joints) poses.set(joint.child, childPose(poses.get(joint.parent)!, joint, positions));
  return poses;
}

export function leadersOf({ joints }: Tree, losses: Losses): Leaders {
  const movers = joints.filter(hasOneFreedom);
  const followers = new Map<string, Joint[]>(movers.map(({ name }) => [name, []]));
  const ordered: Joint[] = [];
  for (const joint of movers) ((joint.mimic && followers.get(joint.mimic.joint)) ?? ordered).push(joint);
  const leaders = new Map<Joint, Joint>();
  for (const leader of ordered) {
    for (const follower of followers.get(leader.name)!) {
      leaders.set(follower, leader);
      ordered.push(follower);
    }
  }
  for (const joint of joints) {
    if (!joint.mimic || leaders.has(joint) || joint.type === 'fixed') continue;
    const cause = !hasOneFreedom(joint)
      ? `A ${joint.type} joint cannot mimic another`
      : followers.has(joint.mimic.joint)
        ? 'The joints that it mimics go round in a ring'
        : `It mimics ${quote(joint.mimic.joint)}, which is no joint that turns or slides`;
    losses.add(`${cause}, so it moves by itself.`, joint.name);
  }
  return leaders;
}

/** Half a turn reads as either +180° or −180°, so a hinge that would start there starts just inside its stop. */
function nearestZero(joint: Joint): number {
  const position = withinLimits(joint, 0);
  const isHalfTurn = turnsOnAxis(joint) && Math.abs((Math.abs(position) % TAU) - Math.PI) < HAIR;
  return isHalfTurn ? withinLimits(joint, position + 2 * HAIR * Math.sign(position)) : position;
}

/** Each joint is as near zero as its limits allow, unless it follows another. */
export function startPositions({ joints }: Tree, leaders: Leaders, losses: Losses): Map<Joint, number> {
  const positions = new Map(joints.map((joint) => [joint, nearestZero(joint)]));
  for (const [joint, position] of positions) {
    if (position !== 0 && !leaders.has(joint))
      losses.add('Zero is outside its limits, so it starts at a stop.', joint.name);
  }
  for (const [follower, leader] of leaders) {
    const { multiplier, offset } = follower.mimic!;
    positions.set(follower, Math.max(-FARTHEST, Math.min(FARTHEST, multiplier * positions.get(leader)! + offset)));
  }
  return positions;
}
