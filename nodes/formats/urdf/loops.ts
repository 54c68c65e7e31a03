// Assembles closed loops, which a file leaves open when every joint is at zero.
import { ORIGIN_POSE, toWorldPoint, toWorldPose, type Pose } from '../../../engine/math/pose.ts';
import { rotate } from '../../../engine/math/quaternion.ts';
import {
  add,
  cross,
  dot,
  length,
  scale,
  subtract,
  X_AXIS,
  Y_AXIS,
  Z_AXIS,
  type Vec3,
} from '../../../engine/math/vector.ts';
import { Refusal } from '../../file/limits.ts';
import type { Losses } from '../losses.ts';
import { childPose, type Leaders, type Positions } from './posture.ts';
import { hasOneFreedom, turnsOnAxis, withinLimits, type Joint, type LoopJoint } from './robot.ts';
import type { Tree } from './tree.ts';

const MOST_LOOPS = 100;
/** Joints visited, over all loops. It keeps the time of a large file linear. */
const MOST_WORK = 500_000;
const MOST_STEPS = 200;
/** In metres. */
const CLOSED = 1e-9;
/** In radians. A chain that lies straight has no way to shorten until it is bent. */
const BEND = 0.5;

/** The joints from the links' last common ancestor down to each end of the loop. */
type Sides = readonly [readonly Joint[], readonly Joint[]];

function sidesOf(loop: LoopJoint, { jointAbove }: Tree): Sides {
  const [first, second] = [loop.parent, loop.child].map((name) => {
    const path: Joint[] = [];
    for (let joint = jointAbove.get(name); joint; joint = jointAbove.get(joint.parent)) path.push(joint);
    return path.reverse();
  });
  let shared = 0;
  while (shared < first.length && first[shared] === second[shared]) shared++;
  return [first.slice(shared), second.slice(shared)];
}

/** The gap between the ends, and how it changes with each joint. */
function measure(loop: LoopJoint, sides: Sides, positions: Positions) {
  const rates = new Map<Joint, Vec3>();
  const [first, second] = [loop.origin, loop.inChild].map((end, side) => {
    let pose: Pose = ORIGIN_POSE;
    const frames = sides[side].map((joint) => (pose = childPose(pose, joint, positions)));
    const tip = toWorldPoint(pose, end.position);
    sides[side].forEach((joint, i) => {
      const axis = scale(rotate(frames[i].quaternion, joint.axis), side === 0 ? 1 : -1);
      rates.set(joint, turnsOnAxis(joint) ? cross(axis, subtract(tip, frames[i].position)) : axis);
    });
    return toWorldPose(pose, end);
  });
  const gap = subtract(first.position, second.position);
  const along = rotate(first.quaternion, loop.axis);
  return { gap: loop.type === 'prismatic' ? subtract(gap, scale(along, dot(gap, along))) : gap, rates };
}

/** Damped least squares: Δq = −Jᵀ (J Jᵀ + |gap|² I)⁻¹ gap. The 3 × 3 system is solved by Cramer's rule. */
function stepTowardsClosed(gap: Vec3, rates: readonly Vec3[]): number[] {
  const damping = dot(gap, gap) + 1e-12 * rates.reduce((sum, rate) => sum + dot(rate, rate), 0);
  const [a, b, c] = [X_AXIS, Y_AXIS, Z_AXIS].map((axis, i) =>
    rates.reduce((row, rate) => add(row, scale(rate, rate[i])), scale(axis, damping)),
  );
  const [bc, ca, ab] = [cross(b, c), cross(c, a), cross(a, b)];
  const pull = scale([dot(gap, bc), dot(gap, ca), dot(gap, ab)], 1 / dot(a, bc));
  return rates.map((rate) => -dot(rate, pull)).map((step) => (Math.abs(step) < 1e6 ? step : 0));
}

/** Changes `positions` to close the loops. Returns the joints that a loop moves, and that so need no motor. */
export function closeLoops(
  loops: readonly LoopJoint[],
  tree: Tree,
  leaders: Leaders,
  positions: Map<Joint, number>,
  losses: Losses,
): Set<Joint> {
  if (loops.length > MOST_LOOPS) throw new Refusal(`It has more than ${MOST_LOOPS} loop joints.`);
  const geared = new Set([...leaders].flat());
  const [passive, settled] = [new Set<Joint>(), new Set<Joint>()];
  let work = 0;
  for (const loop of loops) {
    const sides = sidesOf(loop, tree);
    const members = sides.flat();
    const movers = members.filter((joint) => hasOneFreedom(joint) && !geared.has(joint) && !settled.has(joint));
    const move = (joint: Joint, by: number) => positions.set(joint, withinLimits(joint, positions.get(joint)! + by));
    if (loop.type !== 'planar' && loop.type !== 'floating' && length(measure(loop, sides, positions).gap) > 1e-6) {
      losses.add('Its loop is open with every joint at zero, so the joints start where they close it.', loop.name);
      for (const joint of movers.filter(turnsOnAxis)) move(joint, BEND);
      for (let step = 0; step < MOST_STEPS && (work += members.length) < MOST_WORK; step++) {
        const { gap, rates } = measure(loop, sides, positions);
        if (length(gap) < CLOSED) break;
        const steps = stepTowardsClosed(
          gap,
          movers.map((joint) => rates.get(joint)!),
        );
        movers.forEach((joint, i) => move(joint, steps[i]));
      }
    }
    // Motors on all the joints of a loop would fight, so it keeps one: the first that states an effort, if any does.
    const candidates = members.filter((joint) => joint.type !== 'fixed' && !passive.has(joint) && !leaders.has(joint));
    const driver = candidates.find(({ effort }) => effort !== undefined) ?? candidates.find(hasOneFreedom);
    for (const joint of members) settled.add(joint);
    for (const joint of candidates) if (joint !== driver) passive.add(joint);
  }
  for (const { name } of passive) losses.add('It moves with its loop, so it has no knob.', name);
  return passive;
}
