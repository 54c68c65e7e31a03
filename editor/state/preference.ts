import { shallowRef, watch, type Ref } from 'vue';
import { keepText, recallText } from './storage.ts';

/** A choice that this browser remembers. The first choice is the default. */
export function preference<const Choice extends string>(name: string, choices: readonly Choice[]): Ref<Choice> {
  const stored = recallText('localStorage', name);
  const choice = shallowRef<Choice>(choices.find((candidate) => candidate === stored) ?? choices[0]) as Ref<Choice>;
  watch(choice, (value) => keepText('localStorage', name, value));
  return choice;
}

/** A size that this browser remembers. */
export function sizePreference(name: string, initial: number): Ref<number> {
  const stored = Number(recallText('localStorage', name));
  const size = shallowRef(Number.isFinite(stored) && stored > 0 ? stored : initial);
  watch(size, (value) => keepText('localStorage', name, String(value)));
  return size;
}

/** A text that this browser remembers. It starts empty. */
export function textPreference(name: string): Ref<string> {
  const text = shallowRef(recallText('localStorage', name) ?? '');
  watch(text, (value) => keepText('localStorage', name, value));
  return text;
}
