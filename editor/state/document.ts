// The open rig and its history. Documents are immutable and share structure, so a step simply keeps the old one.

import { computed, ref, shallowRef } from 'vue';
import { setDetails } from '../../nodes/document/presentation.ts';
import { EMPTY_RIG, type Rig } from '../../nodes/document/rig.ts';
import { keepFitted } from '../../nodes/editing/keep-fitted.ts';
import { changeSubrig, openSubrig } from '../../nodes/subrigs/library.ts';
import { followWords } from '../fields/refit-words.ts';
import { balanced } from '../graph/layout/balance-on-demand.ts';
import { makeRoom } from '../graph/layout/make-room.ts';
import { placeAdded, placeCards } from '../graph/layout/place-cards.ts';
import { notify } from './notices.ts';
import { select, selection } from './selection.ts';

type Change = (rig: Rig) => Rig;

interface Version {
  readonly rig: Rig;
  readonly revision: number;
}

interface Step {
  readonly label: string;
  readonly version: Version;
  readonly selection: ReadonlySet<string>;
  readonly path: readonly string[];
}

/** A drag or the like. Every edit until `commit` or `cancel` is part of its one undo step. */
export interface Gesture {
  /** Replaces the document with a change to the one that the gesture began on. */
  update(change: Change): void;
  commit(): void;
  cancel(): void;
}

const MAX_STEPS = 500;

const present = shallowRef<Version>({ rig: EMPTY_RIG, revision: 0 });
const past = shallowRef<readonly Step[]>([]);
const future = shallowRef<readonly Step[]>([]);
const gesture = shallowRef<Gesture>();
const openCount = ref(0);
const replaceCount = ref(0);
const path = shallowRef<readonly string[]>([]);
let lastRevision = 0;
/** The edit that the next one may join. */
let run: { key: string; revision: number } | undefined;

/** What has followed from the latest edit, until it has been told. */
let followed: string | undefined;

/** Where edits go while they are only being tried. */
let trial: { rig: Rig } | undefined;

/** What is saved. */
export const wholeRig = computed(() => present.value.rig);
/** The names of the sub-rigs that have been entered, from the outside in. */
export const entered = computed(() => path.value);
/** What the views show and edit: the whole rig, or the sub-rig that has been entered. */
export const rig = computed(() => openSubrig(wholeRig.value, path.value.at(-1)));
/** Names the state of the user's work: an edit gives a new number, and undo brings back the old one. */
export const revision = computed(() => present.value.revision);
/** Counts the documents opened. */
export const replacements = computed(() => replaceCount.value);
/** Counts the rigs opened, and the sub-rigs entered and left. Views watch it to start afresh: fit the graph, set the camera, restart the run. */
export const openings = computed(() => openCount.value);
export const undoLabel = computed(() => past.value.at(-1)?.label);
export const redoLabel = computed(() => future.value.at(-1)?.label);
export const inGesture = computed(() => gesture.value !== undefined);

/**
 * Changes the document as one undo step; returning the same document makes none. Successive edits with the same
 * `join` key, such as nudges by an arrow key, share a step.
 */
export function edit(label: string, change: Change, join?: string): void {
  editWhole(label, (whole) => within(whole, (shown) => makeRoom(shown, change(shown)), balanced), join);
  if (!trial && !gesture.value) tellWhatFollowed();
}

/** As `edit`, for a change of the whole rig, whichever sub-rig has been entered. */
export function editWhole(label: string, change: Change, join?: string): void {
  if (trial) return void (trial.rig = change(trial.rig));
  const before = stepHere(label);
  if (!advance(change(wholeRig.value)) || gesture.value) return;
  if (join === undefined || run?.key !== join || run.revision !== before.version.revision) record(before);
  run = join === undefined ? undefined : { key: join, revision: revision.value };
}

/** The whole rig as it would be after the edits that `act` makes. The document and its history stay as they are. */
export function rigAfter(act: () => void): Rig {
  trial = { rig: wholeRig.value };
  try {
    act();
    return trial.rig;
  } finally {
    trial = undefined;
  }
}

