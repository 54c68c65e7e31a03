// Copies meshes from one file to another, with their materials and pictures, and without their extensions.
import { Refusal } from '../../../file/limits.ts';
import type { Losses } from '../../losses.ts';
import type { Entry } from './entry.ts';
import type { Source } from './source.ts';
import type { Fields, Writer } from './writer.ts';

const ATTRIBUTES = ['POSITION', 'NORMAL', 'TANGENT', 'TEXCOORD_0', 'TEXCOORD_1', 'COLOR_0'];
const IMAGE_TYPES = new Map([
  [0x89, 'image/png'],
  [0xff, 'image/jpeg'],
]);

const pick = (entry: Entry, ...keys: string[]): Fields =>
  Object.fromEntries(keys.map((key) => [key, entry.get(key).value]));

export class MeshCopier {
  private readonly copies = new Map<Entry, number>();

  constructor(
    private readonly source: Source,
    private readonly writer: Writer,
    private readonly losses: Losses,
  ) {}

  mesh(index: Entry): number {
    return this.once(index, 'meshes', (mesh) => {
      const primitives = mesh.get('primitives').items();
      if (primitives.length === 0) mesh.refuse('has no primitives.');
      return this.writer.meshes.add({ primitives: primitives.map((primitive) => this.primitive(primitive)) });
    });
  }

  private once(index: Entry, list: string, copy: (original: Entry) => number): number {
    const original = index.follow(this.source.root.get(list));
    if (!this.copies.has(original)) this.copies.set(original, copy(original));
    return this.copies.get(original)!;
  }

  private primitive(primitive: Entry): Fields {
    const [attributes, indices, material] = ['attributes', 'indices', 'material'].map((key) => primitive.get(key));
    const accessor = (index: Entry, use: 'vertices' | 'indices'): number =>
      this.once(index, 'accessors', () => {
        const { values, width } = this.source.accessor(index);
        return this.writer.addAccessor(values, width, use);
      });
    if (primitive.get('targets').exists || attributes.get('JOINTS_0').exists) {
      this.losses.add('Skins and morph targets are left out, so such meshes keep their rest shape.');
    }
    const names = ATTRIBUTES.filter((name) => attributes.get(name).exists);
    return {
      attributes: Object.fromEntries(names.map((name) => [name, accessor(attributes.get(name), 'vertices')])),
      indices: indices.exists ? accessor(indices, 'indices') : undefined,
      material: material.exists ? this.once(material, 'materials', (original) => this.material(original)) : undefined,
      mode: primitive.get('mode').value,
    };
  }

  private material(material: Entry): number {
    const surface = material.get('pbrMetallicRoughness');
    const textures = (holder: Entry, ...keys: string[]): Fields =>
      Object.fromEntries(keys.map((key) => [key, this.texture(holder.get(key))]));
    if (material.get('extensions').exists) this.losses.add('The extensions of materials are left out.');
    return this.writer.materials.add({
      ...pick(material, 'name', 'emissiveFactor', 'alphaMode', 'alphaCutoff', 'doubleSided'),
      ...textures(material, 'normalTexture', 'occlusionTexture', 'emissiveTexture'),
      pbrMetallicRoughness: {
        ...pick(surface, 'baseColorFactor', 'metallicFactor', 'roughnessFactor'),
        ...textures(surface, 'baseColorTexture', 'metallicRoughnessTexture'),
      },
    });
  }

  private texture(use: Entry): Fields | undefined {
    if (!use.exists) return undefined;
    const { source, writer } = this;
    try {
      const texture = use.get('index').follow(source.root.get('textures'));
      const image = this.once(texture.get('source'), 'images', (original) => {
        const bytes = source.image(original);
        const mimeType = IMAGE_TYPES.get(bytes[0]) ?? original.refuse('is neither PNG nor JPEG.');
        return writer.images.add({ mimeType, bufferView: writer.addView(bytes) });
      });
      const sampler = texture.get('sampler').exists
        ? this.once(texture.get('sampler'), 'samplers', (original) =>
            writer.samplers.add(pick(original, 'magFilter', 'minFilter', 'wrapS', 'wrapT')),
          )
        : undefined;
      return { ...pick(use, 'texCoord', 'scale', 'strength'), index: writer.textures.add({ source: image, sampler }) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.losses.add(`A texture is left out. ${error.message}`);
      return undefined;
    }
  }
}
