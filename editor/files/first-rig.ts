import { lastDraft } from './autosave.ts';
import { examples, openExample } from './examples.ts';
import { openNewRig, showDraft } from './open.ts';
import { servedFile } from './served-file.ts';
import { startServedFile } from './served-sync.ts';

const WELCOME = 'first-rig';
/** Storage that never answers must not keep the editor shut. */
const PATIENCE_MS = 5000;

/** Opens the file that the command was given, or what was open last, or on a first visit a small rig to play with. */
export async function openFirstRig(): Promise<void> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const draft = await Promise.race([lastDraft(), timeout]);
  if (servedFile && (await startServedFile(draft))) return;
  if (draft && showDraft(draft)) return;
  const welcome = examples.find((example) => example.path === WELCOME);
  if (welcome) await openExample(welcome);
  else openNewRig();
}
