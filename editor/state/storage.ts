// Text in the browser's storage. Where that is blocked or full, what is kept lasts as long as the page.
const unstored = new Map<string, string>();

export type Shelf = 'localStorage' | 'sessionStorage';

export function recallText(shelf: Shelf, name: string): string | null {
  try {
    return unstored.get(name) ?? window[shelf].getItem(`rigwright.${name}`);
  } catch {
    return null;
  }
}

/** False if it will not outlast the page. */
export function keepText(shelf: Shelf, name: string, text: string): boolean {
  try {
    window[shelf].setItem(`rigwright.${name}`, text);
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, text);
    return false;
  }
}
