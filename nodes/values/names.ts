// Names as people type them: in any case or width, with or without hyphens, and now and then misspelt.

export const looseName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** The key of `known` that `name` stands for. */
export function findName(name: string, known: object): string | undefined {
  if (Object.hasOwn(known, name)) return name;
  const loose = looseName(name);
  return Object.keys(known).find((key) => looseName(key) === loose);
}

/** Insertions, deletions, changes and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(row[j - 1] + 1, rows[i - 1][j] + 1, rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows[a.length][b.length];
}

/** The one of `known` that `name` is most likely a slip for. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const loose = looseName(name);
  let [nearest, least] = [undefined as string | undefined, Math.min(3, Math.floor((loose.length + 1) / 3)) + 1];
  for (const candidate of known) {
    if (Math.abs(candidate.length - loose.length) > 4 || loose.length > 64) continue;
    const edits = editDistance(loose, looseName(candidate));
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  return nearest;
}

/** A question that offers `suggestion`, or else the advice `otherwise`. */
export const didYouMean = (suggestion: string | undefined, otherwise: string): string =>
  suggestion === undefined ? otherwise : `Did you mean "${suggestion}"?`;

/** A value as a message quotes it: short, and on one line. */
export function quote(value: unknown): string {
  const text =
    typeof value === 'number' || value === undefined
      ? String(value)
      : JSON.stringify(typeof value === 'string' ? value.slice(0, 80) : value);
  return text.length > 60 ? `${text.slice(0, 57)}…` : text;
}
