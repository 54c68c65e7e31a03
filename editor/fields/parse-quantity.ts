// Reads what is typed into a number field: sums such as `1/3`, `2,5`, `90 deg` or `1 m + 20 cm`.

import { conversion } from './units.ts';

export type Parsed = { readonly value: number } | { readonly error: string };

const MAX_LENGTH = 200;
const NUMBER = /^(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)[.,]?\d*|[\d.,]*\d[\d.,]*)(?:e[+-]?\d+)?/i;
const PI = /^(?:pi|π)(?!\p{L})/iu;
const UNIT = /^\/?[\p{L}°%]+(?:\^-?\d|[²³23])?(?:\s*[·⋅*./ ]\s*(?!pi\b|π)[\p{L}°]+(?:\^-?\d|[²³23])?)*/u;

class Unreadable extends Error {}

/** The value in `unit`, which is also what a bare number is taken to be in. A percentage is a share of `whole`. */
export function parseQuantity(typed: string, unit = '', whole?: number): Parsed {
  const text = typed.trim().replace(/[−–]/g, '-').replace(/\s+/g, ' ');
  if (text === '') return { error: 'Type a number.' };
  if (text.length > MAX_LENGTH) return { error: 'That is too long to be a number.' };
  try {
    const value = evaluate(text, unit, whole);
    if (!Number.isFinite(value)) return { error: `“${text}” has no finite value.` };
    // Rounding sheds the dust of the arithmetic, as in 0.1 + 0.2, and the sign of a zero.
    return { value: Number(value.toPrecision(15)) + 0 };
  } catch (error) {
    if (error instanceof Unreadable) return { error: error.message };
    throw error;
  }
}

function evaluate(text: string, unit: string, whole: number | undefined): number {
  let rest = text;
  const nonsense = () => new Unreadable(`“${text}” is not a number.`);

  function take(pattern: RegExp): string | undefined {
    const found = pattern.exec(rest)?.[0];
    if (found !== undefined) rest = rest.slice(found.length).trimStart();
    return found;
  }

  function sum(): number {
    let value = product();
    for (let sign; (sign = take(/^[+-]/));) value += sign === '+' ? product() : -product();
    return value;
  }

  function product(): number {
    let value = factor();
    let hasUnit = false;
    for (;;) {
      const symbol = hasUnit || PI.test(rest.replace(/^\//, '')) ? undefined : take(UNIT);
      if (symbol) {
        hasUnit = true;
        value *= sizeOf(symbol, unit, whole);
      } else if (take(/^[*×]/) || PI.test(rest)) value *= factor();
      else if (take(/^[/÷]/)) value /= factor();
      else return value;
    }
  }

  function factor(): number {
    const sign = take(/^[+-]/);
    if (sign) return sign === '-' ? -factor() : factor();
    const base = atom();
    return take(/^\^/) ? base ** factor() : base;
  }

  function atom(): number {
    if (take(PI)) return Math.PI;
    if (take(/^\(/)) {
      const value = sum();
      if (!take(/^\)/)) throw nonsense();
      return value;
    }
    const value = readDigits(take(NUMBER) ?? '');
    if (Number.isNaN(value)) throw nonsense();
    return value;
  }

  const value = sum();
  if (rest !== '') throw nonsense();
  return value;
}

function sizeOf(typed: string, unit: string, whole: number | undefined): number {
  if (typed === '%' && unit !== '%' && whole !== undefined) return whole / 100;
  const size = conversion(typed, unit);
  if (typeof size === 'number') return size;
  if (unit === '') throw new Unreadable(`This number has no unit, so leave out “${typed}”.`);
  if (size === 'unknown') throw new Unreadable(`“${typed}” is not a known unit. This value is in ${unit}.`);
  throw new Unreadable(`${typed} cannot be turned into ${unit}.`);
}

function readDigits(written: string): number {
  const digits = written.replace(/[ '’]/g, '');
  if (/^[1-9]\d{0,2},\d{3}$/.test(written)) {
    const [whole, decimal] = [digits.replace(',', ''), Number(digits.replace(',', '.'))];
    throw new Unreadable(`“${digits}” could mean ${whole} or ${decimal}. Type one of those.`);
  }
  if (/^[1-9]\d{0,2}((,\d{3})+\.\d*|(,\d{3}){2,})$/.test(digits)) return Number(digits.replaceAll(',', ''));
  if (/^[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,})$/.test(digits)) {
    return Number(digits.replaceAll('.', '').replace(',', '.'));
  }
  return digits === '' ? NaN : Number(digits.replace(',', '.'));
}
