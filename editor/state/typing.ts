import { onScopeDispose, shallowRef, watch } from 'vue';

/** Makes the edit that a passage of text will be once its field is left. Autosave cannot wait that long. */
export const typedEdit = shallowRef<() => void>();

/** `text` gives what has been typed so far, if anything, and `commit` must do nothing but edit the rig. */
export function announceTyping(text: () => string | undefined, commit: (text: string) => void): void {
  let mine: (() => void) | undefined;
  const withdraw = () => typedEdit.value === mine && (typedEdit.value = undefined);
  watch(text, (typed) => (typed === undefined ? withdraw() : (typedEdit.value = mine = () => commit(typed.trim()))), {
    flush: 'sync',
  });
  onScopeDispose(withdraw);
}
