// Keeps the open rig in the browser as it changes, so that neither a reload nor opening another rig loses it.

import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import { stringifyRig } from '../../nodes/file/stringify.ts';
import { inGesture, revision, wholeRig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { deleteDraft, freshId, listDrafts, newestFirst, readDraft, writeDraft } from './draft-store.ts';
import type { Draft, DraftSummary } from './draft-store.ts';
import { origin, rigTitle, unsaved } from './origin.ts';

/** Where the open rig is kept. Its id changes if another tab takes the place first. */
interface Slot {
  id: string;
  stamp?: string;
}

const DELAY_MS = 400;
const TAB_KEY = 'rigwright.draft';

const stored = shallowRef<readonly DraftSummary[]>([]);
/** Drafts that are not in storage, or not yet. They last as long as the page. */
const unstored = shallowReactive(new Map<string, Draft>());
const slot = shallowRef<Slot>(shallowReactive({ id: freshId() }));
let timer: number | undefined;
let writes: Promise<unknown> = Promise.resolve();

/** Why the last autosave failed, if it did. */
export const storageTrouble = ref<string>();
/** The last revision that reached storage. */
export const keptRevision = ref<number>();

/** The rigs worth going back to, newest first, without the open one. */
export const recentRigs = computed(() =>
  [...[...unstored.values()].map((draft) => draft.summary), ...stored.value.filter(({ id }) => !unstored.has(id))]
    .filter((draft) => draft.id !== slot.value.id && (draft.unsaved || draft.fileName !== undefined))
    .sort(newestFirst),
);

export function startAutosave(): void {
  watch([wholeRig, origin], () => (timer ??= window.setTimeout(keepSoon, DELAY_MS)), { flush: 'sync' });
  addEventListener('pagehide', keepNow);
  addEventListener('visibilitychange', keepNow);
  addEventListener('focus', () => void refreshRecent());
}

/**
 * Keeps the work in hand, then lets `replace` open another rig, which carries on in `draft` or gets a new one.
 * Returns a way to find the draft that was left.
 */
export function switchDraft(replace: () => void, draft?: DraftSummary): { readonly id: string } {
  keepNow();
  const left = slot.value;
  slot.value = shallowReactive({ id: draft?.id ?? freshId(), stamp: draft?.stamp });
  replace();
  if (draft && !unstored.has(draft.id)) {
    // Merely looking at a draft must not take it from a tab that is editing it.
    cancelTimer();
    keptRevision.value = revision.value;
    rememberForTab(draft.id);
  } else {
    if (draft) slot.value.stamp = stored.value.find(({ id }) => id === draft.id)?.stamp;
    keepNow();
  }
  return left;
}

export async function findDraft(id: string): Promise<Draft | undefined> {
  await writes;
  return unstored.get(id) ?? readDraft(id).catch(() => undefined);
}

/** What this tab had open before a reload, or else the last rig that any tab had. */
export async function lastDraft(): Promise<Draft | undefined> {
  await refreshRecent();
  const { id } = stored.value.find((draft) => draft.id === recallForTab()) ?? stored.value[0] ?? {};
  return id === undefined ? undefined : findDraft(id);
}

export async function refreshRecent(): Promise<void> {
  stored.value = await listDrafts().catch(() => stored.value);
}

export async function forgetDraft(id: string): Promise<void> {
  const draft = await findDraft(id);
  unstored.delete(id);
  await deleteDraft(id).catch(() => undefined);
  await refreshRecent();
  if (!draft) return;
  notify(`Forgot “${draft.summary.title}”.`, { action: { title: 'Undo', run: () => store(draft, { id }) } });
}

function cancelTimer(): void {
  clearTimeout(timer);
  timer = undefined;
}

/** Writing out a large rig in the middle of a drag would make it stutter. */
function keepSoon(): void {
  if (inGesture.value) timer = window.setTimeout(keepSoon, DELAY_MS);
  else keepNow();
}

function keepNow(): void {
  if (timer === undefined) return;
  cancelTimer();
  const { fileName, place, served, isExample } = origin.value;
  const summary: DraftSummary = {
    id: slot.value.id,
    stamp: freshId(),
    title: rigTitle.value,
    nodeCount: wholeRig.value.nodes.length,
    changedAt: Date.now(),
    unsaved: unsaved.value,
    fileName,
    served,
    isExample,
  };
  store({ summary, text: stringifyRig(wholeRig.value), place }, slot.value, revision.value);
}

function store(draft: Draft, into: Slot, ofRevision?: number): void {
  const { id, stamp } = draft.summary;
  unstored.set(id, draft);
  writes = writes.then(async () => {
    try {
      into.id = await writeDraft({ ...draft, summary: { ...draft.summary, id: into.id } }, into.stamp);
      into.stamp = stamp;
      if (into === slot.value) {
        rememberForTab(into.id);
        keptRevision.value = ofRevision;
      }
      storageTrouble.value = undefined;
      await refreshRecent();
      if (unstored.get(id) === draft) unstored.delete(id);
    } catch (error) {
      report(error);
    }
  });
}

function report(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const trouble = isFull
    ? 'This browser’s storage is full, so autosave has stopped. Save to a file, or forget some recent rigs.'
    : 'This browser is blocking storage, so autosave is off. Save to a file before you close the page.';
  if (storageTrouble.value !== trouble) notify(trouble, { kind: 'warning' });
  storageTrouble.value = trouble;
}

function rememberForTab(id: string): void {
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // A reload then opens the newest draft.
  }
}

function recallForTab(): string | null {
  try {
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}
