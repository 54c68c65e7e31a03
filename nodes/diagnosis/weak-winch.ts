// A rope hangs on its winch, so the weaker of the two gives way first, however heavy the load.
import type { Graph, GraphNode } from '../analysis/graph.ts';
import { effortText } from './finding.ts';

const feeders = ({ incoming }: GraphNode, input: string): GraphNode[] =>
  incoming.filter(({ inputName, from }) => inputName === input && from.values.enabled).map(({ from }) => from);

/** Nothing if it is unset, or if a wire may change it during the run. */
function fixedNumber({ incoming, values }: GraphNode, input: string): number | undefined {
  const value = values[input];
  return typeof value === 'number' && !incoming.some(({ inputName }) => inputName === input) ? value : undefined;
}

interface WeakWinch {
  readonly cap: number;
  readonly threshold: number;
}

/** Nothing unless the joint `id` is a rope that is stronger than its winch. */
export function weakWinchOf({ nodes }: Graph, id: string): WeakWinch | undefined {
  const rope = nodes.get(id);
  if (rope?.type?.type !== 'rope' || rope.status !== 'running') return undefined;
  const cap = feeders(rope, 'motor').reduce((sum, motor) => sum + (fixedNumber(motor, 'maxForce') ?? Infinity), 0);
  const threshold = Math.min(...feeders(rope, 'breakage').map((breakage) => fixedNumber(breakage, 'force') ?? 0));
  return cap === 0 || cap >= threshold || threshold === Infinity ? undefined : { cap, threshold };
}

export const givesWay = ({ cap, threshold }: WeakWinch): string =>
  `The winch gives way at ${effortText(cap, false)}, before its rope would snap at ${effortText(threshold, false)}.`;

/** Why no load snaps the joint `id`, if none does. */
export function weakWinch(graph: Graph, id: string): string | undefined {
  const weak = weakWinchOf(graph, id);
  return weak && `${givesWay(weak)} For a load to snap it, set the breakage below the max force.`;
}
