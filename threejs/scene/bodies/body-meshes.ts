import {
  BatchedMesh,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  Quaternion,
  Vector3,
  Color,
  type Material,
} from 'three';
import type { PaintedPart } from '../../../nodes/catalog/bodies/part.ts';
import { facetedGeometry, unitGeometry, type Polyhedron } from './geometry.ts';
import { piecesOf, type Piece } from './pieces.ts';

export interface DrawnBody {
  /** Which seven numbers of the poses are its own. */
  readonly index: number;
  readonly parts: readonly PaintedPart[];
  /** Without one, as in an outline, the colours of its parts are left out too. */
  readonly color?: Color;
  /** It never turns, and so needs no stripe. */
  readonly isStill?: boolean;
}

interface Instance extends Piece {
  readonly body: DrawnBody;
  readonly color?: Color;
}

/** Linked bars often share a face's plane. Sizes that differ by a hair keep such faces from flickering. */
const swellOf = (body: DrawnBody) => (body.index % 7) * 1e-4;

/** A part in a colour of its own stands a hair proud, so that it shows where it is flush with the body. */
function instancesOf(body: DrawnBody, part: PaintedPart): Instance[] {
  const color = body.color && part.color ? new Color(part.color) : body.color;
  return piecesOf(part, swellOf(body) + (part.color ? 1e-3 : 0)).map((piece) => ({ ...piece, body, color }));
}

const [position, quaternion, UNIT, placed] = [new Vector3(), new Quaternion(), new Vector3(1, 1, 1), new Matrix4()];

export const poseMatrix = (poses: ArrayLike<number>, index: number, out: Matrix4): Matrix4 =>
  out.compose(position.fromArray(poses, 7 * index), quaternion.fromArray(poses, 7 * index + 3), UNIT);

/** Any number of bodies in at most five meshes: one for each unit shape, and one for all polyhedra. */
export class BodyMeshes extends Group {
  private batches: { mesh: InstancedMesh | BatchedMesh; instances: Instance[] }[] = [];

  constructor(private readonly material: Material) {
    super();
  }

  setBodies(bodies: readonly DrawnBody[]): void {
    this.removeBatches();
    const groups = new Map<string, Instance[]>();
    for (const body of bodies) {
      for (const instance of body.parts.flatMap((part) => instancesOf(body, part))) {
        const key = typeof instance.form === 'string' ? instance.form : 'polyhedra';
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key)?.push(instance);
      }
    }
    for (const instances of groups.values()) {
      const mesh = this.meshFor(instances);
      instances.forEach(({ color }, i) => color && mesh.setColorAt(i, color));
      mesh.frustumCulled = false;
      mesh.castShadow = mesh.receiveShadow = !this.material.transparent;
      this.add(mesh);
      this.batches.push({ mesh, instances });
    }
  }

  setPoses(poses: ArrayLike<number>): void {
    for (const { mesh, instances } of this.batches) {
      for (let i = 0; i < instances.length; i++) {
        mesh.setMatrixAt(i, poseMatrix(poses, instances[i].body.index, placed).multiply(instances[i].matrix));
      }
      if (mesh instanceof InstancedMesh) mesh.instanceMatrix.needsUpdate = true;
    }
  }

  release(): void {
    this.removeBatches();
    this.material.dispose();
  }

  private meshFor(instances: readonly Instance[]): InstancedMesh | BatchedMesh {
    const { form } = instances[0];
    if (typeof form === 'string') {
      const segments = instances.length > 1000 ? 12 : instances.length > 100 ? 24 : 48;
      const still = Float32Array.from(instances, ({ body }) => Number(body.isStill ?? false));
      const geometry = unitGeometry(form, segments).setAttribute('still', new InstancedBufferAttribute(still, 1));
      return new InstancedMesh(geometry, this.material, instances.length);
    }
    const shapes = [...new Set(instances.map((instance) => instance.form as Polyhedron))];
    const geometries = shapes.map(facetedGeometry);
    const vertexCount = geometries.reduce((sum, geometry) => sum + geometry.getAttribute('position').count, 0);
    const mesh = new BatchedMesh(instances.length, vertexCount, 0, this.material);
    mesh.perObjectFrustumCulled = mesh.sortObjects = false;
    const ids = new Map(shapes.map((shape, i) => [shape, mesh.addGeometry(geometries[i])]));
    for (const instance of instances) mesh.addInstance(ids.get(instance.form as Polyhedron) ?? 0);
    return mesh;
  }

  private removeBatches(): void {
    for (const { mesh } of this.batches) {
      mesh.geometry.dispose();
      mesh.dispose();
    }
    this.clear();
    this.batches = [];
  }
}
