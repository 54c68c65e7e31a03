import { Refusal } from '../../../file/limits.ts';

export interface Mesh {
  /** Three numbers for each point. */
  readonly points: readonly number[];
  /** Three points for each triangle, counted from 0. */
  readonly corners: readonly number[];
}

/** In the file's units, which are often millimetres. */
const FARTHEST = 1e9;

/** Gives the words of each line that has any, with its number. */
export function* linesOf(text: string): Generator<readonly [words: string[], line: number]> {
  let line = 1;
  for (const [, content, end] of text.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
    const trimmed = content.trim();
    if (trimmed !== '') yield [trimmed.split(/\s+/), line];
    if (end !== '') line++;
  }
}

export const isCoordinate = (value: number): boolean => Math.abs(value) < FARTHEST;

/** The three numbers from `words[at]` on. CAD programs write decimal commas in some countries. */
export function pointAt(words: readonly string[], at: number, line: number): number[] {
  const point = [0, 1, 2].map((i) => Number(words[at + i]?.replace(',', '.')));
  if (!point.every(isCoordinate)) throw new Refusal(`Line ${line} has a vertex that is not three numbers.`);
  return point;
}
