// How far a student has got, kept in the browser for each lesson.
import { isJsonArray, isJsonObject } from '../../../nodes/document/json.ts';
import type { Json } from '../../../nodes/document/rig.ts';
import type { Step } from '../../../nodes/document/step.ts';
import { keep, recall } from '../storage.ts';

export interface StepProgress {
  /** The work as it was when the step began. */
  start?: string;
  /** As `Date.now` gives it. */
  doneAt?: number;
  hinted?: boolean;
  wrongAnswers?: number;
  /** The right answers that were given, by check. */
  answers: string[];
}

export interface Progress {
  /** One past the last step is the summary. */
  at: number;
  /** The student's work as it was last seen. */
  work?: string;
  steps: StepProgress[];
}

/** A lesson is known by its steps, so it is the same one from a link, a file or the menu, under any name. FNV-1a. */
export function lessonKey(steps: readonly Step[]): string {
  const words = steps.map(({ title, task, checks }) => [title || '', task || '', checks.map(({ kind }) => kind)]);
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(words)) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export const noProgress = (steps: readonly Step[]): Progress => ({ at: 0, steps: steps.map(() => ({ answers: [] })) });

function isProgress(value: Json, count: number): boolean {
  if (!isJsonObject(value) || !isJsonArray(value.steps) || value.steps.length !== count) return false;
  const isInRange = typeof value.at === 'number' && Number.isInteger(value.at) && value.at >= 0 && value.at <= count;
  return isInRange && value.steps.every((step) => isJsonObject(step) && isJsonArray(step.answers));
}

export function loadProgress(steps: readonly Step[]): Progress {
  const stored = recall('localStorage', `lesson.${lessonKey(steps)}`);
  return isProgress(stored as Json, steps.length) ? (stored as Progress) : noProgress(steps);
}

export const saveProgress = (steps: readonly Step[], progress: Progress): boolean =>
  keep('localStorage', `lesson.${lessonKey(steps)}`, progress);

export const countDone = ({ steps }: Progress): number => steps.filter(({ doneAt }) => doneAt).length;
