import { unzipSync, type UnzipFileInfo } from 'fflate';
import { LIMITS, Refusal } from '../file/limits.ts';
import type { BundledFile } from './bundle.ts';

const MOST_FILES = 10_000;

/** Each file is unpacked into a buffer of its stated size, so one that understates it gains nothing. */
function unpack(zip: Uint8Array, filter: (file: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('The zip is damaged, locked by a password, or packed in an unusual way. Unpack it first.');
  }
}

export function filesInZip(zip: Uint8Array): BundledFile[] {
  let [count, total] = [0, 0];
  const unpacked = unpack(zip, ({ name, originalSize, size }) => {
    if (++count > MOST_FILES) throw new Refusal(`The zip holds more than ${MOST_FILES.toLocaleString('en')} files.`);
    if ((total += Math.max(size, originalSize)) > LIMITS.bytes) {
      throw new Refusal(`The zip expands to more than ${LIMITS.bytes / 1e6} MB. Unpack it first.`);
    }
    return !name.endsWith('/');
  });
  return Object.entries(unpacked).map(([path, bytes]) => ({
    path,
    size: bytes.length,
    read: () => Promise.resolve(bytes),
  }));
}
