import { Refusal } from '../../nodes/file/limits.ts';

const MOST_ENTRIES = 10_000;

export interface FileAt {
  readonly path: string;
  readonly file: File;
}

/** Every file in or under the entries of a drop. Hidden folders, such as that of git, are passed over. */
export async function filesUnder(dropped: readonly FileSystemEntry[]): Promise<FileAt[]> {
  const [entries, found] = [[...dropped], [] as FileAt[]];
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      found.push({ path: entry.fullPath.slice(1), file });
    } else if (!entry.name.startsWith('.')) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
        if (entries.push(...batch) <= MOST_ENTRIES) continue;
        throw new Refusal(`It holds more than ${MOST_ENTRIES.toLocaleString('en')} files. Drop a smaller folder.`);
      }
    }
  }
  return found;
}
