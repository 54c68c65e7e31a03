// Whether a motor has lost to its load, or has only brought it to a stop.
import type { Body, Joint } from '../../engine/index.ts';
import type { Law } from '../../engine/joints/law.ts';
import { ANGULAR_A, ANGULAR_B, LINEAR_A, LINEAR_B } from '../../engine/joints/measuring/axes.ts';
import { isOverloaded, isStalled } from '../../engine/joints/readings.ts';
import { toWorldPoint } from '../../engine/math/pose.ts';
import { cross, dot, subtract, type Vec3 } from '../../engine/math/vector.ts';
import { isDynamic } from '../../engine/mobility/tree.ts';

/** In seconds. A tyre defeats its motor for less than this as a vehicle brakes or turns in, which is no stall. */
export const SHORTEST_STALL = 0.75;

/** The force on `body`, and the torque about its centre of mass. */
function wrenchOn(body: Body, joint: Joint, { axes, axis, meanForce }: Law): [Vec3, Vec3] {
  const part = (at: number): Vec3 => [meanForce * axes[at], meanForce * axes[at + 1], meanForce * axes[at + 2]];
  const [linear, angular] = joint.b === body ? [LINEAR_B, ANGULAR_B] : [LINEAR_A, ANGULAR_A];
  return [part(axis + linear), part(axis + angular)];
}

/** Whether a stop of `guide` pushes `body` against the way that the wrench would move it. */
function resists(guide: Joint, body: Body, [force, torque]: [Vec3, Vec3]): boolean {
  return guide.laws.list.some((law) => {
    if (law.role !== 'limit' || law.meanForce === 0) return false;
    const [push, twist] = wrenchOn(body, guide, law);
    if (!law.angular) return dot(force, push) < 0;
    const { position } = guide.b === body ? guide.localFrameB : guide.localFrameA;
    const arm = subtract(body.centerOfMass, toWorldPoint(body, position));
    return dot(torque, twist) + dot(cross(arm, force), twist) < 0;
  });
}

/** As a winch has, whose gate is at the top of its slider. A stop that only holds a further load on the body is none. */
function hasArrived(joint: Joint, motor: Law): boolean {
  return [joint.a, joint.b].filter(isDynamic).some((body) => {
    const beyond = ({ a, b }: Joint): Body | null => (a === body ? b : a);
    const guides = body.joints.filter(
      (other) => other !== joint && other.active && (!isDynamic(beyond(other)) || beyond(other) === beyond(joint)),
    );
    return guides.some((guide) => resists(guide, body, wrenchOn(body, joint, motor)));
  });
}

export const isDefeated = (joint: Joint): boolean =>
  isOverloaded(joint) && !joint.laws.list.filter(isStalled).every((motor) => hasArrived(joint, motor));
