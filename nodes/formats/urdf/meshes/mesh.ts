import { add, cross, dot, length, subtract, ZERO, type Vec3 } from '../../../../engine/math/vector.ts';
import { Refusal } from '../../../file/limits.ts';

export interface Mesh {
  /** Three numbers for each point. */
  readonly points: readonly number[];
  /** Three points for each triangle, counted from 0. */
  readonly corners: readonly number[];
}

/** Whether it is closed and wound outwards: its areas, as vectors, then cancel, and its volume is positive. */
export function isSolid({ points, corners }: Mesh): boolean {
  let [sum, area, volume] = [ZERO, 0, 0];
  const at = (i: number): Vec3 => [points[3 * corners[i]], points[3 * corners[i] + 1], points[3 * corners[i] + 2]];
  for (let i = 0; i < corners.length; i += 3) {
    const first = at(i);
    const normal = cross(subtract(at(i + 1), first), subtract(at(i + 2), first));
    [sum, area, volume] = [add(sum, normal), area + length(normal), volume + dot(first, normal)];
  }
  return volume > 0 && length(sum) < 1e-4 * area;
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
