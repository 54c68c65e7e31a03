// Numbers as they are shown: short, with their units, and never NaN.

import type { Reading } from '../state/live.ts';

export interface Shown {
  readonly text: string;
  readonly unit: string;
}

const NOTHING: Shown = { text: '–', unit: '' };
const LARGE = [
  [1e9, 'G'],
  [1e6, 'M'],
  [1e3, 'k'],
] as const;

export function withPrefix(size: number, unit: string): [scale: number, unit: string] {
  const large = /^[NJW]/.test(unit) ? LARGE.find(([scale]) => size >= scale * 0.9995) : undefined;
  return large ? [large[0], large[1] + unit] : [1, unit];
}

const withMinusSign = (text: string) => text.replace(/^-(?=[0.]*$)/, '').replace('-', '−');
const scientific = (value: number) => value.toExponential(3).replace(/\.?0*e\+?/, 'e');

/** A value that was set: as few digits as it needs, up to `digits`. */
export function formatSetting(value: number, unit = '', digits = 5): Shown {
  if (!Number.isFinite(value)) return NOTHING;
  const [scale, shownUnit] = withPrefix(Math.abs(value), unit);
  const scaled = value / scale;
  const size = Math.abs(scaled);
  if (size !== 0 && (size < 1e-4 || size >= 1e7)) return { text: withMinusSign(scientific(scaled)), unit: shownUnit };
  const rounded = size < 1 ? scaled.toPrecision(digits - 1) : scaled.toFixed(decimalsFor(size, digits));
  return { text: withMinusSign(String(Number(rounded))), unit: shownUnit };
}

/** One part of a vector that was set. Rounding dust reads as zero. */
export const formatPart = (value: number, digits: number): Shown =>
  formatSetting(Math.abs(value) < 1e-9 ? 0 : value, '', digits);

function decimalsFor(size: number, digits: number): number {
  return Math.max(0, digits - String(Math.floor(size)).length);
}

/** Keeps its trailing zeros, so that a changing value does not jitter in width. */
function steady(value: number, unit: string): string {
  const size = Math.abs(value);
  if (size >= 1e7) return withMinusSign(scientific(value));
  const decimals = unit.startsWith('°')
    ? Number(size < 1000)
    : decimalsFor(size * 1.0005, size < 1 && unit === 'm' ? 4 : 3);
  return withMinusSign(value.toFixed(decimals));
}

/** A live value. */
export function formatReading(value: Reading | null | undefined, unit = ''): Shown {
  if (value === undefined || value === null) return NOTHING;
  if (typeof value === 'boolean') return { text: value ? 'yes' : 'no', unit: '' };
  if (typeof value === 'string') return { text: value, unit: '' };
  const components = typeof value === 'number' ? [value] : value;
  if (!components.every(Number.isFinite)) return NOTHING;
  const size = Math.max(...components.map(Math.abs));
  const isTinyLength = unit === 'm' && typeof value === 'number' && size < 0.01;
  const [scale, shownUnit] = isTinyLength ? [1e-3, 'mm'] : withPrefix(size, unit);
  const stepUnit = typeof value !== 'number' && unit === 'm' ? '' : shownUnit;
  return { text: components.map((component) => steady(component / scale, stepUnit)).join('\u2002'), unit: shownUnit };
}

/** A live count. One that goes in steps of a fraction is shown as any other reading. */
export function formatCount(value: Reading | null | undefined): Shown {
  return typeof value === 'number' && Number.isInteger(value) ? formatSetting(value) : formatReading(value);
}

/** For a sentence: `2.5 kN`, `90°`. */
export function inWords({ text, unit }: Shown): string {
  return unit === '' || unit.startsWith('°') ? text + unit : `${text} ${unit}`;
}
