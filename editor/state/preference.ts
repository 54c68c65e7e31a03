import { shallowRef, watch, type Ref } from 'vue';

/** A choice that this browser remembers. The first choice is the default. */
export function preference<const Choice extends string>(name: string, choices: readonly Choice[]): Ref<Choice> {
  const stored = recall(name);
  const choice = shallowRef<Choice>(choices.find((candidate) => candidate === stored) ?? choices[0]) as Ref<Choice>;
  watch(choice, (value) => remember(name, value));
  return choice;
}

/** A size that this browser remembers. */
export function sizePreference(name: string, initial: number): Ref<number> {
  const stored = Number(recall(name));
  const size = shallowRef(Number.isFinite(stored) && stored > 0 ? stored : initial);
  watch(size, (value) => remember(name, String(value)));
  return size;
}

/** A text that this browser remembers. It starts empty. */
export function textPreference(name: string): Ref<string> {
  const text = shallowRef(recall(name) ?? '');
  watch(text, (value) => remember(name, value));
  return text;
}

function recall(name: string): string | null {
  try {
    return localStorage.getItem(`rigwright.${name}`);
  } catch {
    return null;
  }
}

function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`rigwright.${name}`, value);
  } catch {
    // With storage blocked or full, the choice lasts as long as the page.
  }
}
