import { length, type Vec3 } from '../../math/vector.ts';
import { areaVector } from '../../shapes/hull.ts';
import { AabbTree } from '../broad/aabb-tree.ts';

/** Triangles in their collider's frame, with a tree to find them by, and who their neighbours are. */
export class TriangleMesh {
  /** x, y, z of each. */
  readonly vertices: Float64Array;
  /** Three vertices for each triangle. */
  readonly corners: Int32Array;
  /** For each vertex, the triangles that meet at it. */
  readonly fans: number[][];
  readonly tree = new AabbTree();

  /** Points at the same place become one vertex. Triangles with no area, or a corner that is missing, are left out. */
  constructor(points: readonly Vec3[], triangles: readonly Vec3[]) {
    const vertexAt = new Map(points.map((point, i) => [point.join(), i]));
    const welded = points.map((point) => vertexAt.get(point.join())!);
    const sound = triangles
      .filter((triangle) => triangle.every((i) => i in points) && length(areaVector(points, triangle)) > 1e-20)
      .map((triangle) => triangle.map((i) => welded[i]));
    this.vertices = new Float64Array(points.flat());
    this.corners = new Int32Array(sound.flat());
    this.fans = points.map(() => []);

    const box = new Float64Array(6);
    sound.forEach(([a, b, c], triangle) => {
      for (const vertex of [a, b, c]) this.fans[vertex].push(triangle);
      for (let axis = 0; axis < 3; axis++) {
        box[axis] = Math.min(points[a][axis], points[b][axis], points[c][axis]);
        box[axis + 3] = Math.max(points[a][axis], points[b][axis], points[c][axis]);
      }
      this.tree.insert(box, triangle);
    });
  }
}
