// A whole rig in the fragment of an address: `#rig1.` or `#play1.`, then base 62 of a length and a zlib stream.
// The stream holds a line of notes and the rig file. Links are out in the world for good, so version 1 never changes.
import { isJsonObject } from '../document/json.ts';
import type { Json, Rig } from '../document/rig.ts';
import { LIMITS } from '../file/limits.ts';
import { stringifyRig } from '../file/stringify.ts';
import { BLOCK, digitsFor, fromBase62, toBase62 } from './base62.ts';
import { compress, expand } from './compression.ts';
import { LINK_START, TARGET_WORDS, type LinkTarget } from './target.ts';

/** What a link says that a rig file has no place for. */
export interface LinkNotes {
  readonly modelsLeftOut?: number;
  readonly view?: (typeof FLAT_VIEWS)[number];
  /** The id of the body that the camera follows. */
  readonly follow?: string;
}

export interface LinkContents {
  /** The text of a rig file. */
  readonly source: string;
  readonly notes: LinkNotes;
}

export type ReadLink = LinkContents | { readonly refusal: string };

const VERSION = 1;
const FLAT_VIEWS = ['front', 'side', 'top'] as const;
const LIMIT = `${LIMITS.bytes / 1e6} MB`;
const ASK_AGAIN = 'Copy the whole link again, or ask for the rig as a file.';
const DAMAGED = { refusal: `Some of its characters were changed or lost on the way. ${ASK_AGAIN}` };

/** The models are looks only, so the rig moves the same. Nodes keep their names, to wear them again. */
export function withoutModels({ assets: _assets, ...rig }: Rig): Rig {
  return rig;
}

/** What follows a link's target and version. Fails if the rig is too large to be opened again. */
export async function packRig(rig: Rig, notes: LinkNotes = {}): Promise<string> {
  const text = `${JSON.stringify(notes)}\n${JSON.stringify(JSON.parse(stringifyRig(rig)))}`;
  if (new Blob([text]).size > LIMITS.bytes)
    throw new Error(`The rig is over ${LIMIT}, so it could not be opened again.`);
  const stream = await compress(text);
  const length = new Uint8Array(BLOCK.bytes);
  new DataView(length.buffer).setUint32(1, stream.length);
  return toBase62(length) + toBase62(stream);
}

export const fragmentOf = (target: LinkTarget, packed: string): string =>
  `#${TARGET_WORDS[target]}${VERSION}.${packed}`;

/** Reads a link, or any text around one. Never throws. */
export async function readLink(text: string): Promise<ReadLink> {
  const start = LINK_START.exec(text);
  if (!start) return { refusal: 'It holds no rig. A link to a rig has “#rig” or “#play” in it.' };
  if (Number(start[2]) !== VERSION) {
    return {
      refusal: `It is a link of version ${start[2]}, and this release reads version ${VERSION}. Reload the page, or update Rigwright.`,
    };
  }
  const digits = digitsIn(text.slice(start.index + start[0].length));
  if (digits.length < BLOCK.digits) return { refusal: `It was cut short before its rig begins. ${ASK_AGAIN}` };

  const header = fromBase62(digits.slice(0, BLOCK.digits));
  const length = header?.[0] === 0 ? new DataView(header.buffer).getUint32(1) : Infinity;
  if (length > LIMITS.bytes) return DAMAGED;
  // Whatever comes after that length, such as the rest of a sentence, is no part of the link.
  const end = BLOCK.digits + digitsFor(length);
  if (digits.length < end) {
    const [found, wanted] = [digits.length, end].map((count) => count.toLocaleString('en'));
    return { refusal: `It was cut short: ${found} of the rig’s ${wanted} characters arrived. ${ASK_AGAIN}` };
  }

  const stream = fromBase62(digits.slice(BLOCK.digits, end))?.subarray(0, length);
  const expanded = stream && (await expand(stream, LIMITS.bytes));
  if (!expanded) return DAMAGED;
  if ('text' in expanded) return contentsOf(expanded.text);
  return expanded.failure === 'damaged'
    ? DAMAGED
    : { refusal: `It expands to more than ${LIMIT}, which is the most that a rig may be.` };
}

/** Drops what mail and chat programs put into a long line: breaks, quote marks and hyphens, plain or escaped. */
function digitsIn(text: string): string {
  return text.replace(/%(?:25)?[\dA-F]{2}|&(?:#x?[\dA-F]{1,6}|[a-z]{2,6});|<w?br ?\/?>|[^\dA-Z]/gi, '');
}

function contentsOf(text: string): ReadLink {
  const lineEnd = text.indexOf('\n');
  const notes = lineEnd < 0 ? undefined : parsed(text.slice(0, lineEnd));
  if (!isJsonObject(notes)) return DAMAGED;
  const { modelsLeftOut, view, follow } = notes;
  return {
    source: text.slice(lineEnd + 1),
    notes: {
      modelsLeftOut: typeof modelsLeftOut === 'number' && modelsLeftOut > 0 ? modelsLeftOut : undefined,
      view: FLAT_VIEWS.find((name) => name === view),
      follow: typeof follow === 'string' ? follow : undefined,
    },
  };
}

function parsed(line: string): Json | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
