// A glTF file that is being written.
import type { Json } from '../../../document/rig.ts';
import { GENERATOR } from '../names.ts';
import { toBase64 } from '../../../values/base64.ts';
import { joinGlb, padded } from './glb.ts';

/** A key whose value is `undefined` is left out. */
export interface Fields {
  [key: string]: Json | Fields | readonly Fields[] | undefined;
}

export interface NodeFields extends Fields {
  children?: number[];
}

const TYPES = ['SCALAR', 'VEC2', 'VEC3', 'VEC4'];
const TARGETS = { vertices: 34962, indices: 34963, animation: undefined };
const [UNSIGNED_INT, FLOAT] = [5125, 5126];

/** A list whose equal entries are written once. */
export class SharedList {
  private readonly indices = new Map<string, number>();
  private readonly entries: Fields[] = [];

  add(entry: Fields): number {
    const key = JSON.stringify(entry);
    if (!this.indices.has(key)) this.indices.set(key, this.entries.push(entry) - 1);
    return this.indices.get(key)!;
  }

  /** glTF allows no empty list. */
  get written(): Fields[] | undefined {
    return unlessEmpty(this.entries);
  }
}

export const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

export class Writer {
  readonly nodes: NodeFields[] = [];
  readonly meshes = new SharedList();
  readonly materials = new SharedList();
  readonly textures = new SharedList();
  readonly samplers = new SharedList();
  readonly images = new SharedList();
  private readonly roots: number[] = [];
  private readonly accessors: Fields[] = [];
  private readonly views: Fields[] = [];
  private readonly pieces: { readonly at: number; readonly bytes: Uint8Array }[] = [];
  private size = 0;

  addNode(node: NodeFields, parent?: number): number {
    const index = this.nodes.push(node) - 1;
    (parent === undefined ? this.roots : (this.nodes[parent].children ??= [])).push(index);
    return index;
  }

  addView(bytes: Uint8Array, target?: number): number {
    const at = this.size;
    this.pieces.push({ at, bytes });
    this.size += padded(bytes.length);
    return this.views.push({ buffer: 0, byteOffset: at, byteLength: bytes.length, target }) - 1;
  }

  addAccessor(values: ArrayLike<number>, width: number, use: keyof typeof TARGETS): number {
    const data = use === 'indices' ? new Uint32Array(values) : new Float32Array(values);
    const [min, max] = [Array<number>(width).fill(Infinity), Array<number>(width).fill(-Infinity)];
    data.forEach((value, i) => {
      min[i % width] = Math.min(min[i % width], value);
      max[i % width] = Math.max(max[i % width], value);
    });
    const bufferView = this.addView(new Uint8Array(data.buffer), TARGETS[use]);
    const componentType = use === 'indices' ? UNSIGNED_INT : FLOAT;
    const count = data.length / width;
    return this.accessors.push({ bufferView, componentType, count, type: TYPES[width - 1], min, max }) - 1;
  }

  /** `more` holds further keys of the root. A text file has its data inside it too. */
  finish(container: 'glb' | 'gltf', name?: string, more: Fields = {}): Uint8Array<ArrayBuffer> {
    const data = new Uint8Array(this.size);
    for (const { at, bytes } of this.pieces) data.set(bytes, at);
    const uri = container === 'gltf' ? `data:application/octet-stream;base64,${toBase64(data)}` : undefined;
    const root: Fields = {
      asset: { version: '2.0', generator: GENERATOR },
      scene: 0,
      scenes: [{ name, nodes: unlessEmpty(this.roots) }],
      nodes: unlessEmpty(this.nodes),
      ...more,
      meshes: this.meshes.written,
      materials: this.materials.written,
      textures: this.textures.written,
      samplers: this.samplers.written,
      images: this.images.written,
      accessors: unlessEmpty(this.accessors),
      bufferViews: unlessEmpty(this.views),
      buffers: this.size > 0 ? [{ byteLength: this.size, uri }] : undefined,
    };
    const encoder = new TextEncoder();
    if (container === 'gltf') return encoder.encode(`${JSON.stringify(root, null, 2)}\n`);
    return joinGlb(encoder.encode(JSON.stringify(root)), data);
  }
}
