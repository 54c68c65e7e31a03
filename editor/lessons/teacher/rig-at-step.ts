// The rig as a student will have it, worked out from the steps. It is never the open document.
import { joinAddress, splitAddress } from '../../../nodes/document/address.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import type { Check, Step } from '../../../nodes/document/step.ts';
import { keepFitted } from '../../../nodes/editing/keep-fitted.ts';
import { EDITING_KINDS, holdsIn } from '../../../nodes/lessons/checker.ts';
import { nodesMeant } from '../../../nodes/lessons/subjects.ts';
import { setParam } from '../../fields/set-param.ts';
import { roundFigure } from '../round-figure.ts';
import { controlFor } from '../student/control.ts';
import { meetCheck } from './meet-check.ts';

/** What the teacher has told of a student's work, beyond what the checks say. */
export interface Told {
  /** The rig that was left when this step was shown by doing, if that began from `before`. */
  shown?(step: Step, before: Rig): Rig | undefined;
  /** The number that was tried for a value which the step leaves to the student. */
  tried?(step: Step, address: string): number | undefined;
}

export interface StudentChange {
  readonly step: Step;
  /** Of the step, from 1. */
  readonly number: number;
  readonly check: Check;
  /** The address of the number that the student is left to choose, if there is one. */
  readonly control?: string;
  readonly isMade: boolean;
}

const isEdit = ({ kind }: Check) => EDITING_KINDS.includes(kind);

export function inputAt(rig: Rig, address: string) {
  const { node, socket } = splitAddress(address);
  return nodesMeant(rig, node)[0]?.inputs.find(({ name }) => name === socket);
}

function controlOf(rig: Rig, step: Step, check: Check): string | undefined {
  const { kind, node, socket = '', is, min, max } = check;
  const isExact = is !== undefined || (min !== undefined && max !== undefined && roundFigure(min, max) !== undefined);
  const subject = kind === 'value' && !isExact ? nodesMeant(rig, node).at(-1) : undefined;
  const address = kind === 'reading' ? controlFor(rig, step, check) : subject && joinAddress(subject.id, socket);
  return address && inputAt(rig, address)?.kind === 'number' ? address : undefined;
}

/** A reading is as a rule reached by changing a value, though the check does not say which. */
const changesRig = (step: Step, check: Check) =>
  isEdit(check) || (check.kind === 'reading' && !step.checks.some(isEdit));

/** With the steps before `id` done, and the first `checkCount` checks of that step. */
export function rigAtStep(
  lesson: Rig,
  id: string | undefined,
  checkCount = 0,
  told: Told = {},
): { rig: Rig; changes: StudentChange[] } {
  const { steps = [] } = lesson;
  const changes: StudentChange[] = [];
  let rig = lesson;
  for (const [index, step] of steps.slice(0, steps.findIndex((each) => each.id === id) + 1).entries()) {
    const shown = step.id === id ? undefined : told.shown?.(step, rig);
    rig = shown ?? rig;
    for (const check of step.checks.slice(0, step.id === id ? checkCount : undefined)) {
      if (!changesRig(step, check)) continue;
      rig = meetCheck(rig, check);
      const control = controlOf(rig, step, check);
      const tried = control === undefined ? undefined : told.tried?.(step, control);
      if (control !== undefined && tried !== undefined) {
        const { node, socket } = splitAddress(control);
        rig = keepFitted(
          rig,
          setParam(rig, [node], socket, () => tried),
        );
      }
      const isMade = holdsIn(rig, check) ?? (tried !== undefined || shown !== undefined);
      // The step's own reading is what the teacher is about to look at, and no change that is missing.
      if (step.id !== id || isEdit(check) || control) changes.push({ step, number: index + 1, check, control, isMade });
    }
  }
  return { rig, changes };
}
