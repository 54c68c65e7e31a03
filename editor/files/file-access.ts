// Files on the user's disk: through the File System Access API where there is one, else by upload and download.

import { downloadFile } from './download-file.ts';

import { IMPORT_EXTENSIONS } from '../../nodes/formats/formats.ts';

interface PickerOptions {
  id: string;
  suggestedName?: string;
  types: { description: string; accept: Record<string, string[]> }[];
}

declare global {
  interface Window {
    showOpenFilePicker?(options: PickerOptions): Promise<FileSystemFileHandle[]>;
    showSaveFilePicker?(options: PickerOptions): Promise<FileSystemFileHandle>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
}

/** A file that can be saved in place, and its time of change when it was last read or written. */
export interface Place {
  readonly handle: FileSystemFileHandle;
  readonly modified?: number;
}

export interface PickedFile {
  readonly file: File;
  readonly handle?: FileSystemFileHandle;
}

const RIG_FILES: PickerOptions = {
  id: 'rigs',
  types: [{ description: 'Rig', accept: { 'application/json': ['.json'] } }],
};

const OPENABLE = ['.json', ...IMPORT_EXTENSIONS, '.zip'];
const OPENABLE_FILES: PickerOptions = {
  id: 'rigs',
  types: [{ description: 'Rig, glTF or URDF', accept: { 'application/json': OPENABLE } }],
};

/** One serves every upload, since a browser may hold on to an input that has shown a chooser. */
let upload: HTMLInputElement | undefined;

const isCancellation = (error: unknown) => error instanceof DOMException && error.name === 'AbortError';

export async function pickFile(): Promise<PickedFile | undefined> {
  try {
    const [handle] = (await window.showOpenFilePicker?.(OPENABLE_FILES)) ?? [];
    if (handle) return { file: await handle.getFile(), handle };
  } catch (error) {
    if (isCancellation(error)) return undefined;
    // A page in a frame may not use the picker, but can still take an upload.
  }
  return new Promise((resolve) => {
    const input = (upload ??= document.createElement('input'));
    Object.assign(input, { type: 'file', accept: `${OPENABLE.join()},application/json`, value: '' });
    input.onchange = input.oncancel = () => resolve(input.files?.[0] && { file: input.files[0] });
    input.click();
  });
}

export async function pickPlace(suggestedName: string): Promise<FileSystemFileHandle | 'cancelled' | 'unavailable'> {
  try {
    return (await window.showSaveFilePicker?.({ ...RIG_FILES, suggestedName })) ?? 'unavailable';
  } catch (error) {
    return isCancellation(error) ? 'cancelled' : 'unavailable';
  }
}

/** The browser swaps the new text in on closing, so a failure leaves the old file whole. */
export async function writeInPlace({ handle, modified }: Place, text: string): Promise<Place | 'changed'> {
  // This comes first because it is what asks the user for leave to touch the file.
  const stream = await handle.createWritable();
  if (modified !== undefined && (await handle.getFile()).lastModified !== modified) {
    await stream.abort();
    return 'changed';
  }
  await stream.write(text);
  await stream.close();
  return { handle, modified: (await handle.getFile()).lastModified };
}

export function download(name: string, json: string): void {
  downloadFile(name, new Blob([json], { type: 'application/json' }));
}
