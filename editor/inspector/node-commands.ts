import { ArrowUpDown, Replace, SlidersHorizontal, Unlink } from '@lucide/vue';
import { nextTick } from 'vue';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { canSwapEnds, swapEnds } from '../../nodes/editing/swap-ends.ts';
import type { Command } from '../commands/command.ts';
import { openContextMenu } from '../commands/context-menu.ts';
import { edit, rig } from '../state/document.ts';
import { showInspector } from '../state/panes.ts';
import { selection } from '../state/selection.ts';
import { breakAtPeak, canBreakAtPeak } from './break-at-peak.ts';
import { changeTypeMenu } from './change-type.ts';

async function inInspector(selector: string): Promise<HTMLElement | null> {
  showInspector('details');
  await nextTick();
  return document.querySelector<HTMLElement>(`.inspector ${selector}`);
}

const swappable = () => [...selection.value].filter((id) => canSwapEnds(analyze(rig.value).nodes.get(id)));

export const nodeCommands: readonly Command[] = [
  {
    id: 'node.inspect',
    title: 'Edit values',
    group: 'Node',
    section: 'values',
    icon: SlidersHorizontal,
    keys: ['Alt+Enter'],
    run: async () => (await inInspector('.value :is(input, select, button)'))?.focus(),
  },
  {
    id: 'node.change-type',
    title: 'Change joint type…',
    group: 'Node',
    section: 'values',
    icon: Replace,
    keys: ['Alt+T'],
    enabled: () => changeTypeMenu().entries.length > 1,
    async run(at) {
      const box = at ? undefined : (await inInspector('.type'))?.getBoundingClientRect();
      openContextMenu(at ?? { x: box?.left ?? 0, y: box?.bottom ?? 0 }, changeTypeMenu().entries);
    },
  },
  {
    id: 'node.swap-ends',
    title: 'Swap A and B',
    group: 'Node',
    section: 'values',
    icon: ArrowUpDown,
    enabled: () => swappable().length > 0,
    run: () => edit('Swap A and B', (open) => swappable().reduce(swapEnds, open)),
  },
  {
    id: 'node.break-at-peak',
    title: 'Break at 120% of the peak load so far',
    group: 'Node',
    section: 'values',
    icon: Unlink,
    enabled: canBreakAtPeak,
    run: breakAtPeak,
  },
];
