import { computed } from 'vue';
import type { NodeView } from '../../nodes/analysis/node-view.ts';
import { viewRig } from '../../nodes/analysis/rig-view.ts';
import { rig } from './document.ts';
import { selection } from './selection.ts';

/** The open rig, with every label, unit and problem settled. Moving a card does not change it. */
export const resolved = computed(() => viewRig(rig.value));

/** The views of some nodes, in an array that stays the same for as long as they do. */
export function nodeViews(ids: () => Iterable<string>) {
  return computed<readonly NodeView[]>((before) => {
    const views = [...ids()].flatMap((id) => resolved.value.node(id) ?? []);
    return before?.length === views.length && views.every((view, index) => view === before[index]) ? before : views;
  });
}

export const selectedNodes = nodeViews(() => selection.value);

export const nameOf = ({ node }: NodeView): string => node.label ?? node.id;

/** Messages quote ids, but cards show labels. This gives both: `Front axle ("hinge-2")`. */
export function withLabels(message: string): string {
  return message.replace(/"([^"\s]+)"( \()?/g, (quoted, id: string, bracket?: string) => {
    const label = resolved.value.node(id)?.node.label;
    if (!label || label.toLowerCase() === id.toLowerCase()) return quoted;
    return `${label} ("${id}"${bracket ? ', ' : ')'}`;
  });
}
