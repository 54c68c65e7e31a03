import { shallowRef, watch, type Ref } from 'vue';

/** A choice that this browser remembers. The first choice is the default. */
export function preference<const Choice extends string>(name: string, choices: readonly Choice[]): Ref<Choice> {
  const stored = recall(name);
  const choice = shallowRef<Choice>(choices.find((candidate) => candidate === stored) ?? choices[0]) as Ref<Choice>;
  watch(choice, (value) => remember(name, value));
  return choice;
}

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`rigwright.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`rigwright.${name}`, value);
  } catch {
    // With storage blocked or full, the choice lasts as long as the page.
  }
}
