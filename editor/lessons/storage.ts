// JSON in the browser's storage. Where that is blocked or full, what is kept lasts as long as the page.
const unstored = new Map<string, string>();

type Shelf = 'localStorage' | 'sessionStorage';

export function recall(shelf: Shelf, name: string): unknown {
  try {
    return JSON.parse(unstored.get(name) ?? window[shelf].getItem(`rigwright.${name}`) ?? 'null');
  } catch {
    return null;
  }
}

/** False if it will not outlast the page. */
export function keep(shelf: Shelf, name: string, value: unknown): boolean {
  const text = JSON.stringify(value ?? null);
  try {
    window[shelf].setItem(`rigwright.${name}`, text);
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, text);
    return false;
  }
}
