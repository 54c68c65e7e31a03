// From bytes, however they were saved, to text.
import type { Findings } from '../findings.ts';
import { LIMITS, Refusal, tooLargeMessage } from '../limits.ts';

export type RigSource = string | Uint8Array | ArrayBuffer;

export function decode(source: RigSource, findings: Findings): string {
  const size = typeof source === 'string' ? source.length : source.byteLength;
  if (size > LIMITS.bytes) throw new Refusal(tooLargeMessage(size));
  const text =
    typeof source === 'string'
      ? trimMarks(mendUtf16(source))
      : decodeText(new Uint8Array(source), (message) => findings.warn(message));
  if (text.includes('\0')) {
    throw new Refusal('The file is not text, so it is not a rig. A rig is a .rig.json file, in UTF-8 or UTF-16.');
  }
  return text;
}

type Warn = (message: string) => void;

export const decodeText = (bytes: Uint8Array, warn: Warn): string => trimMarks(decodeBytes(bytes, warn));

function decodeBytes(bytes: Uint8Array, warn: Warn): string {
  // JSON and XML start with an ASCII character, so the zero beside it shows UTF-16 even without a byte order mark.
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streaming sets aside a last character that is cut in two, which is no sign of another encoding.
    const asUtf8 = new TextDecoder('utf-8').decode(bytes, { stream: true });
    if (!asUtf8.includes('\uFFFD')) return asUtf8;
    warn('The file is not UTF-8, so it was read as Windows-1252. Check the accented letters in its labels.');
    // Some Node releases take Windows-1252 for Latin-1 unless they stream.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A caller who read UTF-16 as UTF-8 hands us a zero after or before each character. Plain ASCII survives that. */
function mendUtf16(text: string): string {
  if (!text.includes('\0')) return text;
  const units = text.replace(/^\uFFFD\uFFFD/, '');
  const zeroAt = units[0] === '\0' ? 0 : 1;
  for (let i = 0; i < units.length; i += 2) {
    if (units[i + zeroAt] !== '\0' || units.charCodeAt(i + 1 - zeroAt) > 0x7f) return text;
  }
  return units.replaceAll('\0', '');
}

/** Drops byte order marks, even misread ones, and the zeros or Ctrl-Z that some programs pad a file with. */
function trimMarks(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  return text.slice(0, end).replace(/^(?:\uFEFF|ï»¿){1,4}/, '');
}
