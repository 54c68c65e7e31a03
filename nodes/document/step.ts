// The steps that make a rig a lesson. They are data only, and have no effect on the run.
import type { JsonObject } from './rig.ts';

/** The keys that each kind of check cannot do without. */
export const CHECK_KINDS = {
  exists: ['node'],
  gone: ['node'],
  type: ['node', 'is'],
  wire: ['node'],
  value: ['node', 'socket'],
  reading: ['node', 'socket'],
  dragged: [],
  selected: ['node'],
  plotted: [],
  opened: ['is'],
  command: ['command'],
  number: [],
  choice: ['choices', 'is'],
} as const;

export type CheckKind = keyof typeof CHECK_KINDS;

/** One thing that a step waits to see. docs/lessons.md says which keys each kind uses. */
export interface Check {
  readonly kind: CheckKind;
  /** A node's id, or `any:TYPE`. `from` is the same, for the start of a wire. */
  readonly node?: string;
  readonly from?: string;
  /** A parameter, a reading, or the input that a wire ends at. */
  readonly socket?: string;
  /** Which part of a vector. Without it, the vector's length. */
  readonly axis?: 'x' | 'y' | 'z';
  readonly min?: number;
  readonly max?: number;
  readonly is?: string | boolean;
  /** How many seconds of the run a reading must stay so. */
  readonly hold?: number;
  readonly command?: string;
  readonly unit?: string;
  readonly choices?: readonly string[];
  /** The question, or words to show in place of those made from the check. */
  readonly text?: string;
  readonly unknown?: JsonObject;
}

export interface Step {
  readonly id: string;
  readonly title?: string;
  /** What to know, what to do, help with doing it, and what it showed. */
  readonly text?: string;
  readonly task?: string;
  readonly hint?: string;
  readonly outcome?: string;
  /** What to point at: `node`, `node.socket` or `command:ID`. Without it, what the first unmet check is about. */
  readonly point?: string;
  /** The id of a joint whose point constraint is shown at work. */
  readonly matrix?: string;
  /** All must be met. With none, the step is only read. */
  readonly checks: readonly Check[];
  readonly unknown?: JsonObject;
}

/** In the order of the file. */
export const STEP_TEXTS = ['title', 'text', 'task', 'hint', 'outcome', 'point', 'matrix'] as const;
