import {
  Box3,
  BoxGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Quaternion,
  Vector3,
  type BufferGeometry,
  type Color,
  type Material,
} from 'three';
import type { Pose } from '../../../engine/math/pose.ts';
import type { Vec3 } from '../../../engine/math/vector.ts';

const UP = new Vector3(0, 1, 0);
const UNIT_BOX = new Box3(new Vector3(-1, -0.5, -1), new Vector3(1, 0.5, 1));
const box = new Box3();
const [center, run, size, turn, matrix] = [
  new Vector3(),
  new Vector3(),
  new Vector3(),
  new Quaternion(),
  new Matrix4(),
];

/** A unit block that narrows in z towards +y. */
function toothGeometry(): BufferGeometry {
  const geometry = new BoxGeometry();
  const points = geometry.getAttribute('position');
  for (let i = 0; i < points.count; i++) if (points.getY(i) > 0) points.setZ(i, 0.45 * points.getZ(i));
  geometry.computeVertexNormals();
  return geometry;
}

/** The solid things that joints are drawn with: cords, coils, wheels and teeth. One draw call for each of three forms. */
export class Hardware extends Group {
  /** Grows to hold whatever is drawn. */
  readonly extent = new Box3();
  private readonly wires;
  private readonly wheels;
  private readonly teeth;

  constructor(private readonly material: Material) {
    super();
    this.wires = this.stock(new CylinderGeometry(1, 1, 1, 7, 1, true));
    this.wheels = this.stock(new CylinderGeometry(1, 1, 1, 32));
    this.teeth = this.stock(toothGeometry());
  }

  wire(points: readonly Vec3[], radius: number, color: Color): void {
    // Each length overlaps the next a little, to close the outside of a bend.
    for (let i = 1; i < points.length; i++)
      this.put(this.wires, span(points[i - 1], points[i], radius, radius / 2), color);
  }

  wheel(from: Vec3, to: Vec3, radius: number, color: Color): void {
    this.put(this.wheels, span(from, to, radius, 0), color);
  }

  /** It points along its pose's y, and its ridge runs along x. */
  tooth(pose: Pose, extent: Vec3, color: Color): void {
    matrix.compose(center.fromArray(pose.position), turn.fromArray(pose.quaternion), size.fromArray(extent));
    this.put(this.teeth, matrix, color);
  }

  /** Shows what was drawn since the last call, in place of what was there. */
  flush(): void {
    for (const stock of [this.wires, this.wheels, this.teeth]) {
      const { mesh } = stock;
      mesh.count = stock.used;
      mesh.visible = stock.used > 0;
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
      stock.used = 0;
    }
  }

  release(): void {
    for (const { mesh } of [this.wires, this.wheels, this.teeth]) {
      mesh.geometry.dispose();
      mesh.dispose();
    }
    this.material.dispose();
  }

  private stock(geometry: BufferGeometry, capacity = 256) {
    const mesh = new InstancedMesh(geometry, this.material, capacity);
    this.add(Object.assign(mesh, { castShadow: true, frustumCulled: false, visible: false }));
    return { mesh, used: 0 };
  }

  private put(stock: { mesh: InstancedMesh; used: number }, placement: Matrix4, color: Color): void {
    this.extent.union(box.copy(UNIT_BOX).applyMatrix4(placement));
    const old = stock.mesh;
    if (stock.used === old.instanceMatrix.count) {
      stock.mesh = this.stock(old.geometry, 2 * stock.used).mesh;
      stock.mesh.setColorAt(0, color);
      stock.mesh.instanceMatrix.array.set(old.instanceMatrix.array);
      stock.mesh.instanceColor?.array.set(old.instanceColor?.array ?? []);
      old.removeFromParent().dispose();
    }
    stock.mesh.setMatrixAt(stock.used, placement);
    stock.mesh.setColorAt(stock.used++, color);
  }
}

function span(from: Vec3, to: Vec3, radius: number, overlap: number): Matrix4 {
  run.fromArray(to).sub(center.fromArray(from));
  center.addScaledVector(run, 0.5);
  const length = run.length();
  if (length > 0) turn.setFromUnitVectors(UP, run.divideScalar(length));
  return matrix.compose(center, turn, size.set(radius, length + overlap + 1e-9, radius));
}
