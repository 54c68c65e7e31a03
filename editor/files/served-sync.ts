// Keeps the open rig and the served file in step. A change on disk is merged in as one undo step; where the two sides
// disagree, neither is touched until the user chooses.

import { watch } from 'vue';
import { mergeRigs } from '../../nodes/document/merge.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import { parseRig } from '../../nodes/file/parse.ts';
import { stringifyRig } from '../../nodes/file/stringify.ts';
import { editWhole, inGesture, replacements, revision, wholeRig } from '../state/document.ts';
import { dismissNotice, type Notice, notices, notify } from '../state/notices.ts';
import { fileProblems } from '../state/problems.ts';
import type { Draft } from './draft-store.ts';
import { download } from './file-access.ts';
import { showDraft, showSource } from './open.ts';
import { origin, unsaved } from './origin.ts';
import { onServedChange, readServed, servedFile, type ServedVersion, writeServed } from './served-file.ts';

/** A version on disk that the open rig could not catch up with. One that is no rig has no `rig`. */
interface Obstacle {
  readonly version: string;
  readonly cause: string;
  readonly rig?: Rig;
}

const { route, name } = servedFile ?? { route: '', name: '' };

/** The last version that both sides had, which a merge starts from. */
let ancestor: { readonly version: string; readonly rig?: Rig } | undefined;
let reportedVersion: string | undefined;
let turn: Promise<unknown> = Promise.resolve();

/** The messages that stay on screen until the two sides are in step again. */
const complaints = new Set<string>();

function complain(message: string, action: Notice['action']): void {
  complaints.add(message);
  notify(message, { kind: 'error', action });
}

function withdrawComplaints(): void {
  for (const { id, message } of notices.value) if (complaints.has(message)) dismissNotice(id);
  complaints.clear();
  reportedVersion = undefined;
}

/** Reads and saves take turns, so that the echo of a save is not taken for someone else's change. */
function inTurn(task: () => Promise<void>, ifFailed: (cause: string) => void): Promise<unknown> {
  return (turn = turn.then(task).catch((error: Error) => ifFailed(error.message)));
}

/** Undefined unless the open rig is the file that this page is served with. */
export function servedOrigin(): ServedVersion | undefined {
  return origin.value.served?.route === route ? origin.value.served : undefined;
}

/** Opens the served file, or the unsaved work on it that `draft` holds, and follows it from then on. */
export async function startServedFile(draft: Draft | undefined): Promise<boolean> {
  const isResumed = draft?.summary.unsaved && draft.summary.served?.route === route && showDraft(draft);
  if (isResumed) {
    notify(`Your unsaved changes to ${name} are back.`, {
      action: { title: 'Open the saved file', run: openFromDisk },
    });
  } else await openFromDisk();
  onServedChange(route, follow);
  watch(replacements, () => {
    withdrawComplaints();
    follow();
  });
  return servedOrigin() !== undefined;
}

function openFromDisk(): Promise<unknown> {
  return inTurn(
    async () => {
      const { version, bytes } = await readServed(route);
      if (!bytes) throw new Error('it has been moved or deleted');
      if (showSource(name, bytes, { fileName: name, served: { route, version } }))
        ancestor = { version, rig: wholeRig.value };
    },
    (cause) => notify(`Could not open ${name}: ${cause}.`, { kind: 'error' }),
  );
}

function follow(): void {
  void inTurn(
    async () => {
      const obstacle = await catchUp();
      if (!obstacle || obstacle.version === reportedVersion) return;
      reportedVersion = obstacle.version;
      const action = obstacle.rig && { title: 'Open that version', run: openFromDisk };
      complain(`${obstacle.cause} The open rig stays as it is.`, action);
    },
    (cause) => notify(`Could not read ${name}: ${cause}.`, { kind: 'warning' }),
  );
}

async function catchUp(): Promise<Obstacle | undefined> {
  if (!servedOrigin()) return undefined;
  const { version, bytes } = await readServed(route);
  if (inGesture.value) await new Promise((resolve) => watch(inGesture, resolve, { once: true }));
  const known = servedOrigin()?.version;
  if (known === undefined) return undefined;
  if (known === version) {
    if (reportedVersion !== undefined) withdrawComplaints();
    if (ancestor?.version !== version) ancestor = { version, rig: bytes && parseRig(bytes).rig };
    return undefined;
  }
  const base = ancestor?.version === known ? ancestor.rig : undefined;
  if (!bytes) {
    settle(version, base, undefined);
    notify(`${name} has been moved or deleted. Saving will write it again.`, { kind: 'warning' });
    return undefined;
  }

  const { rig: theirs, problems } = parseRig(bytes);
  if (!theirs) return { version, cause: `${name} has changed on disk, and cannot be read. ${problems[0].message}` };
  const hasWork = unsaved.value && stringifyRig(wholeRig.value) !== stringifyRig(theirs);
  const merged = (base && mergeRigs(base, wholeRig.value, theirs)) ?? (hasWork ? undefined : theirs);
  if (!merged) return { version, rig: theirs, cause: `${name} has changes on disk that clash with your unsaved ones.` };

  editWhole('Reload from disk', () => merged);
  settle(version, theirs, hasWork ? undefined : revision.value);
  fileProblems.value = problems;
  notify(hasWork ? `Merged the changes to ${name} with your unsaved ones.` : `Reloaded ${name} from disk.`);
  return undefined;
}

function settle(version: string, onDisk: Rig | undefined, savedRevision: number | undefined): void {
  ancestor = { version, rig: onDisk };
  withdrawComplaints();
  origin.value = { fileName: name, served: { route, version }, savedRevision };
}

export async function saveServed(): Promise<void> {
  await inTurn(
    async () => {
      if (await write()) return;
      const obstacle = await catchUp();
      if (obstacle) refuseSave(obstacle.cause, obstacle);
      else if (!(await write())) throw new Error('it keeps changing on disk');
    },
    (cause) => refuseSave(`Could not write ${name}: ${cause}.`),
  );
}

/** False if the file has moved on. */
async function write(): Promise<boolean> {
  const [served, saved, savedRevision, opening] = [servedOrigin(), wholeRig.value, revision.value, replacements.value];
  if (!served) throw new Error('another rig was opened first');
  const version = await writeServed(served, stringifyRig(saved));
  if (version !== undefined && replacements.value === opening) {
    settle(version, saved, savedRevision);
    fileProblems.value = [];
  }
  return version !== undefined;
}

function refuseSave(cause: string, obstacle?: Obstacle): void {
  const theirs = obstacle?.rig;
  const action = theirs
    ? { title: 'Save mine over it', run: () => overwrite(obstacle.version, theirs) }
    : { title: 'Download instead', run: () => download(name, stringifyRig(wholeRig.value)) };
  complain(`Not saved. ${cause}`, action);
}

/** Their version goes into the history first, so that Undo brings it back. */
function overwrite(version: string, theirs: Rig): void {
  if (!servedOrigin()) return;
  const mine = wholeRig.value;
  editWhole('Reload from disk', () => theirs);
  settle(version, theirs, revision.value);
  editWhole('Save over the file', () => mine);
  void saveServed();
}
