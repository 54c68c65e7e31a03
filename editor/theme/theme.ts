import { computed, watch } from 'vue';
import { mediaMatches } from '../layout/media.ts';
import { preference } from '../state/preference.ts';

const systemIsLight = mediaMatches('(prefers-color-scheme: light)');

export const themeChoice = preference('theme', ['system', 'dark', 'light']);

/** The theme in force. The tokens have changed by the time that a watcher of this runs. */
export const theme = computed(() => {
  if (themeChoice.value !== 'system') return themeChoice.value;
  return systemIsLight.value ? 'light' : 'dark';
});

watch(theme, (name) => (document.documentElement.dataset.theme = name), { immediate: true, flush: 'sync' });

/** The present value of a token such as `--joint`, for canvases, which cannot use CSS variables. */
export function themeColor(token: `--${string}`): string {
  return getComputedStyle(document.documentElement).getPropertyValue(token).trim();
}
