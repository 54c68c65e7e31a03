// What the bodies of an exported file look like: their shapes in their colours, or the models that they wear.
import type { Pose } from '../../../../engine/math/pose.ts';
import { IDENTITY, normalizeQuaternion } from '../../../../engine/math/quaternion.ts';
import { ZERO } from '../../../../engine/math/vector.ts';
import type { Shape } from '../../../../engine/shapes/shape.ts';
import { analyze } from '../../../analysis/analyze.ts';
import type { BodyValues } from '../../../catalog/bodies/body-inputs.ts';
import type { PaintedPart } from '../../../catalog/bodies/part.ts';
import { poseOf } from '../../../catalog/bodies/shape-inputs.ts';
import { modelOf } from '../../../document/assets.ts';
import type { Rig } from '../../../document/rig.ts';
import { Refusal } from '../../../file/limits.ts';
import type { SceneBody } from '../../../scene/scene.ts';
import type { Losses } from '../../losses.ts';
import { factorOfColor } from '../colors.ts';
import { fromBase64 } from '../../../values/base64.ts';
import { MeshCopier } from '../file/mesh-copier.ts';
import { Source } from '../file/source.ts';
import { readTree, type TreeNode } from '../file/tree.ts';
import type { Fields, NodeFields, Writer } from '../file/writer.ts';
import { meshOfShape } from './shape-meshes.ts';

const COLORS = ['#4f9be6', '#e8775a', '#45b8ac', '#d9c7a0', '#8583e0', '#8dbb5c', '#db7aa6', '#7cc6e8'];
const STATIC_COLOR = '#8a909c';

/** Rounding can leave a part of a quaternion just above 1, which glTF forbids. */
export const poseFields = ({ position = ZERO, quaternion = IDENTITY }: Partial<Pose>): NodeFields => ({
  translation: position.some((value) => value !== 0) ? position : undefined,
  rotation: quaternion.some((value, i) => value !== IDENTITY[i]) ? normalizeQuaternion(quaternion) : undefined,
});

/** A node of a model whose mesh is already in the file. */
interface Branch {
  readonly fields: NodeFields;
  readonly children: readonly Branch[];
}

export class Painter {
  private readonly geometries = new Map<string, Fields>();
  private readonly models = new Map<string, readonly Branch[]>();
  private painted = 0;

  private constructor(
    private readonly rig: Rig,
    private readonly writer: Writer,
  ) {}

  static async prepare(rig: Rig, writer: Writer, losses: Losses): Promise<Painter> {
    const painter = new Painter(rig, writer);
    const worn = new Set<string>();
    for (const { type, values, source, id } of analyze(rig).nodes.values()) {
      if (type?.type === 'body' && typeof values.model === 'string') worn.add(values.model);
      if (type?.type === 'ragdoll' && modelOf(source))
        losses.add("A character's skin is left out: its limbs are drawn.", id);
    }
    for (const name of worn) {
      try {
        await painter.load(name, losses);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        losses.add(`Shapes are drawn in place of the model. ${error.message}`, name);
      }
    }
    return painter;
  }

  private async load(name: string, losses: Losses): Promise<void> {
    const bytes = fromBase64(this.rig.assets?.get(name)?.data ?? '');
    if (!bytes?.length) return;
    const source = await Source.open({ name, bytes, companion: () => Promise.resolve(undefined) });
    const copier = new MeshCopier(source, this.writer, losses);
    const branchOf = ({ entry, children }: TreeNode): Branch => ({
      fields: {
        ...Object.fromEntries(['matrix', 'translation', 'rotation', 'scale'].map((key) => [key, entry.get(key).value])),
        mesh: entry.get('mesh').exists ? copier.mesh(entry.get('mesh')) : undefined,
      },
      children: children.map(branchOf),
    });
    this.models.set(
      name,
      readTree(source.root)
        .shown.filter(({ parent }) => !parent)
        .map(branchOf),
    );
  }

  mesh(shape: Shape, color = STATIC_COLOR): number {
    const { writer, geometries } = this;
    const key = JSON.stringify(shape);
    if (!geometries.has(key)) {
      const { points, normals, triangles } = meshOfShape(shape);
      const [POSITION, NORMAL] = [points, normals].map(
        (list) => list && writer.addAccessor(list.flat(), 3, 'vertices'),
      );
      geometries.set(key, {
        attributes: { POSITION, NORMAL },
        indices: writer.addAccessor(triangles.flat(), 1, 'indices'),
      });
    }
    const material = writer.materials.add({
      pbrMetallicRoughness: { baseColorFactor: factorOfColor(color), metallicFactor: 0, roughnessFactor: 0.6 },
      doubleSided: shape.type === 'mesh' || undefined,
    });
    return writer.meshes.add({ primitives: [{ ...geometries.get(key), material }] });
  }

  /** Hangs the body's model under `node`, if it wears one. Gives the mesh that draws a part: none beside a model. */
  paint(body: SceneBody, node: number): (part: PaintedPart) => number | undefined {
    const values = analyze(this.rig).nodes.get(body.node)!.values as BodyValues;
    const branches = values.model ? this.models.get(values.model) : undefined;
    if (!branches) {
      const color = body.color ?? (body.motion === 'static' ? STATIC_COLOR : COLORS[this.painted++ % COLORS.length]);
      return (part) => this.mesh(part.shape, part.color ?? color);
    }
    const add = ({ fields, children }: Branch, parent: number): void => {
      const index = this.writer.addNode({ ...fields }, parent);
      for (const child of children) add(child, index);
    };
    const place = poseFields(poseOf({ position: values.modelPosition, rotation: values.modelRotation }));
    add({ fields: { name: `${body.node} model`, ...place, scale: values.modelScale }, children: branches }, node);
    return () => undefined;
  }

  /** A square of the ground, wide enough to lie under all of `bodies`. */
  floor(bodies: readonly SceneBody[]): NodeFields {
    const reach = bodies.reduce((most, { start: { position } }) => Math.max(most, ...position.map(Math.abs)), 5);
    const half = 2 * Math.ceil(reach);
    const points = [-half, half].flatMap((x) => [-half, half].map((z) => [x, 0, z] as const));
    return {
      name: 'ground',
      mesh: this.mesh({
        type: 'mesh',
        points,
        triangles: [
          [0, 1, 3],
          [0, 3, 2],
        ],
      }),
    };
  }
}
