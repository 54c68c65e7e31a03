// Every way to open a rig. One that fails leaves the open rig alone, and one that works first keeps the work in hand.

import { addNode } from '../../nodes/document/edits.ts';
import { EMPTY_RIG, type Rig } from '../../nodes/document/rig.ts';
import { LIMITS, tooLargeMessage } from '../../nodes/file/limits.ts';
import { parseRig } from '../../nodes/file/parse.ts';
import { replaceDocument, replacements, revision } from '../state/document.ts';
import { dismissPassingNotices, notify } from '../state/notices.ts';
import { showInspector } from '../state/panes.ts';
import { fileProblems } from '../state/problems.ts';
import { findDraft, storageTrouble, switchDraft } from './autosave.ts';
import type { Draft, DraftSummary } from './draft-store.ts';
import type { PickedFile } from './file-access.ts';
import { origin, rigTitle, unsaved, type Origin } from './origin.ts';

let lastRequest = 0;

function show(opened: Rig, from: Origin, draft?: DraftSummary): void {
  // What is still being typed belongs to the rig in hand.
  document.querySelector<HTMLElement>('input:focus, textarea:focus')?.blur();
  dismissPassingNotices();
  const leftWork = unsaved.value ? rigTitle.value : undefined;
  const left = switchDraft(() => {
    replaceDocument(opened);
    origin.value = { ...from, savedRevision: draft?.unsaved ? undefined : revision.value };
    fileProblems.value = [];
  }, draft);
  if (leftWork === undefined) return;
  const howLong = storageTrouble.value ? ' until this page is closed' : '';
  notify(`Your changes to “${leftWork}” are kept under File › Recent${howLong}.`, {
    action: { title: 'Go back', run: () => void openDraft(left.id) },
  });
}

export function refuse(name: string, reason: string): false {
  // On arrival another rig opens in its place at once, and the user must still learn why.
  notify(`Could not open ${name}. ${reason}`, { kind: 'error', passing: replacements.value > 0 });
  return false;
}

export function showSource(name: string, source: string | ArrayBuffer, from: Origin, draft?: DraftSummary): boolean {
  const { rig, problems } = parseRig(source);
  if (!rig) return refuse(name, problems[0].message);
  // What could not be read would be lost by saving over the file, so Save will ask where.
  const isDamaged = problems.some((problem) => problem.severity === 'error');
  show(rig, isDamaged ? { ...from, place: undefined } : from, draft);
  fileProblems.value = problems;
  if (problems.length > 0) {
    notify(`${name} opened with ${problems.length === 1 ? 'a problem' : `${problems.length} problems`}.`, {
      kind: 'warning',
      action: { title: 'Show', run: () => showInspector('problems') },
    });
  }
  return true;
}

/** Opens what `load` gives, unless something else has been asked for meanwhile. */
export async function openSource(name: string, load: () => Promise<string | ArrayBuffer>, from: Origin): Promise<void> {
  const request = ++lastRequest;
  const source = await load().catch(() => undefined);
  if (request !== lastRequest) return;
  if (source !== undefined) showSource(name, source, from);
  else if (from.isExample) refuse(name, 'It could not be fetched. Check the connection, then reload the page.');
  else refuse(name, 'It could not be read. It may be a folder, or have been moved.');
}

export async function openFile({ file, handle }: PickedFile): Promise<void> {
  const place = handle && { handle, modified: file.lastModified };
  if (file.size > LIMITS.bytes) refuse(file.name, tooLargeMessage(file.size));
  else await openSource(file.name, () => file.arrayBuffer(), { fileName: file.name, place });
}

export function openNewRig(): void {
  lastRequest++;
  show(addNode(EMPTY_RIG, { type: 'world', params: { ground: true } }).rig, {});
}

export function showDraft({ summary, text, place }: Draft): boolean {
  const { title, fileName, served, isExample, isShared } = summary;
  return showSource(`“${title}”`, text, { fileName, place, served, isExample, isShared }, summary);
}

export async function openDraft(id: string): Promise<void> {
  const request = ++lastRequest;
  const draft = await findDraft(id);
  if (request !== lastRequest) return;
  if (draft) showDraft(draft);
  else refuse('that rig', 'This browser no longer keeps it.');
}
