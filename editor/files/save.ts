import { stringifyRig } from '../../nodes/file/stringify.ts';
import { replacements, revision, wholeRig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { fileProblems } from '../state/problems.ts';
import { download, pickPlace, writeInPlace, type Place } from './file-access.ts';
import { fileStem } from './file-stem.ts';
import { origin, rigTitle } from './origin.ts';
import { saveServed, servedOrigin } from './served-sync.ts';

function suggestedName(): string {
  return origin.value.fileName ?? `${fileStem(rigTitle.value)}.rig.json`;
}

let saving: Promise<unknown> = Promise.resolve();

/** One at a time, or a second save would take the first for someone else's change. */
export function save(): Promise<void> {
  const saved = saving.then(saveNow);
  saving = saved.catch(() => undefined);
  return saved;
}

async function saveNow(): Promise<void> {
  if (servedOrigin()) await saveServed();
  else await (origin.value.place ? saveTo(origin.value.place) : saveAs());
}

export async function saveAs(): Promise<void> {
  const handle = await pickPlace(suggestedName());
  if (handle === 'unavailable') downloadRig();
  else if (handle !== 'cancelled') await saveTo({ handle });
}

export function downloadRig(): void {
  const fileName = suggestedName();
  download(fileName, stringifyRig(wholeRig.value));
  // With a file to save in place, a download is only a copy.
  if (!origin.value.place && !servedOrigin()) markSaved(fileName, revision.value);
}

async function saveTo(place: Place): Promise<void> {
  const { handle } = place;
  const [opening, savedRevision] = [replacements.value, revision.value];
  try {
    const written = await writeInPlace(place, stringifyRig(wholeRig.value));
    if (written === 'changed') {
      notify(`${handle.name} has changed on disk since it was opened, so it was not saved over.`, {
        kind: 'error',
        action: { title: 'Save as…', run: () => void saveAs() },
      });
    } else if (replacements.value === opening) markSaved(handle.name, savedRevision, written);
  } catch (error) {
    const cause = error instanceof Error ? ` ${error.message}` : '';
    notify(`Could not save ${handle.name}.${cause}`, {
      kind: 'error',
      action: { title: 'Download instead', run: downloadRig },
    });
  }
}

function markSaved(fileName: string, savedRevision: number, place?: Place): void {
  origin.value = { fileName, place, savedRevision };
  fileProblems.value = [];
}
