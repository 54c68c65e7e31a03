// Plays a rig with recorded input, with no window.
import type { Rig } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { Simulation } from '../simulation/simulation.ts';
import { perform } from './perform.ts';
import type { Recording } from './recording.ts';

/** In seconds: far less than any step, and far more than the rounding of a time. */
export const INSTANT = 1e-7;

/** Steps a simulation from its start, and does each recorded action when its time comes. */
export class Playback {
  /** A warning for each cause for which an action was left out. */
  readonly problems: Problem[] = [];
  private readonly causes = new Set<string>();
  private next = 0;

  constructor(
    readonly simulation: Simulation,
    private readonly recording: Recording | undefined,
  ) {}

  step(): void {
    const { simulation } = this;
    const { actions = [], rate = 1 } = this.recording ?? {};
    for (; this.next < actions.length && actions[this.next].step / rate < simulation.time + INSTANT; this.next++) {
      const { type, step } = actions[this.next];
      const cause = perform(simulation, actions[this.next]);
      if (cause === undefined || this.causes.has(cause)) continue;
      this.causes.add(cause);
      const message = `The recorded ${type} at step ${step} is left out. ${cause}`;
      this.problems.push({ severity: 'warning', message });
    }
    simulation.step();
  }
}

/** Yields at the start and after each step, until `seconds` have passed. The input is the rig's own, if it has any. */
export function* playRig(rig: Rig, seconds: number): Generator<Playback> {
  const playback = new Playback(new Simulation(rig), rig.recording);
  const steps = Math.ceil(seconds * playback.simulation.rate - 1e-6);
  for (let step = 0; step <= steps; step++) {
    if (step > 0) playback.step();
    yield playback;
  }
}
