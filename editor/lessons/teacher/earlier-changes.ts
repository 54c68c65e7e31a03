import type { Rig } from '../../../nodes/document/rig.ts';
import type { Check, CheckKind } from '../../../nodes/document/step.ts';
import { EDITING_KINDS } from '../../../nodes/lessons/checker.ts';

/** A reading is as a rule reached by changing a value, though the check does not say which. */
const CHANGING_KINDS: readonly CheckKind[] = [...EDITING_KINDS, 'reading'];

/** The steps before `id` in which a student changes the rig, which the teacher's copy does not show. They count from 1. */
export function changesBefore({ steps = [] }: Rig, id: string): { number: number; checks: Check[] }[] {
  const end = steps.findIndex((step) => step.id === id);
  return steps
    .map(({ checks }, index) => ({
      number: index + 1,
      checks: checks.filter(({ kind }) => CHANGING_KINDS.includes(kind)),
    }))
    .filter(({ number, checks }) => number <= end && checks.length > 0);
}
