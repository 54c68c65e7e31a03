import type { NodeView } from '../../../nodes/analysis/node-view.ts';
import { reading } from '../../state/live.ts';

/** Whether a joint holds, for one that starts loose or that wires attach or release. Its load bar tells of a break. */
export function holdWords({ id, family, inputs }: NodeView): string | undefined {
  if (family !== 'joint') return undefined;
  const mayBeLoose = inputs.some(({ name, value, trigger, wired }) =>
    name === 'attached' ? !value : trigger && wired,
  );
  if (!mayBeLoose || reading(`${id}.broken`) !== false) return undefined;
  return reading(`${id}.attached`) ? 'Attached' : 'Loose';
}
