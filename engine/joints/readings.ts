// What a joint's laws say about it, whatever its kind.
import { VELOCITY } from '../bodies/store.ts';
import { LINEAR_A, LINEAR_B, START } from './measuring/axes.ts';
import type { Freedom } from './definition.ts';
import type { Joint } from './joint.ts';
import { LOCK, overstep, SERVO, SPRING, STOP, type Law } from './law.ts';

/** J · v for one of the joint's axes. */
export function rateOf({ axes, ends }: Joint, axis: number, data: Float64Array): number {
  let rate = 0;
  for (let i = 0; i < 6; i++) {
    rate +=
      axes[axis + LINEAR_A + i] * data[ends[0] + VELOCITY + i] +
      axes[axis + LINEAR_B + i] * data[ends[1] + VELOCITY + i];
  }
  return rate;
}

export function effortOn(laws: readonly Law[], freedom: Freedom): number {
  const own = laws.filter((law) => law.freedom === freedom);
  // A motor with no cap that leans on its own stop has no definite force. What the two do together is definite.
  const leans = own.some((law) => law.role === 'motor' && law.cap === Infinity && isSaturated(law));
  return own.reduce(
    (sum, law) => (law.role === 'motor' || (leans && law.role === 'limit') ? sum + law.meanForce : sum),
    0,
  );
}

export function gapOf(laws: readonly Law[], metresPerRadian: number): number {
  let squares = 0;
  for (const law of laws) {
    const value = law.axes[law.axis + START];
    let error = 0;
    if (law.kind === LOCK) error = value - law.target;
    else if ((law.kind === STOP || law.reel) && !law.isSoft) error = overstep(law, value);
    if (law.angular) error *= metresPerRadian;
    squares += error * error;
  }
  return Math.sqrt(squares);
}

const isSaturated = (law: Law): boolean => law.allowed > 0 && Math.abs(law.force) >= 0.999 * law.allowed;

/** In m/s or rad/s. */
const CRAWL = 0.005;

export function isStalled(law: Law): boolean {
  if (law.role !== 'motor' || !isSaturated(law)) return false;
  const forwards = Math.sign(law.force);
  const gaining = forwards * law.rate > 1e-5 && forwards * (law.rate - law.earlierRate) > 1e-6;
  return forwards * law.rate < CRAWL && !gaining;
}

/** Whether a motor loses to its load. One that has reached a stop of its own, or that brakes with success, does not. */
export function isOverloaded(joint: Joint): boolean {
  if (!joint.stalled) return false;
  const laws = joint.laws.list;
  return laws.some((law) => {
    if (!isStalled(law)) return false;
    const forwards = Math.sign(law.force);
    const brakes = forwards * law.rate < -CRAWL && forwards * (law.rate - law.earlierRate) > 1e-6;
    const stops = laws.filter(({ role, freedom }) => role === 'limit' && freedom === law.freedom);
    return !brakes && !stops.some(({ meanForce }) => forwards * meanForce < 0);
  });
}

export function isAtStop(law: Law): boolean {
  if (law.role !== 'limit') return false;
  const value = law.axes[law.axis + START];
  return law.meanForce !== 0 || Math.min(value - law.low, law.high - value) < 1e-5;
}

/** Whether a motor is moving its joint, however slowly. */
export function isDriving(law: Law): boolean {
  if (law.role !== 'motor') return false;
  const wanted = law.kind === SPRING ? law.speed : law.wanted;
  if (Math.abs(wanted) <= (law.kind === SERVO ? 1e-6 : 0)) return false;
  if (law.kind !== SPRING && !isSaturated(law)) return true;
  // A feeble motor on a great inertia takes a while to reach any speed, but gains some in every step.
  return Math.abs(law.rate) > 1e-5 || (wanted * law.rate > 0 && Math.abs(law.rate) > Math.abs(law.earlierRate) + 1e-9);
}
