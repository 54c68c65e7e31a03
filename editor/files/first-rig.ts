import { openLinkOfPage } from '../sharing/receive.ts';
import { lastDraft } from './autosave.ts';
import { examples, openExample } from './examples.ts';
import { openNewRig, showDraft } from './open.ts';
import { servedFile } from './served-file.ts';
import { startServedFile } from './served-sync.ts';

const WELCOME = 'first-rig';
/** Storage that never answers must not keep the editor shut. */
const PATIENCE_MS = 5000;

/** Opens the page's link, the file that the command was given, what was open last, or else a small rig to play with. */
export async function openFirstRig(): Promise<void> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const draft = await Promise.race([lastDraft(), timeout]);
  const isServed = servedFile && (await startServedFile(draft));
  if ((await openLinkOfPage()) || isServed) return;
  if (draft && showDraft(draft)) return;
  const welcome = examples.find((example) => example.path === WELCOME);
  if (welcome) await openExample(welcome);
  else openNewRig();
}
