import { createReadStream } from 'node:fs';
import type { Rig } from '../nodes/document/rig.ts';
import { LIMITS } from '../nodes/file/limits.ts';
import { parseRig } from '../nodes/file/parse.ts';
import { parseRecording } from '../nodes/file/parse-recording.ts';
import { canImport } from '../nodes/formats/formats.ts';
import type { Problem } from '../nodes/problem.ts';
import type { Recording } from '../nodes/recording/recording.ts';
import { CannotStart } from './exit.ts';
import { causeOf } from './system-errors.ts';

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

const nameOf = (file: string): string => (file === '-' ? 'Standard input' : file);

function bytesOf(file: string): Promise<Buffer> {
  return readLimited(file === '-' ? process.stdin : createReadStream(file)).catch((error: unknown) => {
    throw new CannotStart(`${nameOf(file)} cannot be read: ${causeOf(error)}.`);
  });
}

/** Reads the rig in a file, or on standard input for `-`. */
export async function loadRig(file: string): Promise<{ rig: Rig; problems: Problem[] }> {
  const { rig, problems } = parseRig(await bytesOf(file));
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
  return printable(`${file}: ${severity}: ${message}`);
}

export function hasError(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}
