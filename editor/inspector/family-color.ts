import type { NodeView } from '../../nodes/analysis/node-view.ts';

/** The colour of the family that all the nodes are in, or a neutral one. */
export function familyColor(nodes: readonly NodeView[]): string {
  const family = nodes[0]?.family;
  const isShared = family !== undefined && family !== 'world' && nodes.every((node) => node.family === family);
  return `var(--${isShared ? family : 'signal'})`;
}
