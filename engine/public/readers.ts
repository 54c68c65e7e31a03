// Checks what a caller passes, before any of it reaches the solver. A reader returns a copy, or throws with the cause.
import { normalizeQuaternion } from '../math/quaternion.ts';
import type { Quat, Vec3 } from './types.ts';

/** `name` is how a message calls the value. */
export type Reader<T> = (value: unknown, name: string) => T;

/** Products of a few such stay far from overflow. */
const LARGEST = 1e15;

function show(value: unknown): string {
  if (Array.isArray(value)) return value.length > 6 ? 'a long list' : `[${value.map(show).join(', ')}]`;
  if (typeof value === 'string') return `"${value}"`;
  return value && typeof value === 'object' ? 'an object' : String(value);
}

export function refuse(name: string, value: unknown, wanted: string): never {
  throw new RangeError(`${name} must be ${wanted}, but is ${show(value)}.`);
}

const numberThat =
  (wanted: string, fits: (value: number) => boolean): Reader<number> =>
  (value, name) =>
    typeof value === 'number' && fits(value) ? value : refuse(name, value, wanted);

export const finite = numberThat('a finite number', (value) => Math.abs(value) <= LARGEST);
export const positive = numberThat('a number above 0', (value) => value > 0 && value <= LARGEST);
export const amount = numberThat('a number of 0 or more', (value) => value >= 0 && value <= LARGEST);
/** These two may be infinite. */
export const bound = numberThat('a number', (value) => !Number.isNaN(value));
export const cap = numberThat('a number of 0 or more', (value) => value >= 0);
export const within = (min: number, max: number) =>
  numberThat(`a number from ${min} to ${max}`, (value) => value >= min && value <= max);
export const wholeWithin = (min: number, max: number) =>
  numberThat(
    `a whole number from ${min} to ${max}`,
    (value) => Number.isInteger(value) && value >= min && value <= max,
  );

export const flag: Reader<boolean> = (value, name) =>
  typeof value === 'boolean' ? value : refuse(name, value, 'true or false');

export const oneOf =
  <Name extends string>(names: readonly Name[]): Reader<Name> =>
  (value, name) =>
    names.find((each) => each === value) ?? refuse(name, value, `one of ${names.join(', ')}`);

export const listOf =
  <T>(read: Reader<T>): Reader<T[]> =>
  (value, name) =>
    Array.isArray(value) ? Array.from(value, (item, i) => read(item, `${name}[${i}]`)) : refuse(name, value, 'a list');

/** None for `null`, one, or a list. */
export const someOf =
  <T>(read: Reader<T>): Reader<T[]> =>
  (value, name) =>
    value === null ? [] : Array.isArray(value) ? listOf(read)(value, name) : [read(value, name)];

export const tupleOf =
  <T extends readonly number[]>(parts: readonly string[], read = finite): Reader<T> =>
  (value, name) =>
    Array.isArray(value) && value.length === parts.length
      ? (listOf(read)(value, name) as readonly number[] as T)
      : refuse(name, value, `a list like [${parts.join(', ')}]`);

export const vectorOf = (read: Reader<number>) => tupleOf<Vec3>(['x', 'y', 'z'], read);
export const vector = vectorOf(finite);

const notZero =
  <T extends readonly number[]>(read: Reader<T>): Reader<T> =>
  (value, name) => {
    const parts = read(value, name);
    return parts.some((part) => Math.abs(part) > 1e-12) ? parts : refuse(name, value, 'other than zero');
  };

export const direction = notZero(vector);
export const quaternion: Reader<Quat> = (value, name) =>
  normalizeQuaternion(notZero(tupleOf<Quat>(['x', 'y', 'z', 'w']))(value, name));

type Fields = Readonly<Record<string, Reader<unknown>>>;
export type Read<F extends Fields> = { -readonly [Name in keyof F]?: ReturnType<F[Name]> };

/** An object with no keys but these, and with all the `needed` ones. Keys that are `undefined` are left out. */
export function record<F extends Fields, Needed extends keyof F = never>(fields: F, ...needed: Needed[]) {
  return (value: unknown, name: string) => {
    if (!value || typeof value !== 'object' || Array.isArray(value)) refuse(name, value, 'an object');
    const read: Record<string, unknown> = {};
    for (const [key, given] of Object.entries({
      ...Object.fromEntries(needed.map((key) => [key, undefined])),
      ...value,
    })) {
      if (given === undefined && !needed.some((each) => each === key)) continue;
      if (!Object.hasOwn(fields, key))
        throw new RangeError(`${name} takes no "${key}". It takes: ${Object.keys(fields).join(', ')}.`);
      read[key] = fields[key](given, `${name}.${key}`);
    }
    return read as Read<F> & Required<Pick<Read<F>, Needed>>;
  };
}

/** The `type` of an object, which says how to read the rest of it. */
export function typeOf<Name extends string>(value: unknown, name: string, types: readonly Name[]): Name {
  if (!value || typeof value !== 'object') refuse(name, value, 'an object with a type');
  return oneOf(types)((value as { type?: unknown }).type, `${name}.type`);
}
