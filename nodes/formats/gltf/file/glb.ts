// The binary container: a header, a chunk of JSON and a chunk of data.
import { Refusal } from '../../../file/limits.ts';

const [MAGIC, JSON_CHUNK, DATA_CHUNK] = [0x46546c67, 0x4e4f534a, 0x004e4942];
const HEADER = 12;

export const padded = (size: number): number => Math.ceil(size / 4) * 4;

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Bytes that are no GLB are taken for JSON, whatever the file is called. */
export function splitGlb(bytes: Uint8Array): { json: Uint8Array; data?: Uint8Array } {
  const view = viewOf(bytes);
  if (bytes.length < 4 || view.getUint32(0, true) !== MAGIC) return { json: bytes };
  const cutShort = new Refusal('The file is cut short. Copy or export it again.');
  if (bytes.length < HEADER) throw cutShort;
  const [version, end] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw new Refusal(`The file is glTF ${version}, and only glTF 2 can be read. Export it again.`);
  if (end > bytes.length) throw cutShort;
  const chunks = new Map<number, Uint8Array>();
  for (let at = HEADER; at + 8 <= end && chunks.size < 2;) {
    const [start, size] = [at + 8, view.getUint32(at, true)];
    if (start + size > end) throw cutShort;
    chunks.set(view.getUint32(at + 4, true), bytes.subarray(start, start + size));
    at = start + size;
  }
  const json = chunks.get(JSON_CHUNK);
  if (!json) throw new Refusal('The file is damaged: it has no chunk of JSON. Export it again.');
  return { json, data: chunks.get(DATA_CHUNK) };
}

export function joinGlb(json: Uint8Array, data: Uint8Array): Uint8Array<ArrayBuffer> {
  const dataAt = HEADER + 8 + padded(json.length);
  const bytes = new Uint8Array(dataAt + (data.length > 0 ? 8 + padded(data.length) : 0));
  const put = (at: number, words: number[]): void =>
    words.forEach((word, i) => viewOf(bytes).setUint32(at + 4 * i, word, true));
  put(0, [MAGIC, 2, bytes.length, padded(json.length), JSON_CHUNK]);
  bytes.fill(0x20, HEADER + 8, dataAt).set(json, HEADER + 8);
  if (data.length > 0) {
    put(dataAt, [padded(data.length), DATA_CHUNK]);
    bytes.set(data, dataAt + 8);
  }
  return bytes;
}