/** Changes what is not the user's work, such as the camera: it makes no undo step and leaves a saved rig saved. */
export function amend(change: Change): void {
  const changed = changeSubrig(wholeRig.value, path.value.at(-1), change);
  if (changed !== wholeRig.value) show({ rig: changed, revision: revision.value });
}

export function beginGesture(label: string): Gesture {
  gesture.value?.commit();
  const start = stepHere(label);
  followed = undefined;
  const whileOpen =
    <Args extends unknown[]>(action: (...args: Args) => void) =>
    (...args: Args) => {
      if (gesture.value === self) action(...args);
    };
  const self: Gesture = {
    update: whileOpen((change: Change) => {
      followed = undefined;
      advance(within(start.version.rig, change));
    }),
    commit: whileOpen(() => {
      gesture.value = undefined;
      if (wholeRig.value === start.version.rig) present.value = start.version;
      else if (revision.value !== start.version.revision) record(start);
      tellWhatFollowed();
    }),
    cancel: whileOpen(() => {
      gesture.value = followed = undefined;
      restore(start);
    }),
  };
  gesture.value = self;
  return self;
}

export function cancelGesture(): void {
  gesture.value?.cancel();
}

export function undo(): void {
  if (gesture.value) cancelGesture();
  else travel(past, future);
}

export function redo(): void {
  if (!gesture.value) travel(future, past);
}

/** Starts on another rig, with no history. */
export function replaceDocument(opened: Rig): void {
  gesture.value = undefined;
  past.value = [];
  future.value = [];
  select([]);
  path.value = [];
  present.value = { rig: placeCards(opened), revision: ++lastRevision };
  replaceCount.value++;
  openCount.value++;
}

/** Shows the last of these sub-rigs, or with none the whole rig. It makes no undo step. */
export function goInto(names: readonly string[]): void {
  if (names.join('/') === path.value.join('/')) return;
  gesture.value?.commit();
  run = undefined;
  select([]);
  const whole = changeSubrig(wholeRig.value, names.at(-1), placeCards);
  path.value = names;
  present.value = { rig: whole, revision: revision.value };
  openCount.value++;
}

/** `arrange` has the last word on where the cards go. */
function within(whole: Rig, change: Change, arrange = (_before: Rig, after: Rig) => after): Rig {
  return changeSubrig(whole, path.value.at(-1), (shown) => {
    const edited = change(shown);
    const fitted = keepFitted(shown, edited);
    if (!trial) followed = followWords(edited, fitted) ?? followed;
    return arrange(shown, placeAdded(fitted));
  });
}

function tellWhatFollowed(): void {
  if (followed) notify(followed, { topic: 'followed' });
  followed = undefined;
}

function stepHere(label: string): Step {
  return { label, version: present.value, selection: selection.value, path: path.value };
}

function advance(changed: Rig): boolean {
  if (changed === wholeRig.value) return false;
  show({ rig: placeAdded(changed), revision: ++lastRevision });
  return true;
}

function record(step: Step): void {
  past.value = [...past.value.slice(1 - MAX_STEPS), step];
  future.value = [];
}

function travel(from: typeof past, to: typeof past): void {
  const step = from.value.at(-1);
  if (!step) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, { ...stepHere(step.label), path: step.path }];
  restore(step);
}

function restore(step: Step): void {
  run = undefined;
  // Where the user is looking is no part of the history.
  present.value = { ...step.version, rig: setDetails(step.version.rig, { camera: wholeRig.value.camera }) };
  // An edit is undone where it was made, so that it can be seen.
  goInto(step.path);
  select(step.selection);
}

function show(version: Version): void {
  const { nodes } = rig.value;
  present.value = version;
  if (path.value.some((name) => !version.rig.subrigs?.has(name))) goInto([]);
  if (nodes !== rig.value.nodes && selection.value.size > 0) {
    const ids = new Set(rig.value.nodes.map((node) => node.id));
    select([...selection.value].filter((id) => ids.has(id)));
  }
}
