import { Download, FilePlus2, FolderOpen, History, LayoutGrid, Save, SaveAll } from '@lucide/vue';
import type { Command } from '../commands/command.ts';
import { openDialog } from '../dialogs/open-dialog.ts';
import { formatCommands, importFiles, isOtherFormat } from '../formats/commands.ts';
import { pickFile } from './file-access.ts';
import { openFile, openNewRig } from './open.ts';
import { downloadRig, save, saveAs } from './save.ts';

async function chooseAndOpen(): Promise<void> {
  const picked = await pickFile();
  if (picked) await (isOtherFormat(picked.file) ? importFiles([picked.file]) : openFile(picked));
}

export const fileCommands: readonly Command[] = [
  // Browsers keep Mod+N for themselves.
  { id: 'file.new', title: 'New rig', group: 'File', icon: FilePlus2, keys: ['Alt+N'], run: openNewRig },
  { id: 'file.open', title: 'Open…', group: 'File', icon: FolderOpen, keys: ['Mod+O'], run: chooseAndOpen },
  {
    id: 'file.recent',
    title: 'Recent…',
    group: 'File',
    icon: History,
    keys: ['Alt+O'],
    run: () => (openDialog.value = 'recent'),
  },
  {
    id: 'file.gallery',
    title: 'Gallery of examples…',
    group: 'File',
    icon: LayoutGrid,
    keys: ['Alt+G'],
    run: () => (openDialog.value = 'gallery'),
  },
  { id: 'file.save', title: 'Save', group: 'File', section: 'save', icon: Save, keys: ['Mod+S'], run: save },
  {
    id: 'file.save-as',
    title: 'Save as…',
    group: 'File',
    section: 'save',
    icon: SaveAll,
    keys: ['Mod+Shift+S'],
    run: saveAs,
  },
  { id: 'file.download', title: 'Download', group: 'File', section: 'save', icon: Download, run: downloadRig },
  ...formatCommands,
];
