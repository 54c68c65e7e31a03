// Where the open rig came from, and whether it still matches.

import { computed, shallowRef } from 'vue';
import { revision, wholeRig } from '../state/document.ts';
import type { Place } from './file-access.ts';
import { fileStem } from './file-stem.ts';
import type { ServedVersion } from './served-file.ts';

export interface Origin {
  /** None for a new rig or an example. */
  readonly fileName?: string;
  /** Lets Save write to the file in place. */
  readonly place?: Place;
  /** Lets Save write back through `rigwright FILE`. */
  readonly served?: ServedVersion;
  readonly isExample?: boolean;
  /** It came by a link, or in a standalone file. */
  readonly isShared?: boolean;
  /** The revision that the file, or the example, holds. */
  readonly savedRevision?: number;
}

export const origin = shallowRef<Origin>({ savedRevision: 0 });
export const unsaved = computed(() => revision.value !== origin.value.savedRevision);

const UNTITLED = 'Untitled rig';

/** A rig with no name goes by its file's, unless that was only made from the want of one. */
export const rigTitle = computed(() => {
  const stem = origin.value.fileName?.replace(/(\.rig)?\.json$/i, '');
  return wholeRig.value.name ?? (stem && stem !== fileStem(UNTITLED) ? stem : UNTITLED);
});
