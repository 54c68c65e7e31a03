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

/** Whether a bare number is meant in newtons, say, though `present` is shown in kilonewtons: 500 over 10 kN. */
export function meansPlainUnit(typed: string, present: number, unit: string): boolean {
  const [scale] = withPrefix(Math.abs(present), unit);
  const size = Math.abs(Number(typed));
  return scale > 1 && size >= 100 && size * scale >= SURPRISE * Math.abs(present);
}

/** What stands after the text as it is typed: the unit that it will be taken in, unless it brings its own. */
export function unitWhileTyping(typed: string, present: number, unit: string): string {
  if (/[\p{L}°%]/u.test(typed) && Number.isNaN(Number(typed))) return '';
  return meansPlainUnit(typed, present, unit) ? unit : withPrefix(Math.abs(present), unit)[1];
}

/** The value in `unit`. A bare number is as a rule in the unit that `present` is shown in. */
export function parseSetting(typed: string, present: number, unit: string, whole?: number): Parsed {
  const [scale, shownUnit] = withPrefix(Math.abs(present), unit);
  // `3k` is three thousand, and never three thousand kilonewtons.
  if (scale === 1 || /k(?!\p{L})/iu.test(typed) || meansPlainUnit(typed, present, unit))
    return parseQuantity(typed, unit, whole);
  const parsed = parseQuantity(typed, shownUnit, whole && whole / scale);
  if ('error' in parsed) return parsed;
  return { value: clean(parsed.value * scale) };
}
