// JSON in the browser's storage.
import { keepText, recallText, type Shelf } from '../state/storage.ts';

export function recall(shelf: Shelf, name: string): unknown {
  try {
    return JSON.parse(recallText(shelf, name) ?? 'null');
  } catch {
    return null;
  }
}

/** False if it will not outlast the page. */
export const keep = (shelf: Shelf, name: string, value: unknown): boolean =>
  keepText(shelf, name, JSON.stringify(value ?? null));
