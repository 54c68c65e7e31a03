import type { Check } from '../../nodes/document/step.ts';
import { nodesMeant } from '../../nodes/lessons/subjects.ts';
import { formatPart, formatReading, inWords } from '../fields/format.ts';
import { wholeRig } from '../state/document.ts';
import { reading } from '../state/live.ts';
import { socketOf } from './check-words.ts';

/**
 * The number that a check on a reading would compare at this moment, in the editor's run unless another is given.
 * `asTyped` keeps to the unit that its bounds take.
 */
export function presentReading(
  check: Check,
  { asTyped = false, rig = wholeRig.value, read = reading } = {},
): string | undefined {
  const node = check.kind === 'reading' ? nodesMeant(rig, check.node).at(-1) : undefined;
  const value = node && read(`${node.id}.${check.socket}`);
  if (value === undefined || typeof value === 'boolean') return undefined;
  const part = typeof value === 'object' && (check.axis ? value['xyz'.indexOf(check.axis)] : Math.hypot(...value));
  const [compared, unit = ''] = [part === false ? value : part, socketOf(rig, check)?.unit];
  if (asTyped && typeof compared === 'number') return inWords({ ...formatPart(compared, 4), unit });
  return inWords(formatReading(compared, unit));
}
