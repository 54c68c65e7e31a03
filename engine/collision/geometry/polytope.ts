import { distance, dot, normalize, type Vec3 } from '../../math/vector.ts';
import { areaVector, type Hull } from '../../shapes/hull.ts';

/** A convex polyhedron in its collider's frame. */
export class Polytope {
  /** x, y, z of each. */
  readonly vertices: Float64Array;
  /** Each face's outward normal, then its distance from the origin. */
  readonly planes: Float64Array;
  /** Each face's vertices, counter-clockwise. */
  readonly faces: readonly (readonly number[])[];

  constructor({ vertices, faces }: Hull) {
    this.vertices = new Float64Array(vertices.flat());
    this.planes = new Float64Array(faces.flatMap((face) => planeOf(vertices, face)));
    this.faces = faces;
  }
}

function planeOf(vertices: readonly Vec3[], face: readonly number[]): number[] {
  const normal = normalize(areaVector(vertices, face));
  return [...normal, dot(normal, vertices[face[0]])];
}

export function boundingRadius(points: readonly Vec3[], centre: Vec3): number {
  return points.reduce((most, point) => Math.max(most, distance(point, centre)), 0);
}
