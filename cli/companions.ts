// The files that a converted one needs. It may name any path, so only folders that the user gave are looked in.
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '../nodes/file/limits.ts';
import type { BundledFile } from '../nodes/formats/bundle.ts';
import { CannotStart } from './exit.ts';
import { causeOf } from './system-errors.ts';

const MOST_ENTRIES = 10_000;
/** How many names of a path's end are tried. */
const LONGEST_TAIL = 8;

export async function fileAt(path: string): Promise<BundledFile> {
  const facts = await stat(path);
  if (!facts.isFile()) throw new Error(facts.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  return { path, size: facts.size, read: () => readFile(path) };
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The file at `path`, or at the longest end of it that is there, in or under the folder of `main`. */
export async function fileBeside(main: string, path: string): Promise<BundledFile | undefined> {
  const folder = await realpath(dirname(main));
  const names = path.split(/[/\\]/).slice(-LONGEST_TAIL);
  for (const tail of [path, ...names.map((_, i) => names.slice(i).join('/'))]) {
    const wanted = resolve(folder, tail);
    // Once before the disk is touched, and once more for where a symbolic link leads.
    const real = isWithin(folder, wanted) ? await realpath(wanted).catch(() => undefined) : undefined;
    const file = real && isWithin(folder, real) ? await fileAt(real).catch(() => undefined) : undefined;
    if (file) return file;
  }
  return undefined;
}

/** Hidden folders and symbolic links are passed over. */
export async function filesUnder(top: string): Promise<BundledFile[]> {
  const [folders, files] = [[resolve(top)], [] as BundledFile[]];
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
      throw new CannotStart(`${folder} cannot be searched: ${causeOf(error)}.`);
    });
    for (const entry of entries) {
      if (entry.isFile()) files.push(await fileAt(join(folder, entry.name)));
      else if (entry.isDirectory() && !entry.name.startsWith('.')) folders.push(join(folder, entry.name));
      if (files.length + folders.length <= MOST_ENTRIES) continue;
      throw new Refusal(`${top} holds more than ${MOST_ENTRIES.toLocaleString('en')} files. Search a smaller folder.`);
    }
  }
  return files;
}
