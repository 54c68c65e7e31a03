/** The least of 1, 2 and 5 times a power of ten that is no less than `value`. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return ([1, 2, 5].find((step) => step * power >= value * (1 - 1e-9)) ?? 10) * power;
}

/** In seconds of the run: how long a peak is remembered. */
const HALF_LIFE = 1.5;

/** What an arrow of the standard length stands for. It is a round number that grows at once, and shrinks only slowly. */
export class ArrowScale {
  private peak = 0;
  private time = 0;
  private value = 0;

  /** `least` keeps rounding noise from being drawn large. */
  constructor(private readonly least: number) {}

  /** The longest arrow is at most twice the standard length. */
  fit(largest: number, time: number): number {
    const elapsed = time - this.time;
    const hasJumped = elapsed < -0.05 || elapsed > 1;
    this.peak = Math.max(largest, hasJumped ? 0 : this.peak * 0.5 ** (Math.max(0, elapsed) / HALF_LIFE));
    this.time = time;
    const wanted = roundUp(Math.max(this.least, this.peak / 2));
    if (hasJumped || wanted > this.value || wanted < this.value / 3) this.value = wanted;
    return this.value;
  }
}
