import { Redo2, Undo2 } from '@lucide/vue';
import { redo, redoLabel, undo, undoLabel } from '../state/document.ts';
import type { Command } from './command.ts';

function titled(verb: string, label: string | undefined): string {
  return label ? `${verb} ${label[0].toLowerCase()}${label.slice(1)}` : verb;
}

export const historyCommands: readonly Command[] = [
  {
    id: 'edit.undo',
    get title() {
      return titled('Undo', undoLabel.value);
    },
    group: 'Edit',
    section: 'history',
    icon: Undo2,
    keys: ['Mod+Z'],
    repeats: true,
    enabled: () => undoLabel.value !== undefined,
    run: undo,
  },
  {
    id: 'edit.redo',
    get title() {
      return titled('Redo', redoLabel.value);
    },
    group: 'Edit',
    section: 'history',
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    enabled: () => redoLabel.value !== undefined,
    run: redo,
  },
];
