// A rig as the package's users hold it. It is the document itself, under a type that leaves the document free to change.
import type { Rig as RigDocument } from './document/rig.ts';
import type { Problem } from './problem.ts';

declare const OPAQUE: unique symbol;

/**
 * A rig that `parseRig` has read. It never changes, and survives `structuredClone`. To make or edit one in code, write
 * the JSON of a rig file and parse that.
 */
export interface Rig {
  readonly name?: string;
  readonly description?: string;
  /** Those of the file, without what generators and sub-rigs make. */
  readonly nodes: readonly { readonly id: string; readonly type: string; readonly label?: string }[];
  readonly [OPAQUE]: true;
}

/** What `parseRig` found. */
export interface ParsedRig {
  /** Undefined when the source is no rig at all. The one problem then says why. */
  readonly rig: Rig | undefined;
  /** What is wrong with the file. What is wrong with values and wiring shows when the rig is simulated. */
  readonly problems: readonly Problem[];
}

export const isDocument = (value: unknown): value is RigDocument =>
  (value as Partial<RigDocument> | null | undefined)?.layout instanceof Map;

export const publicRig = (document: RigDocument): Rig => document as RigDocument & Rig;

function describe(value: unknown): string {
  if (value === undefined) return 'undefined. When parseRig gives no rig, its problems say why';
  if (typeof value === 'string') return 'text. Parse it first';
  if (typeof value !== 'object' || value === null) return String(value);
  return 'rig' in value ? 'the whole result. Pass its rig' : "another object. Parse a file's text, not its JSON";
}

/** Throws, in the name of the function `taker`, when it is given something else than a rig. */
export function documentOf(rig: Rig, taker: string): RigDocument {
  if (isDocument(rig)) return rig;
  throw new TypeError(`${taker} takes the rig that parseRig gives, but was given ${describe(rig)}.`);
}
