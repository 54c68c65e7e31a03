import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { ownerOf } from '../../../nodes/document/address.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import { formatSetting, inWords } from '../../fields/format.ts';

const FITTED = ['stiffness', 'damping'];

/** A new wire sizes a spring to its load. Those numbers were on its card already, so the change is put in words. */
export function refitWords(before: Rig, after: Rig, input: string): string | undefined {
  const [was, now] = [before, after].map((rig) => viewRig(rig).node(ownerOf(input)));
  if (!was || now?.node.type !== 'spring') return undefined;
  const changes = now.inputs.flatMap(({ name, label, value, unit, onCard }, index) =>
    onCard && FITTED.includes(name) && typeof value === 'number' && value !== was.inputs[index].value
      ? `${label.toLowerCase()} ${inWords(formatSetting(value, unit))}`
      : [],
  );
  if (changes.length === 0) return undefined;
  return `To suit its load, “${now.node.label ?? now.id}” now has ${changes.join(' and ')}.`;
}
