import type { InputView } from '../../../nodes/analysis/node-view.ts';
import { formatSetting, type Shown } from '../../fields/format.ts';

/** A value as its field would show it, for the kinds that are common enough to be worth showing without one. */
export function valueText(input: InputView): Shown | undefined {
  if (input.wired || input.link) return undefined;
  const value = input.value ?? input.automatic ?? null;
  if (value === null) return { text: '', unit: input.none ?? 'None' };
  if (typeof value === 'number') return formatSetting(value, input.unit);
  if (input.kind === 'choice')
    return { text: input.choices?.find((each) => each.value === value)?.label ?? '', unit: '' };
  if (input.kind !== 'vector') return undefined;
  const parts = (value as readonly number[]).map((part) => formatSetting(part, '', 3).text);
  return { text: parts.join('\u2002'), unit: input.unit };
}
