import { stringifyRig } from '../../nodes/file/stringify.ts';
import { openings, revision, rig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { fileProblems } from '../state/problems.ts';
import { download, pickPlace, writeInPlace } from './file-access.ts';
import { origin, rigTitle } from './origin.ts';
import { saveServed, servedOrigin } from './served-sync.ts';

function suggestedName(): string {
  const words = rigTitle.value.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['rig'];
  return origin.value.fileName ?? `${words.join('-').slice(0, 60)}.rig.json`;
}

export async function save(): Promise<void> {
  if (servedOrigin()) await saveServed();
  else await (origin.value.handle ? saveTo(origin.value.handle) : saveAs());
}

export async function saveAs(): Promise<void> {
  const place = await pickPlace(suggestedName());
  if (place === 'unavailable') downloadRig();
  else if (place !== 'cancelled') await saveTo(place);
}

export function downloadRig(): void {
  const fileName = suggestedName();
  download(fileName, stringifyRig(rig.value));
  // With a file to save in place, a download is only a copy.
  if (!origin.value.handle && !servedOrigin()) markSaved(fileName, revision.value);
}

async function saveTo(handle: FileSystemFileHandle): Promise<void> {
  const [opening, savedRevision] = [openings.value, revision.value];
  try {
    await writeInPlace(handle, stringifyRig(rig.value));
    if (openings.value === opening) markSaved(handle.name, savedRevision, handle);
  } catch (error) {
    const cause = error instanceof Error ? ` ${error.message}` : '';
    notify(`Could not save ${handle.name}.${cause}`, {
      kind: 'error',
      action: { title: 'Download instead', run: downloadRig },
    });
  }
}

function markSaved(fileName: string, savedRevision: number, handle?: FileSystemFileHandle): void {
  origin.value = { fileName, handle, savedRevision };
  fileProblems.value = [];
}
