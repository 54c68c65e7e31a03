// A glTF file that is being read: its JSON, and the bytes that the JSON points to.
import { decode } from '../../../file/text/decode.ts';
import { Findings } from '../../../file/findings.ts';
import { LIMITS, Refusal } from '../../../file/limits.ts';
import { readJson, withPlainSpaces } from '../../../file/text/read-json.ts';
import { quote } from '../../../values/names.ts';
import type { SourceFile } from '../../format.ts';
import { fromBase64 } from '../../../values/base64.ts';
import { Entry } from './entry.ts';
import { splitGlb, viewOf } from './glb.ts';

const WIDTHS = new Map(Object.entries({ SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 }));

interface Component {
  readonly size: number;
  /** What stands for 1 when it is normalized. */
  readonly full: number;
  readonly read: (view: DataView, at: number) => number;
}

const COMPONENTS = new Map<number, Component>([
  [5120, { size: 1, full: 127, read: (view, at) => view.getInt8(at) }],
  [5121, { size: 1, full: 255, read: (view, at) => view.getUint8(at) }],
  [5122, { size: 2, full: 32767, read: (view, at) => view.getInt16(at, true) }],
  [5123, { size: 2, full: 65535, read: (view, at) => view.getUint16(at, true) }],
  [5125, { size: 4, full: 1, read: (view, at) => view.getUint32(at, true) }],
  [5126, { size: 4, full: 1, read: (view, at) => view.getFloat32(at, true) }],
]);

export function readRoot(bytes: Uint8Array): Entry {
  const findings = new Findings();
  let text: string;
  try {
    text = decode(splitGlb(bytes).json, findings);
  } catch (error) {
    if (splitGlb(bytes).json !== bytes) throw error;
    throw new Refusal('The file is neither text nor a GLB, so it is not glTF.');
  }
  if (text.startsWith('version https://git-lfs')) {
    throw new Refusal('The file is only a pointer of Git LFS. Run "git lfs pull" to get the model.');
  }
  const root = new Entry(readJson(withPlainSpaces(text), findings));
  if (!root.get('asset').exists) throw new Refusal('The file has no "asset", so it is not glTF.');
  const version = root.get('asset').get('version').value;
  if (!/^2(\.|$)/.test(String(typeof version === 'object' ? '' : version))) {
    throw new Refusal(`The file gives its version as ${quote(version ?? null)}, and only glTF 2 can be read.`);
  }
  return root;
}

function pathOf(uri: string): string {
  try {
    return decodeURIComponent(uri).replaceAll('\\', '/');
  } catch {
    return uri;
  }
}

async function bytesAt(uri: string, file: SourceFile): Promise<Uint8Array | undefined> {
  if (/^data:/i.test(uri)) return fromBase64(uri.slice(uri.indexOf(',') + 1));
  if (/^([a-z][a-z\d+.-]+:|\/\/)/i.test(uri)) return undefined;
  // What is read ends up in a rig that may be shared, so outside its folder a file may name only models' own data.
  const path = pathOf(uri);
  const isOutside = /^\/|^[a-z]:|(^|\/)\.\.\//i.test(path);
  return isOutside && !/\.(bin|png|jpe?g)$/i.test(path) ? undefined : file.companion(path);
}

export class Source {
  private readonly loaded = new Map<Entry, Uint8Array | undefined>();
  /** Many accessors may point to the same bytes, so what they expand to has a limit of its own. */
  private numbersLeft: number = LIMITS.bytes;

  private constructor(readonly root: Entry) {}

  static async open(file: SourceFile): Promise<Source> {
    const source = new Source(readRoot(file.bytes));
    const [buffers, images] = [source.root.get('buffers').items(), source.root.get('images').items()];
    const byUri = new Map<string, Uint8Array | undefined>();
    for (const entry of [...buffers, ...images]) {
      const uri = entry.get('uri').text('');
      if (uri && !byUri.has(uri)) byUri.set(uri, await bytesAt(uri, file));
      source.loaded.set(entry, entry === buffers[0] && !uri ? splitGlb(file.bytes).data : byUri.get(uri));
    }
    return source;
  }

  /** Of a buffer, or of an image that has a URI. */
  private bytesOf(entry: Entry): Uint8Array {
    const [bytes, uri] = [this.loaded.get(entry), entry.get('uri').text('')];
    if (bytes) return bytes;
    if (!uri || /^data:/i.test(uri)) entry.refuse('has no data that can be read.');
    throw new Refusal(`The file ${quote(pathOf(uri))} is missing. Give it together with the glTF file.`);
  }

  private viewBytes(view: Entry): Uint8Array {
    const buffer = this.bytesOf(view.get('buffer').follow(this.root.get('buffers')));
    const start = view.get('byteOffset').whole(0);
    const end = start + view.get('byteLength').whole();
    return end <= buffer.length ? buffer.subarray(start, end) : view.refuse('reaches past the end of its buffer.');
  }

  private spend(count: number): void {
    this.numbersLeft -= count;
    if (this.numbersLeft < 0) throw new Refusal(`The meshes expand to more than ${LIMITS.bytes / 1e6} MB.`);
  }

  image(image: Entry): Uint8Array {
    const view = image.get('bufferView');
    const bytes = view.exists ? this.viewBytes(view.follow(this.root.get('bufferViews'))) : this.bytesOf(image);
    this.spend(bytes.length);
    return bytes;
  }

  /** The accessor that `index` refers to, as `width` numbers for each element. */
  accessor(index: Entry): { values: Float64Array; width: number } {
    const accessor = index.follow(this.root.get('accessors'));
    if (accessor.get('sparse').exists || !accessor.get('bufferView').exists) {
      throw new Refusal('The mesh is compressed or sparse. Export it without compression.');
    }
    const view = accessor.get('bufferView').follow(this.root.get('bufferViews'));
    const width = WIDTHS.get(accessor.get('type').text()) ?? accessor.refuse('has a type that no mesh uses.');
    const { size, full, read } =
      COMPONENTS.get(accessor.get('componentType').whole()) ?? accessor.refuse('has an unknown componentType.');
    const [start, count] = [accessor.get('byteOffset').whole(0), accessor.get('count').whole()];
    const stride = view.get('byteStride').whole(0) || width * size;
    const data = viewOf(this.viewBytes(view));
    if (start + (count - 1) * stride + width * size > data.byteLength) {
      accessor.refuse('reaches past the end of its buffer view.');
    }
    this.spend(count * width * size);
    const divisor = accessor.get('normalized').flag() ? full : 1;
    const values = new Float64Array(count * width).map(
      (_, i) => read(data, start + Math.floor(i / width) * stride + (i % width) * size) / divisor,
    );
    return values.every(Number.isFinite) ? { values, width } : accessor.refuse('holds a number that is not finite.');
  }
}
