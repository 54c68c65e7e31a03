import { ClipboardPaste, Copy, CopyPlus, Scissors, Trash2 } from '@lucide/vue';
import {
  copyByMenu,
  deleteSelection,
  duplicateSelection,
  hasSelectedGroup,
  pasteByMenu,
} from '../editing/clipboard.ts';
import { selectAll, selected, selectOnly, selectWired } from '../editing/selected.ts';
import { hasContent, hasNodes, under } from './rows.ts';

const hasSelected = () => hasSelectedGroup() || selected.value.wires.size > 0;

export const editCommands = [
  ...under({ group: 'Edit', section: 'clipboard' }, [
    {
      id: 'edit.cut',
      title: 'Cut',
      icon: Scissors,
      keys: ['Mod+X'],
      nativeKeys: true,
      enabled: hasSelectedGroup,
      run: () => copyByMenu({ cut: true }),
    },
    {
      id: 'edit.copy',
      title: 'Copy',
      icon: Copy,
      keys: ['Mod+C'],
      nativeKeys: true,
      enabled: hasSelectedGroup,
      run: () => copyByMenu({ cut: false }),
    },
    { id: 'edit.paste', title: 'Paste', icon: ClipboardPaste, keys: ['Mod+V'], nativeKeys: true, run: pasteByMenu },
    {
      id: 'edit.duplicate',
      title: 'Duplicate',
      icon: CopyPlus,
      keys: ['Mod+D', 'Shift+D'],
      enabled: hasSelectedGroup,
      run: duplicateSelection,
    },
    {
      id: 'edit.delete',
      title: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      enabled: hasSelected,
      run: deleteSelection,
    },
  ]),
  ...under({ group: 'Edit', section: 'selection' }, [
    { id: 'edit.select-all', title: 'Select all', keys: ['Mod+A'], enabled: hasContent, run: selectAll },
    {
      id: 'edit.select-none',
      title: 'Select nothing',
      keys: ['Escape'],
      pane: 'graph',
      enabled: hasSelected,
      run: () => selectOnly({}),
    },
    {
      id: 'graph.select-wired',
      title: 'Select all that is wired to it',
      keys: ['L'],
      pane: 'graph',
      enabled: hasNodes,
      run: selectWired,
    },
  ]),
];
