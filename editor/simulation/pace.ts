import type { Report } from './protocol.ts';

export interface Pace {
  /** What a step takes, in milliseconds. */
  readonly stepTime: number;
  /** Set when the rig is too heavy for the chosen speed: the speed that it reaches. */
  readonly slowedTo?: number;
}

const WINDOW_SECONDS = 0.6;

/** Averages how the run keeps up, over windows long enough for the figures to be read. */
export class PaceMeter {
  private sums = { elapsed: 0, asked: 0, passed: 0, steps: 0, milliseconds: 0 };
  private slowWindows = 0;

  /** `asked` seconds of the rig were to pass in `elapsed` real ones. Returns the pace at the end of each window. */
  note(elapsed: number, asked: number, { seconds, steps, milliseconds }: Report): Pace | undefined {
    const { sums } = this;
    sums.elapsed += elapsed;
    sums.asked += asked;
    sums.passed += seconds;
    sums.steps += steps;
    if (steps > 0) sums.milliseconds += milliseconds;
    if (sums.elapsed < WINDOW_SECONDS || sums.steps === 0) return undefined;
    this.sums = new PaceMeter().sums;
    // One slow window is a hiccup, such as the first steps after loading, or a return to a hidden tab.
    this.slowWindows = sums.passed < 0.85 * sums.asked ? this.slowWindows + 1 : 0;
    const isSlow = this.slowWindows > 1;
    return { stepTime: sums.milliseconds / sums.steps, slowedTo: isSlow ? sums.passed / sums.elapsed : undefined };
  }
}
