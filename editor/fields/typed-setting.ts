// A value that is shown as 10 kN is edited in kilonewtons too.
import { withPrefix, type Shown } from './format.ts';
import { parseQuantity, type Parsed } from './parse-quantity.ts';

/** Few people mean to make a value this many times greater at one go. */
const SURPRISE = 20;

/** Sheds the dust of a change of unit. */
const clean = (value: number): number => Number(value.toPrecision(15));

/** With all its figures, in the unit that it is shown in at rest. */
export function settingToEdit(value: number, unit: string): Shown {
  const [scale, shownUnit] = withPrefix(Math.abs(value), unit);
  return { text: String(scale === 1 ? value : clean(value / scale)), unit: shownUnit };
}

/** The value in `unit`. A bare number is in the unit that `present` is shown in. */
export function parseSetting(typed: string, present: number, unit: string, whole?: number): Parsed {
  const [scale, shownUnit] = withPrefix(Math.abs(present), unit);
  // `3k` is three thousand, and never three thousand kilonewtons.
  if (scale === 1 || /k(?!\p{L})/iu.test(typed)) return parseQuantity(typed, unit, whole);
  const parsed = parseQuantity(typed, shownUnit, whole && whole / scale);
  if ('error' in parsed) return parsed;
  return { value: clean(parsed.value * scale) };
}

/** Whether a bare number that was read in kilonewtons, say, is so far above `present` that newtons may have been meant. */
export function mayMeanPlainUnit(typed: string, present: number, unit: string): boolean {
  const [scale] = withPrefix(Math.abs(present), unit);
  return scale > 1 && Math.abs(Number(typed)) * scale >= SURPRISE * Math.abs(present);
}
