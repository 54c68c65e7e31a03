// Where the open rig came from, and whether it still matches.

import { computed, shallowRef } from 'vue';
import { revision, wholeRig } from '../state/document.ts';
import type { Place } from './file-access.ts';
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
export const rigTitle = computed(
  () => wholeRig.value.name ?? (origin.value.fileName?.replace(/(\.rig)?\.json$/i, '') || 'Untitled rig'),
);
