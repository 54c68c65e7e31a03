// Getting up: from where the figure lies, through a squat, into its clip, with its lowest point on the floor.
import type { Body, World } from '../../../engine/index.ts';
import { toWorldPose, type Pose } from '../../../engine/math/pose.ts';
import { fromAxisAngle, IDENTITY, rotate, unrotate } from '../../../engine/math/quaternion.ts';
import { atan2 } from '../../../engine/math/trigonometry.ts';
import { add, cross, dot, scale, X_AXIS, Y_AXIS, Z_AXIS, ZERO, type Vec3 } from '../../../engine/math/vector.ts';
import type { Shape } from '../../../engine/shapes/shape.ts';
import { PELVIS } from '../anatomy.ts';
import { ease, mixPoints, mixTurns, posesOf, type Posture } from '../posture.ts';
import type { Puppet } from './puppet.ts';

/** How far a shape reaches against the unit vector `up`, which is in its own axes. */
function depthOf(shape: Shape, up: Vec3): number {
  if (shape.type === 'sphere') return shape.radius;
  if (shape.type === 'box') return shape.size.reduce((sum, edge, i) => sum + Math.abs(edge * up[i]) / 2, 0);
  if ('points' in shape) return shape.points.reduce((most, point) => Math.max(most, -dot(point, up)), 0);
  return shape.radius + Math.abs(shape.length * up[1]) / 2;
}

function lowestPoint(puppet: Puppet, posture: Posture): number {
  const heights = posesOf(puppet, posture).flatMap((pose, index) =>
    (puppet[index]?.parts ?? []).map(({ shape, position = ZERO, quaternion = IDENTITY }) => {
      const placed = toWorldPose(pose, { position, quaternion });
      return placed.position[1] - depthOf(shape, unrotate(placed.quaternion, Y_AXIS));
    }),
  );
  return Math.min(...heights);
}

/** Where a lying figure will stand: on the floor under its hips, facing as one who sits up or pushes up would. */
export function standingPlace(world: World, puppet: Puppet, lying: Posture, reach: number): Pose {
  const isFloor = (body: Body | null): boolean => !puppet.some((member) => member?.body === body);
  const floor = world.castRay(lying.position, [0, -1, 0], reach, isFloor)?.point[1] ?? lowestPoint(puppet, lying);
  const [left, front] = [X_AXIS, Z_AXIS].map((axis) => rotate(lying.turns[PELVIS], axis));
  const [x, , z] = add(cross(left, Y_AXIS), scale(front, Math.abs(left[1])));
  return { position: [lying.position[0], floor, lying.position[2]], quaternion: fromAxisAngle(Y_AXIS, atan2(x, z)) };
}

const mixPostures = (a: Posture, b: Posture, share: number): Posture => ({
  position: mixPoints(a.position, b.position, share),
  turns: a.turns.map((turn, i) => mixTurns(turn, b.turns[i], share)),
});

/** How much of the clip shows at a `share` of the way up. */
export const uprightness = (share: number): number => ease((share - 0.45) / 0.55);

export function rise(
  puppet: Puppet,
  [lying, squat, upright]: readonly Posture[],
  floor: number,
  share: number,
): Posture {
  // One that has only sagged straightens without the squat.
  const fallen = ease((upright.position[1] - lying.position[1]) / (upright.position[1] - squat.position[1]) || 0);
  const posture = mixPostures(mixPostures(lying, squat, fallen * ease(share / 0.6)), upright, uprightness(share));
  const sunk = floor - lowestPoint(puppet, posture);
  const lift = sunk * ease(share / 0.1) * ease((1 - share) / (sunk > 0 ? 0.05 : 0.3));
  return { ...posture, position: add(posture.position, [0, lift, 0]) };
}
