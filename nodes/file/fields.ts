// Reads the keys of one object of the file, whatever their letter case, and keeps those that nobody asked for.
import { isJsonArray, isJsonObject, ownValue } from '../document/json.ts';
import type { Json, JsonObject } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { quote } from '../values/names.ts';
import { typedFlag, typedNumber } from '../values/typed-text.ts';
import type { Findings, Path } from './findings.ts';

/** One kind of value: how to name it, and how to read it. `read` gives undefined for anything else. */
export interface Form<T> {
  readonly name: string;
  readonly read: (value: Json) => T | undefined;
}

export const TEXT: Form<string> = {
  name: 'text',
  read: (value) => (typeof value === 'object' ? undefined : String(value)),
};

export const FLAG: Form<boolean> = { name: 'true or false', read: typedFlag };

export const LIST: Form<readonly Json[]> = {
  name: 'a list in [ ]',
  read: (value) => (isJsonArray(value) ? value : undefined),
};

export const OBJECT: Form<JsonObject> = {
  name: 'an object in { }',
  // Some languages write an empty object as an empty list.
  read: (value) => (isJsonObject(value) ? value : isJsonArray(value) && value.length === 0 ? {} : undefined),
};

export const NAMES: Form<readonly string[]> = {
  name: 'a list of names',
  read: (value) => (isJsonArray(value) && value.every((name) => typeof name === 'string') ? value : undefined),
};

export function readNumber(value: Json): number | undefined {
  const number = typeof value === 'string' ? typedNumber(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

function numbers<T extends readonly number[]>(length: T['length'], name: string): Form<T> {
  const fits = (list: readonly (number | undefined)[]): list is T => !list.includes(undefined);
  return {
    name,
    read(value) {
      const list = isJsonArray(value) && value.length === length ? value.map(readNumber) : undefined;
      return list && fits(list) ? list : undefined;
    },
  };
}

export const PAIR = numbers<readonly [number, number]>(2, 'two numbers, like [0, 80]');
export const TRIPLE = numbers<readonly [number, number, number]>(3, 'three numbers, like [0, 1, 0]');

export class Fields {
  /** The id of the node that these fields belong to, once it is known. */
  node?: string;
  private readonly left: Set<string>;

  constructor(
    private readonly object: JsonObject,
    /** How messages name the object: `the rig`, `node "door"`. */
    public subject: string,
    readonly path: Path,
    private readonly findings: Findings,
  ) {
    this.left = new Set(Object.keys(object));
  }

  /** The value of a key in lower case. `null` counts as missing; a value of another form is reported and set aside. */
  take<T>(name: string, form: Form<T>, severity: Problem['severity'] = 'warning'): T | undefined {
    let result: T | undefined;
    for (const key of this.left) {
      if (!spells(key, name)) continue;
      this.left.delete(key);
      const value = this.object[key];
      if (value === null) continue;
      const read = form.read(value);
      if (read !== undefined && result === undefined) {
        result = read;
        continue;
      }
      const cause = read === undefined ? `is ${quote(value)}. Make it ${form.name}.` : 'is given twice. Remove one.';
      this.findings.setAside(severity, `"${name}" of ${this.subject} ${cause}`, value, [...this.path, key], this.node);
    }
    return result;
  }

  /** What was not taken, to spread into the result. Each key gets a warning, unless `explain` gives none for it. */
  rest(explain: (key: string) => string | undefined = () => 'Check its spelling.'): { unknown?: JsonObject } {
    if (this.left.size === 0) return {};
    for (const key of this.left) {
      const advice = explain(key);
      if (advice === undefined) continue;
      const message = `${quote(key)} of ${this.subject} is not known to this release, so it is kept but has no effect.`;
      this.findings.warn(`${message} ${advice}`, [...this.path, key], this.node);
    }
    return { unknown: Object.fromEntries([...this.left].map((key) => [key, this.object[key]])) };
  }
}

function spells(key: string, name: string): boolean {
  return key === name || key.trim().toLowerCase() === name;
}

/** Looks at a key in any letter case, without taking it. */
export function peek<T>(object: Json, name: string, form: Form<T>): T | undefined {
  if (!isJsonObject(object)) return undefined;
  const key = Object.keys(object).find((other) => spells(other, name) && object[other] !== null);
  const value = key === undefined ? undefined : ownValue(object, key);
  return value === undefined ? undefined : form.read(value);
}
