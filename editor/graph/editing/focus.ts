// The keyboard's focus in the graph. A card may have no element yet, so focus is asked for and the card takes it.
import { shallowRef, watchPostEffect, type ShallowRef } from 'vue';
import { paneElement } from '../surface/view.ts';
import type { Item } from './selected.ts';

const wanted = shallowRef<Item>();

/** The card, frame or note whose text is being typed. */
export const renaming = shallowRef<Item>();

export function isItem(item: Item | undefined, among: Item['among'], id: string): boolean {
  return item?.among === among && item.id === id;
}

export function focusPane(): void {
  wanted.value = undefined;
  paneElement.value?.focus({ preventScroll: true });
}

export function focusItem(item: Item): void {
  wanted.value = item;
}

export function useWantedFocus(
  among: Item['among'],
  id: string,
  element: Readonly<ShallowRef<HTMLElement | null>>,
): void {
  watchPostEffect(() => {
    if (!element.value || !isItem(wanted.value, among, id)) return;
    wanted.value = undefined;
    element.value.focus({ preventScroll: true });
  });
}
