import type { Wiring } from './connect-nodes.ts';
import { isOrdering, type GraphNode, type Link } from './graph.ts';
import { LOOP_FAULT } from './wire-rules.ts';

/** Sorts the nodes so that each follows those that it is computed from. Nodes on a loop get an error instead. */
export function sortNodes(nodes: readonly GraphNode[], wiring: Wiring): GraphNode[] {
  const waiting = new Map(nodes.map((node) => [node, node.incoming.filter(isOrdering).length]));
  const order = nodes.filter((node) => waiting.get(node) === 0);
  for (const node of order) {
    waiting.delete(node);
    for (const { to } of node.outgoing.filter(isOrdering)) {
      to.depth = Math.max(to.depth, node.depth + 1);
      waiting.set(to, waiting.get(to)! - 1);
      if (waiting.get(to) === 0) order.push(to);
    }
  }
  // What is left lies on a loop or after one. Walking backwards from any of it comes round to the loop itself.
  const walkOf = new Map<GraphNode, GraphNode>();
  const linkBack = (node: GraphNode): Link => node.incoming.find((link) => isOrdering(link) && waiting.has(link.from))!;
  for (const first of waiting.keys()) {
    let node = first;
    for (; !walkOf.has(node); node = linkBack(node).from) walkOf.set(node, first);
    if (walkOf.get(node) === first) wiring.refuse(linkBack(node).wire, node, linkBack(node).inputName, LOOP_FAULT);
  }
  return order;
}
