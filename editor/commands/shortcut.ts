// Reading, matching and showing shortcuts such as `Mod+Shift+Z`.

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const IS_MAC = typeof navigator !== 'undefined' && /Mac|iPhone|iPad/.test(navigator.userAgent);

const CAPS: Record<string, string> = {
  ...(IS_MAC ? { Mod: '⌘', Shift: '⇧', Alt: '⌥' } : { Mod: 'Ctrl' }),
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
};

function partsOf(shortcut: string): string[] {
  return shortcut.split(/\+(?!$)/);
}

export function matchesShortcut(shortcut: string, press: Press): boolean {
  const parts = partsOf(shortcut);
  const key = parts[parts.length - 1];
  if (parts.includes('Mod') !== (press.ctrlKey || press.metaKey) || parts.includes('Alt') !== press.altKey)
    return false;
  // Whether a sign needs Shift depends on the keyboard's layout.
  if (/^[^a-z\d]$/i.test(key) && !parts.includes('Shift')) return press.key === key;
  if (parts.includes('Shift') !== press.shiftKey) return false;
  if (press.key.toLowerCase() === key.toLowerCase()) return true;
  // Where the key types no Latin letter (a Cyrillic layout, ⌥ on a Mac, a shifted digit), go by its place.
  return !/^[a-z]$/i.test(press.key) && [key, `Key${key}`, `Digit${key}`].includes(press.code);
}

/** What is printed on each of the shortcut's keys. */
export function shortcutCaps(shortcut: string): string[] {
  return partsOf(shortcut).map((part) => CAPS[part] ?? part);
}

export function shortcutText(shortcut: string): string {
  return shortcutCaps(shortcut).join(IS_MAC ? '' : '+');
}
