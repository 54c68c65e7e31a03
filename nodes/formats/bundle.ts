// Files that came together, loose, in a folder or in a zip: a file to import, and its companions.
import { LIMITS, Refusal } from '../file/limits.ts';
import type { SourceFile } from './format.ts';
import { canImport, tooLarge } from './formats.ts';
import { fileNameOf, namesOf } from './paths.ts';

export interface BundledFile {
  /** With `/` between names. */
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
}

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** The files that can be imported, the likeliest first: those nearest the top, and a xacro after all others. */
export function importableIn<T extends BundledFile>(files: readonly T[]): T[] {
  const rank = ({ path }: BundledFile): number => namesOf(path).length + (/\.xacro$/i.test(path) ? LIMITS.nesting : 0);
  // macOS keeps a hidden twin of each file in a zip.
  return files
    .filter(({ path }) => canImport(path) && !fileNameOf(path).startsWith('._'))
    .sort((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1));
}

/** Dropped files have lost their folders, so the one whose path ends most like the wanted one is taken. */
function findCompanion(namesakes: readonly BundledFile[], from: string, path: string): BundledFile | undefined {
  const wanted = namesOf(from).slice(0, -1);
  for (const name of namesOf(path)) {
    if (name === '..') wanted.pop();
    else wanted.push(name);
  }
  function likeness(file: BundledFile): number {
    const names = namesOf(file.path);
    let shared = 0;
    while (shared < names.length && names.at(-1 - shared)?.toLowerCase() === wanted.at(-1 - shared)?.toLowerCase())
      shared++;
    return shared + (names.join('/') === wanted.join('/') ? 1 : 0);
  }
  return namesakes.reduce<BundledFile | undefined>(
    (best, file) => (best && likeness(best) >= likeness(file) ? best : file),
    undefined,
  );
}

/** Reads each file once, and no more than the limit in all. */
export function limitedReader(): (file: BundledFile) => Promise<Uint8Array> {
  const known = new Map<string, Promise<Uint8Array>>();
  let total = 0;
  return async (file) => {
    if (!known.has(file.path)) {
      if (file.size > LIMITS.bytes) throw new Refusal(tooLarge(fileNameOf(file.path), file.size));
      if ((total += file.size) > LIMITS.bytes) {
        throw new Refusal(`The file and those that it needs are more than ${LIMITS.bytes / 1e6} MB together.`);
      }
      known.set(file.path, file.read());
    }
    return known.get(file.path)!;
  };
}

export async function sourceIn(
  files: readonly BundledFile[],
  main: BundledFile,
  read = limitedReader(),
): Promise<SourceFile> {
  const keyOf = (path: string): string => fileNameOf(path).toLowerCase();
  const byName = new Map<string, BundledFile[]>(files.map(({ path }) => [keyOf(path), []]));
  for (const file of files) byName.get(keyOf(file.path))!.push(file);
  return {
    name: fileNameOf(main.path),
    bytes: await read(main),
    async companion(path) {
      const file = findCompanion(byName.get(keyOf(path)) ?? [], main.path, path);
      return file && read(file);
    },
  };
}
