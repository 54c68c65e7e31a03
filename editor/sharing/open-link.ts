import { watch } from 'vue';
import { refuse, showSource } from '../files/open.ts';
import { revision } from '../state/document.ts';
import { typedEdit } from '../state/typing.ts';
import { greet } from './greet.ts';
import { readLink } from '../../nodes/link/link.ts';
import { forEditor } from '../../nodes/link/target.ts';
import { nameOf } from './page-link.ts';

let stopWatching: (() => void) | undefined;

/** Opens a copy of the rig in a link. The work in hand is kept, as for any other opening. */
export async function openLink(link: string): Promise<boolean> {
  const name = nameOf(link);
  const read = await readLink(link);
  if ('refusal' in read) refuse(name, read.refusal);
  const isAddress = link === location.hash;
  if (isAddress) stopWatching?.();
  if ('refusal' in read || !showSource(name, read.source, { isShared: true })) {
    if (isAddress) leaveLink();
    return false;
  }
  greet(read.notes);
  // A reload is to bring back the editor, even if the link was a player's.
  if (isAddress) replaceAddress(null, forEditor(link));
  stopWatching = watch([revision, typedEdit], leaveLink, { once: true, flush: 'sync' });
  return true;
}

/** Once the rig is no longer the link's, a reload must bring back the work, and the address must not pass for it. */
function leaveLink(): void {
  replaceAddress({ leftSharedRig: true }, '');
}

function replaceAddress(state: unknown, fragment: string): void {
  try {
    history.replaceState(state, '', location.href.split('#')[0] + fragment);
  } catch {
    // A sandboxed frame may not. After a reload there, the work is under File › Recent.
  }
}
