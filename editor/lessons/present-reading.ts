import type { Check } from '../../nodes/document/step.ts';
import { fits } from '../../nodes/lessons/checker.ts';
import { nodesMeant } from '../../nodes/lessons/subjects.ts';
import { formatPart, formatReading, inWords } from '../fields/format.ts';
import { wholeRig } from '../state/document.ts';
import { reading } from '../state/live.ts';
import { socketOf } from './check-words.ts';

function valueFor(check: Check, { rig = wholeRig.value, read = reading } = {}) {
  const node = check.kind === 'reading' ? nodesMeant(rig, check.node).at(-1) : undefined;
  return node && read(`${node.id}.${check.socket}`);
}

/** Whether it has bounds, and the reading is within them at this moment. */
export const isInRange = (check: Check, run?: Parameters<typeof valueFor>[1]): boolean =>
  (check.min ?? check.max) !== undefined && fits(check, valueFor(check, run));

/**
 * The number that a check on a reading would compare at this moment, in the editor's run unless another is given.
 * `asTyped` keeps to the unit that its bounds take.
 */
export function presentReading(
  check: Check,
  { asTyped = false, rig = wholeRig.value, read = reading } = {},
): string | undefined {
  const value = valueFor(check, { rig, read });
  if (value === undefined || typeof value === 'boolean') return undefined;
  const part = typeof value === 'object' && (check.axis ? value['xyz'.indexOf(check.axis)] : Math.hypot(...value));
  const [compared, unit = ''] = [part === false ? value : part, socketOf(rig, check)?.unit];
  if (asTyped && typeof compared === 'number') return inWords({ ...formatPart(compared, 4), unit });
  return inWords(formatReading(compared, unit));
}
