// The rigs that this browser keeps, in IndexedDB. Texts are apart from summaries, so that listing is cheap.

import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Place } from './file-access.ts';
import type { ServedVersion } from './served-file.ts';

export interface DraftSummary {
  readonly id: string;
  /** New with every write. A tab that finds one that it does not know has been overtaken by another tab. */
  readonly stamp: string;
  readonly title: string;
  readonly nodeCount: number;
  readonly changedAt: number;
  /** It holds work that is in no file. */
  readonly unsaved: boolean;
  readonly fileName?: string;
  readonly served?: ServedVersion;
  readonly isExample?: boolean;
  readonly isShared?: boolean;
  /** A small picture of the viewport, as a data URL. */
  readonly thumbnail?: string;
}

export interface Draft {
  readonly summary: DraftSummary;
  readonly text: string;
  readonly place?: Place;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: DraftSummary };
  contents: { key: string; value: Omit<Draft, 'summary'> };
}

/** How many copies of files, and how many untouched examples and shared rigs, are kept. Unsaved work is never thrown away. */
const MAX_COPIES = 12;
const STORES = ['summaries', 'contents'] as const;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>('rigwright', 1, {
    upgrade(created) {
      created.createObjectStore('summaries', { keyPath: 'id' });
      created.createObjectStore('contents');
    },
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  });
  return connection.catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
}

export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export const newestFirst = (a: DraftSummary, b: DraftSummary) => b.changedAt - a.changedAt;

export async function listDrafts(): Promise<DraftSummary[]> {
  return (await (await database()).getAll('summaries')).sort(newestFirst);
}

export async function readDraft(id: string): Promise<Draft | undefined> {
  const transaction = (await database()).transaction(STORES);
  const [summary, content] = await Promise.all([
    transaction.objectStore('summaries').get(id),
    transaction.objectStore('contents').get(id),
  ]);
  return summary && content && { summary, ...content };
}

/** Stores a draft and returns its id, which is a new one if someone else has written to it since `lastStamp`. */
export async function writeDraft({ summary, ...content }: Draft, lastStamp: string | undefined): Promise<string> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const [summaries, contents] = [transaction.objectStore('summaries'), transaction.objectStore('contents')];

  async function write(): Promise<string> {
    const stored = (await summaries.getAll()).sort(newestFirst);
    const overtaken = stored.some(({ id, stamp }) => id === summary.id && stamp !== lastStamp);
    const written = overtaken ? { ...summary, id: freshId() } : summary;
    // The text goes first: it is what may not fit.
    await contents.put(content, written.id);
    await summaries.put(written);
    for (const { id } of surplus(stored, written)) await Promise.all([summaries.delete(id), contents.delete(id)]);
    return written.id;
  }

  const [id] = await Promise.all([write(), transaction.done]);
  return id;
}

/** Leaves the stamp alone, so it takes the draft from no other tab. */
export async function writeThumbnail(id: string, thumbnail: string): Promise<void> {
  const { store, done } = (await database()).transaction('summaries', 'readwrite');
  await Promise.all([store.get(id).then((summary) => summary && store.put({ ...summary, thumbnail })), done]);
}

function surplus(stored: readonly DraftSummary[], written: DraftSummary): DraftSummary[] {
  const copies = stored.filter((draft) => !draft.unsaved && draft.id !== written.id);
  const ofFiles = copies.filter((draft) => draft.fileName !== undefined);
  const superseded = written.unsaved ? [] : ofFiles.filter((draft) => draft.fileName === written.fileName);
  const untouched = copies.filter((draft) => draft.fileName === undefined);
  // A reload opens the same link again.
  const twins = untouched.filter(
    ({ isShared, title, nodeCount }) =>
      isShared && written.isShared && !written.unsaved && title === written.title && nodeCount === written.nodeCount,
  );
  return [...superseded, ...twins, ...ofFiles.slice(MAX_COPIES), ...untouched.slice(MAX_COPIES)];
}

export async function deleteDraft(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  await Promise.all([...STORES.map((store) => transaction.objectStore(store).delete(id)), transaction.done]);
}
