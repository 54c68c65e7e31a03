// A length that is not set is measured anew when its joint attaches, so the run knows it better than the file does.
import type { NodeView } from '../../nodes/analysis/node-view.ts';
import { reading } from '../state/live.ts';
import { notify } from '../state/notices.ts';
import { resolved } from '../state/resolved.ts';

/** In metres. A rope whose load rests on the ground is given less slack than this, which is not worth showing. */
const HAIR = 1e-3;

/** What stands in for the length of `nodes`, given the distance at the start. Null while they are loose. */
export function standInLength(nodes: readonly NodeView[], atStart: number): number | null {
  if (nodes.every(({ id }) => reading(`${id}.attached`) === false && !reading(`${id}.broken`))) return null;
  const now = nodes.length === 1 && reading(`${nodes[0].id}.length`);
  return typeof now === 'number' && Math.abs(now - atStart) > HAIR ? now : atStart;
}

const hasUnsetLength = (node: NodeView | undefined): boolean =>
  !!node?.inputs.some(({ name, value, wired }) => name === 'length' && value === null && !wired);

/** For just after `nodes` have been set to start loose, or have been attached. They are as they were before. */
export function tellOfLength(nodes: readonly NodeView[], event: 'loosened' | 'attached'): void {
  const cord = nodes.find(hasUnsetLength);
  if (!cord) return;
  const words =
    event === 'attached'
      ? 'has taken the length that it spans, so it does not pull yet. Type a shorter Length to make it pull.'
      : hasUnsetLength(resolved.value.node(cord.id))
        ? 'will take whatever length it spans when it attaches.'
        : 'now starts loose. Its Length is set as you drew it, so that it takes the load when it attaches.';
  notify(`“${cord.node.label ?? cord.id}” ${words}`);
}
