// How far a point is from one part of a body, and in which direction.
import { IDENTITY, rotate } from '../math/quaternion.ts';
import { dot, normalize, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../math/vector.ts';
import { areaVector, convexHull } from '../shapes/hull.ts';
import type { Part } from '../shapes/shape.ts';

/** A point goes in as its first three numbers. The outward normal comes back in their place, and then the distance. */
export const probe = new Float64Array(4);

const BOX = 0;
const CAPSULE = 1;
const CYLINDER = 2;
const HULL = 3;

export class Surface {
  private readonly kind: number;
  /** Its three axes and its origin, in the body's stored frame. */
  private readonly frame: Float64Array;
  /** A box's half edges; a radius and half a length; or a normal and an offset for each face of a hull. */
  private readonly sizes: Float64Array;

  constructor({ shape, position = ZERO, quaternion = IDENTITY }: Part) {
    this.frame = Float64Array.from([
      ...[X_AXIS, Y_AXIS, Z_AXIS].flatMap((axis) => rotate(quaternion, axis)),
      ...position,
    ]);
    if (shape.type === 'box') {
      this.kind = BOX;
      this.sizes = Float64Array.from(shape.size, (edge) => edge / 2);
    } else if ('radius' in shape) {
      this.kind = shape.type === 'cylinder' ? CYLINDER : CAPSULE;
      this.sizes = Float64Array.of(shape.radius, shape.type === 'sphere' ? 0 : shape.length / 2);
    } else {
      const { vertices, faces } = convexHull(shape.points) ?? { vertices: [], faces: [] };
      const planes = faces.flatMap((face) => {
        const normal = normalize(areaVector(vertices, face));
        return [...normal, dot(normal, vertices[face[0]])];
      });
      this.kind = HULL;
      this.sizes = Float64Array.from(planes);
    }
  }

  /** Works on `probe`, in the body's stored frame. */
  measure(): void {
    const f = this.frame;
    const x = probe[0] - f[9],
      y = probe[1] - f[10],
      z = probe[2] - f[11];
    for (let i = 0; i < 3; i++) probe[i] = f[3 * i] * x + f[3 * i + 1] * y + f[3 * i + 2] * z;
    if (this.kind === BOX) this.fromBox();
    else if (this.kind === HULL) this.fromHull();
    else this.fromRound();
    const nx = probe[0],
      ny = probe[1],
      nz = probe[2];
    for (let i = 0; i < 3; i++) probe[i] = f[i] * nx + f[3 + i] * ny + f[6 + i] * nz;
  }

  private fromBox(): void {
    const { sizes } = this;
    let nearest = 0,
      outside = 0;
    for (let i = 0; i < 3; i++) {
      const beyond = Math.abs(probe[i]) - sizes[i];
      if (beyond > Math.abs(probe[nearest]) - sizes[nearest]) nearest = i;
      if (beyond > 0) outside += beyond * beyond;
    }
    probe[3] = outside > 0 ? Math.sqrt(outside) : Math.abs(probe[nearest]) - sizes[nearest];
    for (let i = 0; i < 3; i++) {
      const share = outside > 0 ? Math.max(0, Math.abs(probe[i]) - sizes[i]) / probe[3] : Number(i === nearest);
      probe[i] = probe[i] < 0 ? -share : share;
    }
  }

  /** A capsule is a segment grown by its radius. A cylinder is a rectangle in the plane through its axis. */
  private fromRound(): void {
    const radius = this.sizes[0],
      isFlat = this.kind === CYLINDER;
    const spoke = Math.sqrt(probe[0] * probe[0] + probe[2] * probe[2]);
    const side = isFlat ? spoke - radius : spoke,
      end = Math.abs(probe[1]) - this.sizes[1];
    let out = Math.max(0, side),
      up = Math.max(0, end);
    const outside = Math.sqrt(out * out + up * up);
    probe[3] = !isFlat ? outside - radius : outside > 0 ? outside : Math.max(side, end);
    out = outside > 0 ? out / outside : Number(side >= end);
    up = outside > 0 ? up / outside : 1 - out;
    probe[0] = spoke > 0 ? (out * probe[0]) / spoke : out;
    probe[1] = probe[1] < 0 ? -up : up;
    probe[2] = spoke > 0 ? (out * probe[2]) / spoke : 0;
  }

  /** The plane that the point is farthest above. Beyond an edge that falls a little short, which only squares the edge off. */
  private fromHull(): void {
    const planes = this.sizes;
    let best = 0;
    probe[3] = planes.length > 0 ? -Infinity : Infinity;
    for (let at = 0; at < planes.length; at += 4) {
      const height = planes[at] * probe[0] + planes[at + 1] * probe[1] + planes[at + 2] * probe[2] - planes[at + 3];
      if (height <= probe[3]) continue;
      probe[3] = height;
      best = at;
    }
    for (let i = 0; i < 3 && planes.length > 0; i++) probe[i] = planes[best + i];
  }
}
