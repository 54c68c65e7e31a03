// The other formats that can be read. Each is loaded when a file of its kind is first met.
import { LIMITS, Refusal } from '../file/limits.ts';
import type { Imported, Importer, Refused, SourceFile } from './format.ts';

interface Format {
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  readonly load: () => Promise<Importer>;
}

const FORMATS: readonly Format[] = [
  { extensions: ['.glb', '.gltf'], load: async () => (await import('./gltf/import.ts')).importGltf },
  { extensions: ['.urdf', '.xacro'], load: async () => (await import('./urdf/import.ts')).importUrdf },
];

export const IMPORT_EXTENSIONS = FORMATS.flatMap(({ extensions }) => extensions);

const formatOf = (name: string): Format | undefined =>
  FORMATS.find(({ extensions }) => extensions.some((extension) => name.toLowerCase().endsWith(extension)));

export const canImport = (name: string): boolean => formatOf(name) !== undefined;

export const tooLarge = (name: string, bytes: number): string =>
  `${name} is ${Math.ceil(bytes / 100_000) / 10} MB, and a file may be at most ${LIMITS.bytes / 1e6} MB.`;

export async function importFile(file: SourceFile): Promise<Imported | Refused> {
  const format = formatOf(file.name);
  if (!format) return { refusal: `Only these kinds of file can be imported: ${IMPORT_EXTENSIONS.join(', ')}.` };
  if (file.bytes.length > LIMITS.bytes) return { refusal: tooLarge('The file', file.bytes.length) };
  const importer = await format.load();
  try {
    return await importer(file);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
