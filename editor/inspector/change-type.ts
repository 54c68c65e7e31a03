import { Replace } from '@lucide/vue';
import type { NodeType } from '../../nodes/catalog/declaration.ts';
import { changeJointType, jointTypesFor } from '../../nodes/editing/change-joint-type.ts';
import type { Submenu } from '../commands/command.ts';
import { edit, rig, undo, revision } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { selectedNodes, withLabels } from '../state/resolved.ts';
import { selection } from '../state/selection.ts';

/** The types that every selected node could become. */
function possibleTypes(): readonly NodeType[] {
  const nodes = selectedNodes.value;
  if (nodes.length === 0 || nodes.some((node) => node.family !== 'joint')) return [];
  const oneOfEach = new Map(nodes.map((node) => [node.type, node.id]));
  const offers = [...oneOfEach.values()].map((id) => jointTypesFor(rig.value, id));
  return offers[0].filter((type) => offers.every((types) => types.includes(type)));
}

function changeType({ type, title }: NodeType): void {
  const { rig: changed, notice } = changeJointType(rig.value, [...selection.value], type);
  edit(`Change to ${title.toLowerCase()}`, () => changed);
  if (!notice) return;
  const made = revision.value;
  notify(withLabels(notice), {
    kind: 'warning',
    action: { title: 'Undo', run: () => revision.value === made && undo() },
  });
}

/** It is empty unless only joints are selected. */
export function changeTypeMenu(): Submenu {
  const entries = possibleTypes().map((type) => ({
    title: type.title,
    checked: () => selectedNodes.value.every((node) => node.type === type),
    run: () => changeType(type),
  }));
  return { title: 'Change type', icon: Replace, entries };
}
