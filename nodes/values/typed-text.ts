// Numbers and flags as people type them, in parameters and in the rest of a file alike.

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const THOUSANDS_OR_DECIMAL = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const FLAGS = new Map(
  Object.entries({ true: true, yes: true, on: true, 1: true, false: false, no: false, off: false, 0: false }),
);

/** With ASCII digits and signs, whatever keyboard or document it came from. */
export const inPlainDigits = (text: string): string =>
  text
    .trim()
    .replace(FULL_WIDTH, (sign) => sign.normalize('NFKC'))
    .replaceAll('−', '-');

/** As `1,000` is, whose comma may be a decimal one or not. */
export const isAmbiguous = (text: string): boolean => THOUSANDS_OR_DECIMAL.test(inPlainDigits(text));

/** It may have a decimal comma. Undefined for what is no plain number, or is ambiguous. */
export function typedNumber(text: string): number | undefined {
  const plain = inPlainDigits(text).replace(',', '.');
  return DECIMAL.test(plain) && !isAmbiguous(text) ? Number(plain) : undefined;
}

export const typedFlag = (value: unknown): boolean | undefined =>
  typeof value === 'object' ? undefined : FLAGS.get(String(value).trim().toLowerCase());
