// What the inspector is editing: the selected nodes, or with none selected, the world.

import { computed } from 'vue';
import type { InputView, NodeView } from '../../nodes/analysis/node-view.ts';
import { viewRig } from '../../nodes/analysis/rig-view.ts';
import { findNodeType } from '../../nodes/catalog/node-types.ts';
import { addNode } from '../../nodes/document/edits.ts';
import { EMPTY_RIG, type Rig } from '../../nodes/document/rig.ts';
import { edit, rig } from '../state/document.ts';
import { nodeViews, selectedNodes } from '../state/resolved.ts';

/** The same parameter of each node. */
export type SharedInput = readonly InputView[];

const DEFAULT_WORLD = [viewRig(addNode(EMPTY_RIG, { type: 'world' }).rig).node('world') as NodeView];

const world = nodeViews(() => {
  const node = rig.value.nodes.find((each) => findNodeType(each.type)?.family === 'world');
  return node ? [node.id] : [];
});

export const subject = computed(
  () => [selectedNodes.value, world.value].find((nodes) => nodes.length > 0) ?? DEFAULT_WORLD,
);

/** A rig with no world node gets one when a setting of the world is first changed. */
export function editSubject(label: string, change: (rig: Rig, ids: string[]) => Rig, join?: string): void {
  const ids = subject.value.map((node) => node.id);
  function apply(current: Rig): Rig {
    if (subject.value !== DEFAULT_WORLD) return change(current, ids);
    const added = addNode(current, { type: 'world' });
    return change(added.rig, [added.id]);
  }
  edit(label, apply, join && `${ids.join()}.${join}`);
}

/** The parameters that mean the same on all the nodes, under their headings. */
export function sharedSections(nodes: readonly NodeView[]): Map<string, SharedInput[]> {
  const sections = new Map<string, SharedInput[]>();
  if (nodes.some((node) => node.family !== nodes[0].family)) return sections;
  for (const first of nodes[0].inputs) {
    if (first.link) continue;
    const isAlike = (input: InputView) =>
      input.name === first.name && input.kind === first.kind && input.unit === first.unit;
    const shared = nodes.flatMap((node) => node.inputs.find(isAlike) ?? []);
    const isShown = shared.every((input) => input.applies || input.wired) || isAtFault(nodes, first.name);
    if (shared.length < nodes.length || !isShown) continue;
    const heading = first.section ?? 'Settings';
    sections.set(heading, [...(sections.get(heading) ?? []), shared]);
  }
  return sections;
}

export function isAtFault(nodes: readonly NodeView[], input: string): boolean {
  return nodes.some((node) => node.problems.some((problem) => problem.input === input));
}
