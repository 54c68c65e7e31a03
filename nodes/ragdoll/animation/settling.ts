// With damping alone, a nearly balanced elbow takes many seconds to topple. A figure that has lain almost still for a
// while therefore gets a little dry friction in its joints, which it loses as soon as it is stirred.
import { length } from '../../../engine/math/vector.ts';
import { SEGMENTS, TORQUE_SHARES } from '../anatomy.ts';
import type { Puppet } from './puppet.ts';

/** In m/s, and in seconds. */
const ALMOST_STILL = 0.25;
const SETTLES_AFTER = 1.5;
/** A hip's friction in N·m, for each kilogram of the figure and metre of its legs: under 1% of its strength. */
const STICTION = 0.025;

export const isAlmostStill = (puppet: Puppet): boolean =>
  puppet.every((member) => !member || length(member.body.velocity) < ALMOST_STILL);

/** `size` is the mass times the length of the legs. A joint with friction of its own keeps that. */
export function settle(puppet: Puppet, stillSeconds: number, size: number): void {
  puppet.forEach((member, index) => {
    if (!member?.joint) return;
    const stiction = STICTION * size * TORQUE_SHARES[SEGMENTS[index].joint!.kind];
    const [from, to] = stillSeconds > SETTLES_AFTER ? [0, stiction] : [stiction, 0];
    if (member.joint.settings.friction === from) member.joint.configure({ friction: to });
  });
}
