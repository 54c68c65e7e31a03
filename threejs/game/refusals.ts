// Errors that name the cause, and list what would have been right.
import type { Object3D } from 'three';
import { didYouMean, nearestName, quote } from '../../nodes/values/names.ts';

const MOST_LISTED = 30;

/** `kind` is a noun such as "body", and `kinds` its plural. */
export function noSuch(
  owner: string,
  [kind, kinds]: [string, string],
  name: unknown,
  known: readonly string[],
  advice?: string,
): Error {
  const nearest = nearestName(String(name), known);
  const more = known.length > MOST_LISTED ? ` and ${known.length - MOST_LISTED} more` : '';
  const list =
    known.length > 0 ? `Its ${kinds} are: ${known.slice(0, MOST_LISTED).join(', ')}${more}.` : 'It has none.';
  const mend = advice ?? didYouMean(nearest, '');
  return new Error(`${owner} has no ${kind} ${quote(name)}. ${mend && `${mend} `}${list}`);
}

export function checkOptions(owner: string, options: object, known: readonly string[]): void {
  const stray = Object.keys(options).find((name) => !known.includes(name));
  if (stray !== undefined) throw noSuch(owner, ['option', 'options'], stray, known);
}

export function checkObject(what: string, object: Object3D | undefined): void {
  if (object?.isObject3D) return;
  const given = object && typeof object === 'object' ? 'another kind of object' : quote(object);
  const mend = object && typeof object === 'object' && 'scene' in object ? ' Of a loaded glTF, pass its scene.' : '';
  throw new Error(`${what} must be a three.js Object3D, but is ${given}.${mend}`);
}
