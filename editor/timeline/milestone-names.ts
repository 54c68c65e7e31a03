import { makerOf, ownerOf } from '../../nodes/document/address.ts';
import type { Milestone } from '../../nodes/timeline/milestones.ts';
import { labelOf } from '../viewport/subjects.ts';

/** The most telling first. */
export const KINDS = ['break', 'stall', 'stop', 'edit'] as const;

const VERBS = { break: 'breaks', stall: 'stalls', stop: 'reaches its stop', edit: 'is edited', input: '' };

export function nameMilestone({ kind, node, others, restarts }: Milestone): string {
  if (node === undefined) return restarts ? 'Restarted by an edit' : 'The rig is edited';
  const owner = ownerOf(node);
  const name = makerOf(node) ? `${labelOf(owner)} › ${node.slice(owner.length + 1)}` : labelOf(node);
  if (restarts) return `Restarted by editing ${name}`;
  return `${name} ${VERBS[kind]}${others ? `, with ${others} more` : ''}`;
}
