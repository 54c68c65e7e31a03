// The visuals of a body become the model that it wears.
import { toLocalPose } from '../../../../engine/math/pose.ts';
import { denoised, eulerDegrees } from '../../../catalog/placement.ts';
import { idSource } from '../../../document/ids.ts';
import type { Asset } from '../../../document/rig.ts';
import { LIMITS } from '../../../file/limits.ts';
import type { Params } from '../../draft.ts';
import { factorOfColor } from '../../gltf/colors.ts';
import { toBase64 } from '../../../values/base64.ts';
import { Writer, type Fields } from '../../gltf/file/writer.ts';
import { meshOfShape } from '../../gltf/write/shape-meshes.ts';
import type { Losses } from '../../losses.ts';
import type { Look } from './pieces.ts';

const UNPAINTED = '#b4b9c2';
/** In bytes: about what a node, a mesh and a material take in a model's JSON. */
const NODE_SIZE = 600;

const keyOf = ({ geometry }: Look): string =>
  geometry.type === 'loaded' ? String(geometry.loaded.index) : JSON.stringify(geometry);

function trianglesOf({ geometry }: Look) {
  if (geometry.type === 'loaded') return { ...geometry.loaded.mesh, normals: undefined };
  const { points, normals, triangles } = meshOfShape(geometry);
  return { points: points.flat(), normals: normals?.flat(), corners: triangles.flat() };
}

export class Wardrobe {
  readonly assets = new Map<string, Asset>();
  private readonly nameOfModel = new Map<string, string>();
  private readonly freshName = idSource([]);
  /** In bytes, before base64 adds a third. The rest of a rig file is for its nodes. */
  private room = 0.6 * LIMITS.bytes;

  constructor(private readonly losses: Losses) {}

  /** `looks` are in the body's frame. The model is in that of the first, so that bodies that look alike share it. */
  dress(name: string, looks: readonly Look[]): Params {
    const seat = looks[0].pose;
    const nodes = looks.map((look) => {
      const { position, quaternion } = toLocalPose(seat, look.pose);
      const scale = look.geometry.type === 'loaded' ? look.geometry.scale : undefined;
      return { translation: denoised(position), rotation: denoised(quaternion), scale };
    });
    const key = JSON.stringify([nodes, looks.map((look) => [keyOf(look), look.color])]);
    const model = this.nameOfModel.get(key) ?? this.write(name, looks, nodes);
    if (model === undefined) {
      this.losses.add(
        `Colliders are drawn in place of the model. A rig file may be at most ${LIMITS.bytes / 1e6} MB.`,
        name,
      );
      return {};
    }
    this.nameOfModel.set(key, model);
    return { model, modelPosition: denoised(seat.position), modelRotation: denoised(eulerDegrees(seat.quaternion)) };
  }

  private write(name: string, looks: readonly Look[], nodes: readonly Fields[]): string | undefined {
    const writer = new Writer();
    const geometries = new Map<string, Fields>();
    for (const [i, look] of looks.entries()) {
      if ((this.room -= NODE_SIZE) < 0) return undefined;
      if (!geometries.has(keyOf(look))) {
        const { points, normals, corners } = trianglesOf(look);
        const size = 4 * (points.length + corners.length + (normals?.length ?? 0));
        if (size > this.room) return undefined;
        this.room -= size;
        const [POSITION, NORMAL] = [points, normals].map((list) => list && writer.addAccessor(list, 3, 'vertices'));
        geometries.set(keyOf(look), {
          attributes: { POSITION, NORMAL },
          indices: writer.addAccessor(corners, 1, 'indices'),
        });
      }
      const baseColorFactor = factorOfColor(look.color ?? UNPAINTED);
      const material = writer.materials.add({
        pbrMetallicRoughness: { baseColorFactor, metallicFactor: 0, roughnessFactor: 0.6 },
        // Back faces speckle a body with its own shadow, so only a mesh that would show holes gets them.
        doubleSided: look.geometry.type === 'loaded' && !look.geometry.loaded.isSolid,
      });
      writer.addNode({
        ...nodes[i],
        mesh: writer.meshes.add({ primitives: [{ ...geometries.get(keyOf(look)), material }] }),
      });
    }
    const model = this.freshName(name);
    this.assets.set(model, { data: toBase64(writer.finish('glb')) });
    return model;
  }
}
