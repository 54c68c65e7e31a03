// Reads a parameter as people write it, or says what is wrong with it.
import type { Input, Value } from '../catalog/declaration.ts';
import { LARGEST, SMALLEST } from '../catalog/inputs.ts';
import { findKeyCode, KEY_CODES } from './key-codes.ts';
import { didYouMean, looseName, nearestName, quote } from './names.ts';
import { inPlainDigits, isAmbiguous, typedFlag, typedNumber } from './typed-text.ts';

/** Ends the sentence that starts "mass is -1, ". */
class Fault extends Error {}

function parseNumber(raw: unknown, subject: string): number {
  if (typeof raw === 'number' && !Number.isNaN(raw)) return raw;
  const text = typeof raw === 'string' ? inPlainDigits(raw) : '';
  if (isAmbiguous(text)) {
    const readings = [text.replace(',', ''), text.replace(',', '.')].map(Number);
    throw new Fault(`which could mean ${readings.join(' or ')}. Write the one that you mean.`);
  }
  const number = typedNumber(text);
  if (number === undefined) throw new Fault(`but ${subject} must be a plain number, with no unit, such as 2.5.`);
  return number;
}

function readNumber(raw: unknown, { kind, min = -LARGEST, max = LARGEST, integer }: Input): number {
  const subject = kind === 'number' ? 'it' : 'each part';
  const value = parseNumber(raw, subject);
  const must = (bound: string): Fault => new Fault(`but ${subject} must be ${bound}.`);
  const spell = (bound: number): string => (Math.abs(bound) === LARGEST ? bound.toExponential() : String(bound));
  if (value < min) throw must(min === SMALLEST && value <= 0 ? 'above 0' : `at least ${spell(min)}`);
  if (value > max) throw must(`at most ${spell(max)}`);
  if (integer && !Number.isInteger(value)) throw must('a whole number');
  // Adding zero turns -0 into 0.
  return value + 0;
}

/** A list, or text such as "1, 2, 3", "1 2 3" or "1,5; 2; 3". */
function readList(raw: unknown): readonly unknown[] {
  if (Array.isArray(raw)) return raw;
  if (typeof raw !== 'string') return [raw];
  const text = raw
    .trim()
    .replace(/^[[(]|[\])]$/g, '')
    .trim();
  return text === '' ? [] : text.split(text.includes(';') ? ';' : /\s/.test(text) ? /,?\s+/ : ',');
}

function readVector(raw: unknown, input: Input): [number, number, number] {
  const isNamed = typeof raw === 'object' && raw !== null && 'x' in raw && 'y' in raw && 'z' in raw;
  const parts = isNamed ? [raw.x, raw.y, raw.z] : readList(raw);
  if (parts.length !== 3) {
    throw new Fault(`but ${input.kind === 'vector' ? 'it' : 'each entry'} needs three numbers, such as [0, 1, 0].`);
  }
  const [x, y, z] = parts.map((part) => readNumber(part, input));
  if (input.direction && x * x + y * y + z * z < 1e-24) {
    throw new Fault('which has no direction. Give it one, such as [0, 1, 0].');
  }
  return [x, y, z];
}

function readChoice(raw: unknown, { choices = [] }: Input): string {
  const names = choices.map((choice) => choice.value);
  const text = typeof raw === 'string' ? raw : '';
  const found = names.find((name) => looseName(name) === looseName(text));
  if (found) return found;
  throw new Fault(`but it must be one of ${names.join(', ')}. ${didYouMean(nearestName(text, names), '')}`.trim());
}

function readFlag(raw: unknown): boolean {
  const flag = typedFlag(raw);
  if (flag === undefined) throw new Fault('but it must be true or false.');
  return flag;
}

function readColor(raw: unknown): string {
  const digits = typeof raw === 'string' && /^#?([\da-f]{3}|[\da-f]{6})$/.exec(raw.trim().toLowerCase())?.[1];
  if (!digits) throw new Fault('but it must be a colour such as "#f2b04c".');
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

function readKey(raw: unknown): string {
  const text = typeof raw === 'object' ? '' : String(raw);
  const code = findKeyCode(text);
  if (code) return code;
  throw new Fault(
    `which is no key. ${didYouMean(nearestName(text, KEY_CODES), 'Use a code such as Space, KeyW or ArrowUp.')}`,
  );
}

const saysNone = (raw: unknown, input: Input): boolean =>
  input.none !== undefined && typeof raw === 'string' && /^(none|null|)$/i.test(raw.trim());

function read(raw: unknown, input: Input): Value {
  switch (input.kind) {
    case 'number':
      return readNumber(raw, input);
    case 'vector':
      return readVector(raw, input);
    case 'flag':
      return readFlag(raw);
    case 'choice':
      return readChoice(raw, input);
    case 'color':
      return readColor(raw);
    case 'key':
      return readKey(raw);
    case 'text':
      if (typeof raw === 'object') throw new Fault('but it must be text.');
      return String(raw).trim();
    case 'numbers':
      return readList(raw).map((entry) => readNumber(entry, input));
    case 'vectors':
      return readList(raw).map((entry) => readVector(entry, input));
    case 'choices':
      return [...new Set(readList(raw).map((entry) => readChoice(entry, input)))];
    default:
      throw new Fault(`but only a wire can give it. Remove the value, and wire a ${input.kind} to it.`);
  }
}

export type Reading = { readonly value: unknown; readonly fault?: undefined } | { readonly fault: string };

/** `null` stands for the default. A fault is a sentence that names the parameter, the cause and the mend. */
export function readValue(name: string, input: Input, raw: unknown): Reading {
  try {
    return { value: raw === null || saysNone(raw, input) ? input.default : read(raw, input) };
  } catch (error) {
    if (error instanceof Fault) return { fault: `${name} is ${quote(raw)}, ${error.message}` };
    throw error;
  }
}
