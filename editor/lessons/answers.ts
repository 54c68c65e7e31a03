// Numeric answers, as a teacher gives them and as a student types them.
import type { Check } from '../../nodes/document/step.ts';
import { inWords } from '../fields/format.ts';
import { parseQuantity, type Parsed } from '../fields/parse-quantity.ts';

/** The share of an answer that is allowed either way at first. It takes in a student who works with g = 10. */
export const USUAL_MARGIN = 0.03;
/** A wrong answer within this share of a right one is called close. */
const CLOSE = 0.1;

/** `0.39 m`, `2 * 9.81 N` or `12 swings`: the longest sum at the start, and a unit that need not be a known one. */
export function readRightAnswer(typed: string): { value: number; unit?: string } | { error: string } {
  for (let end = typed.length; end > 0; end--) {
    const [sum, unit] = [typed.slice(0, end), typed.slice(end).trim()];
    const parsed = parseQuantity(sum);
    const isSplit = /([\d)π]|pi)$/i.test(sum) && /^([\p{L}°%/](?!.*\s\d).*)?$/u.test(unit);
    if (isSplit && 'value' in parsed) return { value: parsed.value, unit: unit || undefined };
  }
  return { error: 'Type a number, and its unit if it has one, such as 0.39 m.' };
}

/** The question's own unit may be typed even if it is not a known one. */
export function readAnswer(typed: string, unit?: string): Parsed {
  const own = readRightAnswer(typed);
  return 'value' in own && own.unit === unit ? { value: own.value } : parseQuantity(typed, unit);
}

/** A count is right or wrong, and never close. */
export function isClose({ min, max, unit }: Check, answer: number): boolean {
  if (min === undefined || max === undefined || (!unit && Number.isInteger(answer))) return false;
  const nearest = Math.min(max, Math.max(min, answer));
  return Math.abs(answer - nearest) <= CLOSE * Math.abs(nearest);
}

/** As when metres are read off the rig, and centimetres were asked for. */
function isInOtherUnit({ min, max, unit }: Check, answer: number): boolean {
  if (min === undefined || max === undefined || !unit) return false;
  return [100, 1000, 0.01, 0.001].some((factor) => answer * factor >= min && answer * factor <= max);
}

/** What a student is told of a wrong number. */
export function retortTo(check: Check, answer: number): string {
  const given = inWords({ text: String(Number(answer.toPrecision(6))), unit: check.unit ?? '' });
  if (isInOtherUnit(check, answer)) return `${given} is not right. Mind the unit.`;
  return `${given} is ${isClose(check, answer) ? 'close, but not close enough' : 'not right'}. Try again.`;
}
