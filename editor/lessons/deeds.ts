// What the user does that leaves no trace in the document.
import { computed, watch } from 'vue';
import type { Deed } from '../../nodes/lessons/checker.ts';
import { onCommand } from '../commands/table.ts';
import { moment } from '../simulation/run.ts';
import { selection } from '../state/selection.ts';
import { PANELS } from './panels.ts';

const dragged = computed(() => {
  const grab = moment.value?.frame.grab;
  return grab ? moment.value?.scene.bodies[grab.body]?.node : undefined;
});

const openPanels = computed(() => PANELS.filter(({ isOpen }) => isOpen()).map(({ name }) => name));

/** What is selected or open now. A student who finds it so has nothing left to do about it. */
export const standingDeeds = (): Deed[] => [
  ...[...selection.value].map((node): Deed => ({ kind: 'selected', node })),
  ...openPanels.value.map((panel): Deed => ({ kind: 'opened', panel })),
];

/** Tells of each deed, for as long as the calling component lives. */
export function useDeeds(tell: (deed: Deed) => void): void {
  watch(dragged, (node) => node !== undefined && tell({ kind: 'dragged', node }));
  watch(selection, (nodes) => nodes.forEach((node) => tell({ kind: 'selected', node })));
  watch(openPanels, (now, before) => {
    for (const panel of now) if (!before.includes(panel)) tell({ kind: 'opened', panel });
  });
  onCommand((command) => command.startsWith('lesson.') || tell({ kind: 'command', command }));
}
