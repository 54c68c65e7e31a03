// Checked access to the JSON of a file. Whatever is wrong is refused with its JSON pointer.
import { isJsonArray, isJsonObject, ownValue } from '../../../document/json.ts';
import type { Json, JsonObject } from '../../../document/rig.ts';
import { Refusal } from '../../../file/limits.ts';
import { quote } from '../../../values/names.ts';

export class Entry {
  private knownItems?: readonly Entry[];
  private readonly members = new Map<string, Entry>();

  constructor(
    readonly value: Json | undefined,
    readonly pointer = '',
  ) {}

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  refuse(fault: string): never {
    throw new Refusal(`${this.pointer || 'The file'} ${fault}`);
  }

  private expected(what: string): never {
    this.refuse(this.exists ? `is ${quote(this.value)}, and must be ${what}.` : `is missing. It must be ${what}.`);
  }

  /** An absent object is an empty one. */
  object(): JsonObject {
    if (!this.exists) return {};
    return isJsonObject(this.value) ? this.value : this.expected('an object');
  }

  get(key: string): Entry {
    let member = this.members.get(key);
    if (!member) this.members.set(key, (member = new Entry(ownValue(this.object(), key), `${this.pointer}/${key}`)));
    return member;
  }

  extension(name: string): Entry {
    return this.get('extensions').get(name);
  }

  /** An absent list is an empty one. */
  items(): readonly Entry[] {
    if (!this.exists) return [];
    if (!isJsonArray(this.value)) this.expected('a list');
    return (this.knownItems ??= this.value.map((item, index) => new Entry(item, `${this.pointer}/${index}`)));
  }

  number(fallback?: number, least = -Infinity): number {
    if (!this.exists && fallback !== undefined) return fallback;
    const value = typeof this.value === 'string' && this.value.trim() !== '' ? Number(this.value) : this.value;
    if (typeof value !== 'number' || !Number.isFinite(value)) this.expected('a number');
    return value >= least ? value : this.expected(`at least ${least}`);
  }

  whole(fallback?: number): number {
    const value = this.number(fallback, 0);
    return Number.isInteger(value) ? value : this.expected('a whole number');
  }

  numbers<T extends readonly number[]>(fallback: T): T {
    if (!this.exists) return fallback;
    if (this.items().length !== fallback.length) this.expected(`a list of ${fallback.length} numbers`);
    return this.items().map((item) => item.number()) as readonly number[] as T;
  }

  text(fallback?: string): string {
    if (!this.exists && fallback !== undefined) return fallback;
    return typeof this.value === 'string' ? this.value : this.expected('text');
  }

  /** One of the format's own words, however it was typed. */
  word(fallback?: string): string {
    return this.text(fallback).normalize('NFKC').trim().toLowerCase();
  }

  flag(): boolean {
    if (!this.exists) return false;
    return typeof this.value === 'boolean' ? this.value : this.expected('true or false');
  }

  indexIn(list: Entry): number {
    const [index, count] = [this.whole(), list.items().length];
    if (index >= count) this.refuse(`refers to entry ${index} of ${list.pointer}, which has ${count}.`);
    return index;
  }

  /** The entry of `list` that this index refers to. */
  follow(list: Entry): Entry {
    return list.items()[this.indexIn(list)];
  }
}
