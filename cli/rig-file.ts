import { createReadStream } from 'node:fs';
import type { Rig } from '../nodes/document/rig.ts';
import { LIMITS } from '../nodes/file/limits.ts';
import { parseRig } from '../nodes/file/parse.ts';
import { parseRecording } from '../nodes/file/parse-recording.ts';
import { decodeText, type RigSource } from '../nodes/file/text/decode.ts';
import { canImport } from '../nodes/formats/formats.ts';
import { readLink } from '../nodes/link/link.ts';
import { isLink } from '../nodes/link/target.ts';
import type { Problem } from '../nodes/problem.ts';
import type { Recording } from '../nodes/recording/recording.ts';
import { CannotStart } from './exit.ts';
import { causeOf } from './system-errors.ts';

interface LoadedRig {
  readonly rig: Rig;
  readonly problems: Problem[];
}

/** All the bytes of a stream. It gives up past the size limit, so an endless one does no harm. */
export async function readLimited(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LIMITS.bytes) throw new Error(`it is over ${LIMITS.bytes / 1e6} MB, the most that a rig file may be`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A link is thousands of characters long. */
export const shortName = (file: string): string => (isLink(file) ? 'The link' : file);

const nameOf = (file: string): string => (file === '-' ? 'Standard input' : shortName(file));

function bytesOf(file: string): Promise<Buffer> {
  return readLimited(file === '-' ? process.stdin : createReadStream(file)).catch((error: unknown) => {
    throw new CannotStart(`${nameOf(file)} cannot be read: ${causeOf(error)}.`);
  });
}

async function sourceOf(file: string): Promise<RigSource> {
  const bytes = isLink(file) ? Buffer.from(file) : await bytesOf(file);
  const text = decodeText(bytes, () => undefined);
  // The parser gets the bytes and not this text, so that it can warn of their encoding.
  if (!isLink(text)) return bytes;
  const read = await readLink(text);
  if ('refusal' in read) throw new CannotStart(`${nameOf(file)}: ${read.refusal}`);
  if (read.notes.modelsLeftOut)
    console.error(printable(`${shortName(file)}: warning: Its models were left out of it.`));
  return read.source;
}

/** Reads the rig in a file or a link, or on standard input for `-`. */
export const loadRig = async (file: string): Promise<LoadedRig> => rigIn(await sourceOf(file), file);

/** For a file that will be saved to, and so may not hold a link. */
export const loadRigFile = async (file: string): Promise<LoadedRig> => rigIn(await bytesOf(file), file);

function rigIn(source: RigSource, file: string): LoadedRig {
  const { rig, problems } = parseRig(source);
  if (rig) return { rig, problems };
  if (!canImport(file)) throw new CannotStart(`${nameOf(file)}: ${problems[0].message}`);
  throw new CannotStart(`${file} is not a rig file. Make one of it with "rigwright convert ${file} NAME.rig.json".`);
}

export async function loadRecording(file: string): Promise<{ recording: Recording; problems: Problem[] }> {
  const { recording, problems } = parseRecording(await bytesOf(file));
  if (!recording) throw new CannotStart(`${nameOf(file)}: ${problems[0].message}`);
  return { recording, problems };
}

/** Text from a file may hold control characters, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

export function problemLine(file: string, { severity, message }: Problem): string {
  return printable(`${shortName(file)}: ${severity}: ${message}`);
}

export function hasError(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}
