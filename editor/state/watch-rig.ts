import { watch } from 'vue';
import type { Rig } from '../../nodes/document/rig.ts';
import { revision, rig } from './document.ts';

/** Tells of each change of the rig as it is made. Undo and redo bring back old revisions, so theirs are not new. */
export function watchRig(onChange: (now: Rig, before: Rig, isNew: boolean) => unknown): void {
  let newest = revision.value;
  watch(
    rig,
    (now, before) => {
      const isNew = revision.value > newest;
      if (isNew) newest = revision.value;
      return onChange(now, before, isNew);
    },
    { flush: 'sync' },
  );
}
