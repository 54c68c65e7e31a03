// Posting a list to or from a worker copies all of it. A patch copies only what is new, and lets the receiver keep the
// objects that it has, along with whatever it has cached on them.

/** A number stands for the item at that index in the list before. */
export type ListPatch<T extends object> = readonly (T | number)[];

/** `match` gives the index in `before` of an equal item, if there is one. The very same object is found without it. */
export function diffList<T extends object>(
  before: readonly T[],
  after: readonly T[],
  match?: (item: T, index: number) => number | undefined,
): ListPatch<T> {
  const indices = new Map(before.map((item, index) => [item, index]));
  return after.map((item, index) => indices.get(item) ?? match?.(item, index) ?? item);
}

/** Returns `before` itself when nothing has changed. */
export function patchList<T extends object>(before: readonly T[], patch: ListPatch<T>): readonly T[] {
  if (patch.length === before.length && patch.every((entry, index) => entry === index)) return before;
  return patch.map((entry) => (typeof entry === 'number' ? before[entry] : entry));
}
