// Reads an element's attributes as people type them, and keeps track of what was never read.
import { quote } from '../../../values/names.ts';
import type { Losses } from '../../losses.ts';
import { refuseAt, tagOf, type XmlElement } from './xml.ts';

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const INFINITY = /^[+-]?inf(?:inity)?$/i;
/** Such as `1,250`, whose comma may part either thousands or decimals. */
const GROUPED = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const LONGEST = 1000;

export interface Range {
  readonly min?: number;
  /** The largest size, of either sign. */
  readonly most?: number;
}

/** Spaces part the numbers, and a comma is then a decimal one. Failing that, commas part them. */
function wordsOf(text: string, counts: readonly number[]): string[] | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/[\u2212\u2013]/g, '-')
    .replace(/[\u200b\ufeff]/g, '');
  const splits = [/[,;]?\s+|;/, /[\s,;]+/].map((gap) => plain.split(gap).filter((word) => word !== ''));
  return splits.find((words) => counts.includes(words.length));
}

export class Tag {
  private readonly readAttributes = new Set<string>();
  private readonly readChildren = new Map<XmlElement, Tag>();

  constructor(
    private readonly element: XmlElement,
    private readonly losses: Losses,
  ) {}

  get name(): string {
    return this.element.name;
  }

  get line(): number {
    return this.element.line;
  }

  refuse(cause: string): never {
    return refuseAt(this, `${tagOf(this)} ${cause}`);
  }

  /** Direct children only, since a `<transmission>` has joints that are not joints. */
  all(...names: string[]): Tag[] {
    return this.element.children
      .filter(({ name }) => names.includes(name))
      .map((child) => this.readChildren.set(child, new Tag(child, this.losses)).get(child)!);
  }

  /** The first, as in ROS. Any others are reported as unread. */
  child(...names: string[]): Tag | undefined {
    const child = this.element.children.find(({ name }) => names.includes(name));
    return child && this.readChildren.set(child, new Tag(child, this.losses)).get(child);
  }

  /** An empty attribute counts as absent. */
  text(key: string): string | undefined {
    this.readAttributes.add(key);
    return this.element.attributes[key] || undefined;
  }

  required(key: string): string {
    return this.text(key) ?? this.refuse(`has no ${key}.`);
  }

  number(key: string, range?: Range): number | undefined {
    return this.numbers(key, [1], range)?.[0];
  }

  /** `counts` says how many there may be, the usual count first. */
  numbers(key: string, counts: readonly number[], { min = -Infinity, most = 1e6 }: Range = {}): number[] | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    const refuse = (cause: string): never => this.refuse(`has ${key}=${quote(text.slice(0, 80))}, ${cause}`);
    const wanted = `which is not ${counts[0] === 1 ? 'a number' : `${counts[0]} numbers`}.`;
    const words = (text.length <= LONGEST && wordsOf(text, counts)) || refuse(wanted);
    return words.map((word) => {
      const value = this.valueOf(word) ?? refuse(wanted);
      if (value < min) refuse(`which is below ${min}.`);
      if (Math.abs(value) > most) refuse(`which is beyond ${most.toLocaleString('en')}.`);
      return value;
    });
  }

  private valueOf(word: string): number | undefined {
    if (INFINITY.test(word)) return word.startsWith('-') ? -Infinity : Infinity;
    const pointed = word.replace(',', '.');
    const mended = NUMBER.test(pointed) ? pointed : pointed.replace(/\.$/, '');
    if (!NUMBER.test(mended)) return undefined;
    const subject = `${word} on line ${this.line}`;
    if (GROUPED.test(word)) this.losses.add('The comma is read as a decimal point, and not as thousands.', subject);
    if (mended !== pointed) this.losses.add('The last dot is passed over.', subject);
    return Number(mended);
  }

  /** Lists what nothing has asked for, so that a misspelt name does not go unseen. */
  reportUnread(): void {
    for (const key of Object.keys(this.element.attributes)) {
      if (!this.readAttributes.has(key) && !/^xmlns|:/.test(key))
        this.losses.add('Such attributes are not read.', `${key} in ${tagOf(this)}`);
    }
    for (const child of this.element.children) {
      const read = this.readChildren.get(child);
      if (read) read.reportUnread();
      else this.losses.add('Such elements are not read.', `${tagOf(child)} in ${tagOf(this)}`);
    }
  }
}
