import { DEGREE, figure } from '../catalog/quantities.ts';
import type { Mend } from './mend.ts';

export type Cause =
  | 'stalled'
  | 'stop'
  | 'no-freedom'
  | 'static'
  | 'contact'
  | 'friction'
  | 'unwired'
  | 'left-out'
  | 'opposed'
  | 'dead-centre'
  | 'idle'
  | 'waiting'
  | 'balance'
  | 'moving'
  | 'paused'
  | 'steady'
  | 'blow'
  | 'whole';

/** One answer to a "why". It is plain data. */
export interface Finding {
  readonly cause: Cause;
  readonly headline: string;
  /** What must be read before the mends, to choose between them. */
  readonly lead?: string;
  readonly details: readonly string[];
  /** The nodes that it is about, the culprit first. */
  readonly nodes: readonly string[];
  /** The numbers behind the words, in the units of the file. */
  readonly figures: Readonly<Record<string, number>>;
  readonly mends: readonly Mend[];
  /** What a stalled motor needs at each position of the travel ahead. */
  readonly curve?: { readonly points: readonly (readonly [number, number])[]; readonly angular: boolean };
}

export const finding = (cause: Cause, headline: string, rest: Partial<Finding> = {}): Finding => ({
  cause,
  headline,
  details: [],
  nodes: [],
  figures: {},
  mends: [],
  ...rest,
});

/** In kilonewtons from where the cards use them. */
export const effortText = (effort: number, angular: boolean): string =>
  Math.abs(effort) < 999.5
    ? figure(Number(effort.toFixed(6)), angular ? 'torque' : 'force')
    : figure(effort / 1000, angular ? 'torque' : 'force').replace(' ', ' k');

/** From the engine's radians or metres. */
export const inFileUnits = (position: number, angular: boolean): number =>
  Number((angular ? position / DEGREE : position).toFixed(angular ? 1 : 4)) + 0;

export const positionText = (position: number, angular: boolean): string =>
  figure(inFileUnits(position, angular), angular ? 'angle' : 'length');

const MARGIN = 1.25;

/** A round figure with room to spare. */
export const withMargin = (load: number): number => Number((MARGIN * load).toPrecision(2));

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

export function greatest<T>(items: readonly T[], sizeOf: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) => (best === undefined || sizeOf(item) > sizeOf(best) ? item : best),
    undefined,
  );
}
