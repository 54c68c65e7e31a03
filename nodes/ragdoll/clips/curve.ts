import { cos, TAU } from '../../../engine/math/trigonometry.ts';

/** A value over one cycle, as a function of the phase from 0 to 1. */
export type Curve = (phase: number) => number;

/**
 * A smooth curve through keys given as phase, value, phase, value…, from phase 0 to phase 1. It never overshoots a key,
 * so two equal keys hold still between them, as a planted foot must.
 */
export function keys(...list: number[]): Curve {
  const [phases, values] = [0, 1].map((parity) => list.filter((_, i) => i % 2 === parity));
  const slopes = phases.slice(1).map((phase, i) => (values[i + 1] - values[i]) / (phase - phases[i]));
  const tangents = phases.map((_, i) => {
    const [before, after] = [slopes.at(i - 1)!, slopes[i % slopes.length]];
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  });
  return (phase) => {
    let i = 0;
    while (i < slopes.length - 1 && phase > phases[i + 1]) i++;
    const span = phases[i + 1] - phases[i];
    const t = (phase - phases[i]) / span;
    const bend = (1 - t) * (tangents[i] - slopes[i]) - t * (tangents[i + 1] - slopes[i]);
    return values[i] + span * t * (slopes[i] + (1 - t) * bend);
  };
}

/** Rises to `high` at phase `peak`, and falls to `low`, `times` times in a cycle. */
export function wave(low: number, high: number, peak: number, times = 1): Curve {
  return (phase) => (high + low + (high - low) * cos(TAU * times * (phase - peak))) / 2;
}

export const steady =
  (value: number): Curve =>
  () =>
    value;
