// Imports files that were chosen or dropped, and opens the rig that they make.
import { shallowRef } from 'vue';
import type { Rig } from '../../nodes/document/rig.ts';
import { Refusal } from '../../nodes/file/limits.ts';
import { stringifyRig } from '../../nodes/file/stringify.ts';
import { importableIn, isZip, limitedReader, sourceIn, type BundledFile } from '../../nodes/formats/bundle.ts';
import { IMPORT_EXTENSIONS, importFile } from '../../nodes/formats/formats.ts';
import { fileNameOf } from '../../nodes/formats/paths.ts';
import { addModel, isModelFile } from '../characters/add-model.ts';
import { openDialog } from '../dialogs/open-dialog.ts';
import { refuse, showSource } from '../files/open.ts';
import { origin } from '../files/origin.ts';
import { replacements } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { filesUnder, type FileAt } from './folders.ts';

interface Report {
  readonly name: string;
  readonly rig: Rig;
  readonly losses: readonly string[];
  readonly path: string;
  /** It, and the files that came with it and could be imported in its place. */
  readonly choices: readonly { readonly path: string; open(): Promise<void> }[];
}

export const lastImport = shallowRef<Report>();

const bundled = ({ path, file }: FileAt): BundledFile => ({
  path,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

async function unpacked(files: readonly BundledFile[]): Promise<readonly BundledFile[]> {
  const zip = importableIn(files).length === 0 ? files.find(({ path }) => isZip(path)) : undefined;
  if (!zip) return files;
  const { filesInZip } = await import('../../nodes/formats/zip.ts');
  return filesInZip(await limitedReader()(zip));
}

async function reportingFailure(name: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    refuse(name, error instanceof Refusal ? error.message : `It could not be read: ${String(error)}`);
  }
}

const open = (files: readonly BundledFile[], main: BundledFile): Promise<void> =>
  reportingFailure(fileNameOf(main.path), async () => {
    const [name, before] = [fileNameOf(main.path), replacements.value];
    const result = await importFile(await sourceIn(files, main));
    if ('refusal' in result) throw new Refusal(result.refusal);
    if (replacements.value !== before || !showSource(name, stringifyRig(result.rig), {})) return;
    // No file holds this rig yet, and Save must never write over the one that it came from.
    origin.value = {};
    const choices = importableIn(files).map((file) => ({ path: file.path, open: () => open(files, file) }));
    lastImport.value = { name, path: main.path, ...result, choices };
    if (result.losses.length > 0 || choices.length > 1) openDialog.value = 'imported';
    else notify(`Imported ${name}. Nothing was lost.`);
  });

async function openBundle(given: readonly FileAt[]): Promise<void> {
  const files = await unpacked(given.map(bundled));
  const [main] = importableIn(files);
  if (!main) throw new Refusal(`There is no file to import, of any of these kinds: ${IMPORT_EXTENSIONS.join(', ')}.`);
  await open(files, main);
}

const placed = (file: File): FileAt => ({ path: file.webkitRelativePath || file.name, file });

export const importFiles = (files: readonly File[]): Promise<void> =>
  reportingFailure(placed(files[0]).path.split('/')[0], () => openBundle(files.map(placed)));

/** A model with no physics joins the open rig, as a character or a body. All else opens as a rig of its own. */
export const receiveDrop = (files: readonly File[], entries: readonly FileSystemEntry[]): Promise<void> =>
  reportingFailure(files[0].name, async () => {
    const given = entries.some(({ isDirectory }) => isDirectory) ? await filesUnder(entries) : files.map(placed);
    const all = given.map(({ file }) => file);
    const importable = importableIn(given.map(bundled));
    const model = importable.every(({ path }) => /\.gl(b|tf)$/i.test(path))
      ? given.find(({ file }) => isModelFile(file))
      : undefined;
    if (!model) return openBundle(given);
    const { hasPhysics } = await import('../../nodes/formats/gltf/import.ts');
    return hasPhysics(await limitedReader()(bundled(model))) ? openBundle(given) : addModel(all);
  });
