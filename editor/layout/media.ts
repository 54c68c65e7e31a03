import { readonly, ref } from 'vue';

export function mediaMatches(query: string) {
  const list = matchMedia(query);
  const matches = ref(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return readonly(matches);
}

/** The panes stack, and the menus fold into one. */
export const isNarrow = mediaMatches('(width < 900px)');
/** There is room for one pane only. */
export const isPhone = mediaMatches('(width < 600px) or (height < 420px)');
