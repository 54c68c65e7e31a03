import { ownerOf } from '../document/address.ts';
import type { Problem } from '../problem.ts';
import type { GraphNode } from './graph.ts';

/** Moves the problems of generated nodes to the card that stands for them. What many parts share is said once. */
export function gatherProblems(nodes: ReadonlyMap<string, GraphNode>): void {
  const alike = new Map<string, { first: Problem; owner: string; others: number }>();
  for (const { id, status, problems } of nodes.values()) {
    const owner = ownerOf(id);
    if (owner === id || status === 'blocked' || nodes.get(owner)!.status !== 'running') continue;
    for (const first of problems) {
      const key = `${owner} ${first.message.replace(/\d+/g, '')}`;
      const known = alike.get(key);
      if (known) known.others++;
      else alike.set(key, { first, owner, others: 0 });
    }
  }
  for (const { first, owner, others } of alike.values()) {
    const more = others > 0 ? ` The same goes for ${others} more in "${owner}".` : '';
    nodes.get(owner)!.problems.push({ severity: first.severity, message: first.message + more, node: owner });
  }
}
