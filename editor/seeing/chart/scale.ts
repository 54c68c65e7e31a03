// The range of a chart's vertical axis, and the words on its axes.
import { formatSetting, inWords } from '../../fields/format.ts';

export type Range = [low: number, high: number];

/** A threshold that is farther from the values than this many times their size would flatten them, so it is left out. */
const REACH = 4;

export function valueRange(columns: readonly (readonly (number | null)[])[], thresholds: readonly number[]): Range {
  let [low, high] = [Infinity, -Infinity];
  for (const column of columns) {
    for (const value of column) {
      if (value === null) continue;
      if (value < low) low = value;
      if (value > high) high = value;
    }
  }
  if (low > high) low = high = 0;
  const size = Math.max(-low, high);
  const near = thresholds.filter((value) => size < 1e-6 || Math.max(value - high, low - value) <= REACH * size);
  [low, high] = [Math.min(low, ...near), Math.max(high, ...near)];
  // A steady value is drawn as steady, and its rounding noise is not blown up to fill the chart.
  const largest = Math.max(-low, high);
  const span = Math.max(high - low, largest < 1e-9 ? 1 : 0.02 * largest, 1e-4);
  const margin = 0.56 * span - (high - low) / 2;
  return [low - margin, high + margin];
}

/** `size` is that of the largest value beside it, so that short lengths are all in millimetres. */
export function spell(value: number, unit: string, size = Math.abs(value)): string {
  if (Math.abs(value) <= 1e-9 * size) return '0';
  return inWords(unit === 'm' && size < 0.2 ? formatSetting(1000 * value, 'mm') : formatSetting(value, unit));
}
