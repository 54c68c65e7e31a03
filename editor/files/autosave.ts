// Keeps the open rig in the browser as it changes, so that neither a reload nor opening another rig loses it.

import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import { stringifyRig } from '../../nodes/file/stringify.ts';
import { entered, inGesture, revision, rigAfter, wholeRig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { typedEdit } from '../state/typing.ts';
import { snapshot } from '../viewport/snapshot.ts';
import { deleteDraft, freshId, listDrafts, newestFirst, readDraft, writeDraft, writeThumbnail } from './draft-store.ts';
import type { Draft, DraftSummary } from './draft-store.ts';
import { origin, rigTitle, unsaved } from './origin.ts';

/** Where the open rig is kept. Its id changes if another tab takes the place first. */
interface Slot {
  id: string;
  stamp?: string;
  thumbnail?: string;
}

const DELAY_MS = 400;
/** A rig that takes longer than this to write out would make a drag stutter. */
const UNNOTICED_MS = 12;
/** A thumbnail costs a drawing of the viewport, so editing renews it only now and then. */
const THUMBNAIL = { width: 160, height: 128, lastsMs: 30_000 };
const TAB_KEY = 'rigwright.draft';

const stored = shallowRef<readonly DraftSummary[]>([]);
/** Drafts that are not in storage, or not yet. They last as long as the page. */
const unstored = shallowReactive(new Map<string, Draft>());
const slot = shallowRef<Slot>(shallowReactive({ id: freshId() }));
let timer: number | undefined;
let lastCostMs = 0;
let picturedAt = 0;
let writes: Promise<unknown> = Promise.resolve();

/** Why the last autosave failed, if it did. */
export const storageTrouble = ref<string>();
/** The last revision that reached storage. */
export const keptRevision = ref<number>();

const isWorthListing = ({ unsaved, fileName, isShared }: Pick<DraftSummary, 'unsaved' | 'fileName' | 'isShared'>) =>
  unsaved || fileName !== undefined || isShared;

/** The rigs worth going back to, newest first, without the open one. */
export const recentRigs = computed(() =>
  [...[...unstored.values()].map((draft) => draft.summary), ...stored.value.filter(({ id }) => !unstored.has(id))]
    .filter((draft) => draft.id !== slot.value.id && isWorthListing(draft))
    .sort(newestFirst),
);

export function startAutosave(): void {
  watch([wholeRig, origin, typedEdit], () => (timer ??= window.setTimeout(keepSoon, DELAY_MS)), { flush: 'sync' });
  // What came before a drag must not wait for its end.
  watch(inGesture, (began) => began && lastCostMs > UNNOTICED_MS && keepNow(), { flush: 'sync' });
  addEventListener('pagehide', keepNow);
  addEventListener('visibilitychange', () => document.hidden && keepWithThumbnail());
  addEventListener('focus', () => void refreshRecent());
}

/**
 * Keeps the work in hand, then lets `replace` open another rig, which carries on in `draft` or gets a new one.
 * Returns a way to find the draft that was left.
 */
export function switchDraft(replace: () => void, draft?: DraftSummary): { readonly id: string } {
  keepWithThumbnail();
  const left = slot.value;
  slot.value = shallowReactive({ id: draft?.id ?? freshId(), stamp: draft?.stamp, thumbnail: draft?.thumbnail });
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

function keepSoon(): void {
  if (inGesture.value && lastCostMs > UNNOTICED_MS) timer = window.setTimeout(keepSoon, DELAY_MS);
  else if (inGesture.value || performance.now() - picturedAt < THUMBNAIL.lastsMs) keepNow();
  else keepWithThumbnail();
}

function keepWithThumbnail(): void {
  const [into, wasKept] = [slot.value, timer === undefined];
  const isWanted = entered.value.length === 0 && isWorthListing({ ...origin.value, unsaved: unsaved.value });
  const thumbnail = isWanted ? snapshot(THUMBNAIL)?.toDataURL('image/jpeg', 0.8) : undefined;
  picturedAt = performance.now();
  into.thumbnail = thumbnail ?? into.thumbnail;
  keepNow();
  if (!thumbnail || !wasKept) return;
  writes = writes.then(async () => {
    const waiting = unstored.get(into.id);
    if (waiting) unstored.set(into.id, { ...waiting, summary: { ...waiting.summary, thumbnail } });
    await writeThumbnail(into.id, thumbnail).then(refreshRecent, () => undefined);
  });
}

function keepNow(): void {
  if (timer === undefined) return;
  cancelTimer();
  const began = performance.now();
  const kept = typedEdit.value ? rigAfter(typedEdit.value) : wholeRig.value;
  const { fileName, place, served, isExample, isShared } = origin.value;
  const summary: DraftSummary = {
    id: slot.value.id,
    stamp: freshId(),
    title: rigTitle.value,
    nodeCount: wholeRig.value.nodes.length,
    changedAt: Date.now(),
    unsaved: unsaved.value || kept !== wholeRig.value,
    fileName,
    served,
    isExample,
    isShared,
    thumbnail: slot.value.thumbnail,
  };
  store({ summary, text: stringifyRig(kept), place }, slot.value, revision.value);
  lastCostMs = performance.now() - began;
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
