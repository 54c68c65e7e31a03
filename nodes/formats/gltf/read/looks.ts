// The meshes that move with a body become the model that it wears.
import type { Pose } from '../../../../engine/math/pose.ts';
import { idSource } from '../../../document/ids.ts';
import type { Asset } from '../../../document/rig.ts';
import { LIMITS, Refusal } from '../../../file/limits.ts';
import { roundTo } from '../../../values/rounding.ts';
import type { Params } from '../../draft.ts';
import { colorOfFactor } from '../colors.ts';
import { toBase64 } from '../../../values/base64.ts';
import { MeshCopier } from '../file/mesh-copier.ts';
import { seenFrom, toMatrix } from '../file/transform.ts';
import type { TreeNode } from '../file/tree.ts';
import { Writer } from '../file/writer.ts';
import { GENERATOR } from '../names.ts';
import type { Reading } from './reading.ts';

export class Wardrobe {
  readonly assets = new Map<string, Asset>();
  private readonly nameOfLook = new Map<string, string>();
  private readonly freshName = idSource([]);
  /** The rest of a rig file is for its nodes. */
  private room = 0.8 * LIMITS.bytes;

  constructor(private readonly reading: Reading) {}

  /** The parameters of a body at `pose` that shows the meshes of `nodes`. Looks never cost a file its physics. */
  dress(name: string, pose: Pose, nodes: readonly TreeNode[]): Params {
    if (nodes.length === 0) return {};
    try {
      return this.plainColor(nodes) ?? { model: this.modelOf(name, pose, nodes) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.reading.losses.add(`Colliders are drawn in place of the model. ${error.message}`, name);
      return {};
    }
  }

  /** The meshes on the colliders of our own files only repeat their shapes. */
  private plainColor(nodes: readonly TreeNode[]): Params | undefined {
    const { source, dialect } = this.reading;
    const isOurs = source.root.get('asset').get('generator').value === GENERATOR;
    if (!isOurs || !nodes.every(({ entry }) => dialect.bodyOf(entry).get('collider').exists)) return undefined;
    const primitive = nodes[0].entry.get('mesh').follow(source.root.get('meshes')).get('primitives').items().at(0);
    const surface = primitive?.get('material').follow(source.root.get('materials')).get('pbrMetallicRoughness');
    return { color: surface && colorOfFactor(surface.get('baseColorFactor').numbers([1, 1, 1, 1])) };
  }

  private modelOf(name: string, pose: Pose, nodes: readonly TreeNode[]): string {
    const placed = nodes.map(({ entry, world }) => {
      // Rounding lets bodies that look alike share one model.
      const matrix = toMatrix(seenFrom(pose, world)).map((value) => roundTo(value, 1e9));
      return {
        mesh: entry.get('mesh'),
        matrix: matrix.some((value, i) => value !== +(i % 5 === 0)) ? matrix : undefined,
      };
    });
    const key = JSON.stringify(placed.map(({ mesh, matrix }) => [mesh.value, matrix]));
    if (this.nameOfLook.has(key)) return this.nameOfLook.get(key)!;

    const noRoom = new Refusal(`A rig file may be at most ${LIMITS.bytes / 1e6} MB.`);
    if (this.room < 0) throw noRoom;
    const writer = new Writer();
    const copier = new MeshCopier(this.reading.source, writer, this.reading.losses);
    for (const { mesh, matrix } of placed) writer.addNode({ mesh: copier.mesh(mesh), matrix });
    const data = toBase64(writer.finish('glb'));
    if ((this.room -= data.length) < 0) throw noRoom;
    const model = this.freshName(name);
    this.nameOfLook.set(key, model);
    this.assets.set(model, { data });
    return model;
  }
}
