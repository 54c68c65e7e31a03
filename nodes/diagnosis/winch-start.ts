// A winch is up to speed within a step, so its rope bears the load's weight and its whole gain of momentum at once.
import type { Joint } from '../../engine/index.ts';
import type { Inquiry } from './inquiry.ts';

const START_SECONDS = 0.1;

/** The pull that starting takes, if that snaps the rope on a winch of `maxForce` though it would bear what follows. */
export function snappingStart(inquiry: Inquiry, rope: Joint, threshold: number, maxForce: number): number | undefined {
  const capAt = (cap: number): void =>
    rope.configure({ motors: rope.settings.motors.map((motor) => ({ ...motor, maxForce: cap })) });
  inquiry.runFor(START_SECONDS, () => capAt(maxForce));
  if (!rope.broken) return undefined;
  const unbreakable = (): void => {
    capAt(Infinity);
    rope.configure({ breakages: [] });
  };
  const pulls = Array.from(inquiry.trial(START_SECONDS, unbreakable), () => rope.force);
  const peak = Math.max(...pulls);
  return peak > threshold && rope.force < threshold ? peak : undefined;
}
