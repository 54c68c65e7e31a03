import { blendBack } from '../../nodes/scene/blend.ts';
import type { Frame } from '../../nodes/scene/frame.ts';
import type { Moment } from '../../nodes/scene/moment.ts';
import type { Simulation } from '../../nodes/simulation/simulation.ts';

/** Sixty deltas of 1/60 s must make sixty steps, however their sum is rounded. */
const ROUNDING = 1e-6;

/** Turns a game's uneven frames into even steps. What is shown lags the run by less than one step. */
export class FixedSteps {
  /** Seconds that have passed, and that no step has covered yet. */
  private owed = 0;
  private shown?: Frame;
  /** From just before the last step, and the time that the step led to. */
  private earlier?: { readonly frame: Frame; readonly until: number };

  constructor(private readonly simulation: Simulation) {}

  /** How far back from the last step, towards the one before it, the picture is. */
  get lag(): number {
    // The game may have stepped, restarted or restored the simulation itself.
    const isLastStep = Math.abs((this.earlier?.until ?? -1) - this.simulation.time) * this.simulation.rate < ROUNDING;
    return isLastStep ? Math.min(1, Math.max(0, 1 - this.owed * this.simulation.rate)) : 0;
  }

  advance(seconds: number, step: () => void): void {
    const { simulation } = this;
    const isDue = (): boolean => this.owed * simulation.rate > 1 - ROUNDING;
    for (this.owed += seconds; isDue(); step()) {
      this.owed -= 1 / simulation.rate;
      if (isDue()) continue;
      this.earlier = { frame: simulation.frame(this.earlier?.frame), until: simulation.time + 1 / simulation.rate };
    }
  }

  moment(): Moment {
    const frame = (this.shown = this.simulation.frame(this.shown));
    if (this.lag > 0) blendBack(frame, this.earlier!.frame, this.lag);
    return { scene: this.simulation.scene(), frame };
  }

  /** Forgets the steps that are due, and the one before. */
  reset(): void {
    this.owed = 0;
    this.earlier = undefined;
  }
}
