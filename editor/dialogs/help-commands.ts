import { Keyboard, Search } from '@lucide/vue';
import type { Command } from '../commands/command.ts';
import { openDialog } from './open-dialog.ts';

export const helpCommands: readonly Command[] = [
  {
    id: 'help.palette',
    title: 'Search commands…',
    group: 'Help',
    icon: Search,
    keys: ['Mod+K'],
    run: () => (openDialog.value = 'palette'),
  },
  {
    id: 'help.shortcuts',
    title: 'Keyboard shortcuts',
    group: 'Help',
    icon: Keyboard,
    keys: ['?'],
    run: () => (openDialog.value = 'shortcuts'),
  },
];
