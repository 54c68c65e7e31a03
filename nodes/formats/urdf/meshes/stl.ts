// STL, binary or ASCII. It repeats each point for every triangle, so equal points are made one.
import { decodeText } from '../../../file/text/decode.ts';
import { Refusal } from '../../../file/limits.ts';
import { isCoordinate, linesOf, pointAt, type Mesh } from './mesh.ts';

const [HEADER, TRIANGLE, NORMAL] = [84, 50, 12];

function welded(soup: Float32Array): Mesh {
  const [points, corners] = [[] as number[], [] as number[]];
  const bits = new Int32Array(soup.buffer);
  const known = new Map<string, number>();
  for (let at = 0; at < soup.length; at += 3) {
    const key = `${bits[at]} ${bits[at + 1]} ${bits[at + 2]}`;
    let index = known.get(key);
    if (index === undefined) known.set(key, (index = points.push(soup[at], soup[at + 1], soup[at + 2]) / 3 - 1));
    corners.push(index);
  }
  return { points, corners };
}

function binarySoup(view: DataView, count: number): Float32Array {
  const soup = new Float32Array(9 * count);
  for (let i = 0; i < soup.length; i++) {
    soup[i] = view.getFloat32(HEADER + TRIANGLE * Math.floor(i / 9) + NORMAL + 4 * (i % 9), true);
    if (!isCoordinate(soup[i])) throw new Refusal(`Triangle ${Math.floor(i / 9) + 1} has a corner that is no number.`);
  }
  return soup;
}

function asciiSoup(text: string): Float32Array {
  const soup: number[] = [];
  let isClosed = false;
  for (const [words, line] of linesOf(text)) {
    const first = words[0].toLowerCase();
    if (first === 'solid' || first === 'endsolid') isClosed = first === 'endsolid';
    else words.forEach((word, at) => word.toLowerCase() === 'vertex' && soup.push(...pointAt(words, at + 1, line)));
  }
  if (!isClosed || soup.length % 9 !== 0) throw new Refusal('It is cut short.');
  return new Float32Array(soup);
}

export function readStl(bytes: Uint8Array): Mesh {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const count = bytes.length >= HEADER ? view.getUint32(HEADER - 4, true) : Infinity;
  const spare = bytes.length - HEADER - TRIANGLE * count;
  // A binary header may start with "solid" too. But text, read as a count, asks for more bytes than a file may have.
  if (spare >= 0 && count > 0) return welded(binarySoup(view, count));
  const text = decodeText(bytes, () => undefined);
  if (/^\s*solid/i.test(text) && !text.includes('\0')) return welded(asciiSoup(text));
  throw new Refusal(spare === 0 ? 'It has no triangles.' : 'It is cut short, or is not STL.');
}
