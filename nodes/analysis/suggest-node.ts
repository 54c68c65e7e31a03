import { didYouMean, looseName, nearestName } from '../values/names.ts';
import type { GraphNode } from './graph.ts';

/** A card shows its label, so people often give that where an id is wanted. */
export function labelAdvice(name: string, nodes: Iterable<GraphNode>): string | undefined {
  const labelled = [...nodes].filter(({ source }) => source.label && looseName(source.label) === looseName(name));
  if (labelled.length === 0) return undefined;
  const ids = labelled.slice(0, 5).map(({ id }) => `"${id}"`);
  return `That is a label. Use its id, ${ids.join(' or ')}.`;
}

/** Code that was written for one vehicle asks another for `car/chassis`. */
function namesake(name: string, ids: Iterable<string>): string | undefined {
  const ending = `/${name.split('/').at(-1)}`;
  return [...ids].find((id) => id.endsWith(ending));
}

/** What to say after "there is no node `name`". */
export function suggestNode(name: string, nodes: ReadonlyMap<string, GraphNode>, otherwise: string): string {
  return (
    labelAdvice(name, nodes.values()) ??
    didYouMean(nearestName(name, nodes.keys()) ?? namesake(name, nodes.keys()), otherwise)
  );
}
