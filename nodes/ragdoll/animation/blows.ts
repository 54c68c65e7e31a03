// A kinematic body throws back whatever hits it, and feels nothing. So a blow is seen one step before it lands: the
// figure goes limp first, and the solver then shares the momentum between the two.
import { groupsMeet } from '../../../engine/bodies/definition.ts';
import type { Body, World } from '../../../engine/index.ts';
import { toWorldPose } from '../../../engine/math/pose.ts';
import { IDENTITY } from '../../../engine/math/quaternion.ts';
import { length, scale, subtract, ZERO } from '../../../engine/math/vector.ts';
import { PELVIS } from '../anatomy.ts';
import { has, poseOfBody, type Puppet, type SegmentSet } from './puppet.ts';

/** Bodies are watched as far off as one at this speed, in m/s, comes in a step. */
const FASTEST = 120;
/** In steps. A body that falls or swings comes a little sooner than its velocity says. */
const FORESIGHT = 1.5;

/** Whether a dynamic body is about to meet one of `targets` with a momentum, relative to it, above `least`. */
export function foreseeBlow(world: World, puppet: Puppet, targets: SegmentSet, least: number, reach: number): boolean {
  const seconds = FORESIGHT / world.settings.rate;
  const isOwn = (body: Body): boolean => puppet.some((member) => member?.body === body);
  const position = puppet[PELVIS]!.body.position;
  const near = world.overlapping({ shape: { type: 'sphere', radius: reach + FASTEST * seconds }, position });
  return near.some(
    (other) =>
      other.settings.motion === 'dynamic' &&
      !isOwn(other) &&
      puppet.some((member, index) => {
        if (!member || !has(targets, index)) return false;
        const { body, parts } = member;
        if (!groupsMeet(body.settings, other.settings)) return false;
        const closing = subtract(body.velocity, other.velocity);
        const speed = length(closing);
        if (other.mass * speed <= least) return false;
        return parts.some(({ shape, position = ZERO, quaternion = IDENTITY }) => {
          const part = { shape, ...toWorldPose(poseOfBody(body), { position, quaternion }) };
          return world.castShape(part, scale(closing, 1 / speed), speed * seconds, (hit) => hit === other) !== null;
        });
      }),
  );
}
