import { FileInput, FileOutput, FolderInput } from '@lucide/vue';
import { canImport } from '../../nodes/formats/formats.ts';
import type { Command } from '../commands/command.ts';
import { openDialog } from '../dialogs/open-dialog.ts';

export const isOtherFormat = ({ name }: File): boolean => canImport(name) || /\.zip$/i.test(name);

export const importFiles = async (files: readonly File[]): Promise<void> =>
  (await import('./receive.ts')).importFiles(files);

function choose(webkitdirectory: boolean): void {
  // Companions may be of any kind, so the chooser offers all files.
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, webkitdirectory });
  input.onchange = () => input.files?.length && importFiles([...input.files]);
  input.click();
}

const PLACE = { group: 'File', section: 'formats' } as const;

export const formatCommands: readonly Command[] = [
  { id: 'file.import', title: 'Import glTF or URDF…', ...PLACE, icon: FileInput, run: () => choose(false) },
  { id: 'file.import-folder', title: 'Import a folder…', ...PLACE, icon: FolderInput, run: () => choose(true) },
  { id: 'file.export', title: 'Export glTF…', ...PLACE, icon: FileOutput, run: () => (openDialog.value = 'export') },
];
