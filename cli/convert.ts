import { writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { Refusal } from '../nodes/file/limits.ts';
import { stringifyRig } from '../nodes/file/stringify.ts';
import { importableIn, isZip, limitedReader, sourceIn } from '../nodes/formats/bundle.ts';
import type { Exported, Imported, SourceFile } from '../nodes/formats/format.ts';
import { canImport, IMPORT_EXTENSIONS, importFile } from '../nodes/formats/formats.ts';
import type { Rig } from '../nodes/document/rig.ts';
import { isLink } from '../nodes/link/target.ts';
import type { Problem } from '../nodes/problem.ts';
import { Simulation } from '../nodes/simulation/simulation.ts';
import { lengthOf } from '../nodes/recording/recording.ts';
import { USUAL_SECONDS } from './arguments.ts';
import { fileAt, fileBeside, filesUnder } from './companions.ts';
import { CannotStart, EXIT, type ExitStatus } from './exit.ts';
import { hasError, loadRig, printable, problemLine, shortName } from './rig-file.ts';
import { causeOf } from './system-errors.ts';

export interface ConvertOptions {
  readonly bake?: boolean;
  readonly seconds?: number;
  readonly search?: string;
}

async function sourceAt(path: string, search: string | undefined, notes: string[]): Promise<SourceFile> {
  const read = limitedReader();
  const bytes = await fileAt(resolve(path))
    .then(read)
    .catch((error: unknown) => {
      throw error instanceof Refusal ? error : new CannotStart(`${path} cannot be read: ${causeOf(error)}.`);
    });
  if (isZip(path)) {
    const files = (await import('../nodes/formats/zip.ts')).filesInZip(bytes);
    const [main, ...others] = importableIn(files);
    if (!main) throw new Refusal(`The zip holds none of these kinds of file: ${IMPORT_EXTENSIONS.join(', ')}.`);
    if (others.length > 0) notes.push(`The zip holds several files that can be converted. Only ${main.path} was.`);
    return sourceIn(files, main);
  }
  const main = { path: resolve(path), size: bytes.length, read: () => Promise.resolve(bytes) };
  const searched = await sourceIn(search === undefined ? [] : await filesUnder(search), main, read);
  async function companion(name: string): Promise<Uint8Array | undefined> {
    try {
      const found = await searched.companion(name);
      const beside = found ? undefined : await fileBeside(path, name);
      return beside ? await read(beside) : found;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return undefined;
    }
  }
  return { name: basename(path), bytes, companion };
}

async function load(path: string, { search }: ConvertOptions): Promise<Imported & { problems: readonly Problem[] }> {
  if (path === '-' || isLink(path) || /\.(json|txt)$/i.test(path)) return { ...(await loadRig(path)), losses: [] };
  if (!canImport(path) && !isZip(path)) {
    throw new CannotStart(
      `${path} must end in one of .rig.json, ${IMPORT_EXTENSIONS.join(', ')} or .zip, or be a link to a rig.`,
    );
  }
  const notes: string[] = [];
  const result = await importFile(await sourceAt(path, search, notes));
  if ('refusal' in result) throw new Refusal(result.refusal);
  return { rig: result.rig, losses: [...notes, ...result.losses], problems: [] };
}

function writerFor(path: string, { bake, seconds }: ConvertOptions): (rig: Rig) => Promise<Exported> {
  const container = /\.glb$/i.test(path) ? 'glb' : /\.gltf$/i.test(path) ? 'gltf' : undefined;
  if (!container && !/\.json$/i.test(path)) throw new CannotStart(`${path} must end in .rig.json, .glb or .gltf.`);
  if (seconds !== undefined && !bake) throw new CannotStart('--seconds is the length of an animation. Add --bake.');
  if (!container) {
    if (bake) throw new CannotStart(`--bake writes an animation, so ${path} must end in .glb or .gltf.`);
    return (rig) => Promise.resolve({ bytes: new TextEncoder().encode(stringifyRig(rig)), losses: [] });
  }
  if (!bake) return async (rig) => (await import('../nodes/formats/gltf/export.ts')).exportGltf(rig, container);
  return async (rig) => {
    const { bakeGltf } = await import('../nodes/formats/gltf/bake.ts');
    return bakeGltf(rig, { container, seconds: seconds ?? (rig.recording ? lengthOf(rig.recording) : USUAL_SECONDS) });
  };
}

export async function convert(input: string, output: string, options: ConvertOptions): Promise<ExitStatus> {
  const write = writerFor(output, options);
  if (resolve(input) === resolve(output)) throw new CannotStart(`${output} is the file to convert. Give another name.`);
  try {
    const loaded = await load(input, options);
    const { bytes, losses } = await write(loaded.rig);
    await writeFile(output, bytes).catch((error: unknown) => {
      throw new CannotStart(`${output} cannot be written: ${causeOf(error)}.`);
    });
    const problems = [...loaded.problems, ...new Simulation(loaded.rig).problems];
    for (const problem of problems) console.error(problemLine(input, problem));
    for (const loss of [...loaded.losses, ...losses])
      console.error(printable(`${shortName(input)}: not carried: ${loss}`));
    return hasError(problems) ? EXIT.faultyRig : EXIT.done;
  } catch (error) {
    throw error instanceof Refusal ? new CannotStart(`${shortName(input)}: ${error.message}`) : error;
  }
}
