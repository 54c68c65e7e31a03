import type { IndexList } from '../../memory/index-list.ts';
import { X_AXIS, Y_AXIS, Z_AXIS } from '../../math/vector.ts';
import { FACE_OF_A, type Gap } from '../distance/gap.ts';
import { shareOut, shares } from '../distance/simplex.ts';
import { MovingSolid } from '../geometry/moving-solid.ts';
import { Polytope } from '../geometry/polytope.ts';
import { Solid, TRIANGLE } from '../geometry/solid.ts';
import { support } from '../geometry/support.ts';
import type { TriangleMesh } from '../geometry/triangle-mesh.ts';
import { Vector } from '../geometry/vector.ts';

/** A point whose barycentric coordinate is below this lies on the opposite edge. */
const ON_EDGE = 1e-6;
/** A normal comes from an edge only if its cosine with it is below this. */
const SQUARE_TO_EDGE = 1e-3;
/** A neighbour hides a normal when it rises along it by this share of the normal's tilt from the face. */
const RISE = 0.02;

const corners = [new Vector(), new Vector(), new Vector()];
const normal = new Vector();
const point = new Vector();
const edge = new Vector();
const spoke = new Vector();
const box = new Float64Array(6);

/** One triangle of a mesh at a time, as a convex solid with two faces. */
export class Triangle extends MovingSolid {
  private readonly polytope = new Polytope({
    vertices: [X_AXIS, Y_AXIS, Z_AXIS],
    faces: [
      [0, 1, 2],
      [2, 1, 0],
    ],
  });
  private mesh: TriangleMesh | null = null;
  private index = 0;

  constructor() {
    super();
    this.solid = new Solid(TRIANGLE);
    this.solid.polytope = this.polytope;
  }

  /** Joins the mesh of `surface`, and lists the triangles that `visitor` may come within `within.reach` of. */
  visit(surface: MovingSolid, visitor: MovingSolid, within: { readonly reach: number }, out: IndexList): void {
    this.accompany(surface);
    this.mesh = surface.solid.mesh;
    this.solid.radius = surface.solid.radius;
    const reach = within.reach + visitor.solid.rounding;
    for (let side = 0; side < 6; side++) {
      const axis = side % 3 === 0 ? this.x : side % 3 === 1 ? this.y : this.z;
      const sign = side < 3 ? -1 : 1;
      support(visitor, axis, sign, point);
      point.difference(point, this.centre);
      box[side] = point.x * axis.x + point.y * axis.y + point.z * axis.z + sign * reach;
    }
    edge.difference(visitor.travel, surface.travel);
    this.directionToLocal(edge, edge);
    this.mesh!.tree.sweep(box, edge, out);
  }

  select(index: number): void {
    const { vertices, planes } = this.polytope;
    const mesh = this.mesh!;
    this.index = index;
    for (let i = 0; i < 3; i++) {
      corners[i].read(mesh.vertices, 3 * mesh.corners[3 * index + i]);
      corners[i].write(vertices, 3 * i);
    }
    edge.difference(corners[1], corners[0]);
    normal.difference(corners[2], corners[0]);
    normal.cross(edge, normal);
    normal.normalize();
    normal.write(planes, 0);
    planes[3] = normal.x * vertices[0] + normal.y * vertices[1] + normal.z * vertices[2];
    for (let i = 0; i < 4; i++) planes[4 + i] = -planes[i];
  }

  /**
   * Whether the gap's normal comes from an edge or corner that is no edge or corner of the whole surface, because a
   * neighbouring triangle stands higher along it. `placed` is this triangle as it stood when the gap was measured.
   */
  hidesNormal(placed: MovingSolid, gap: Gap): boolean {
    if (gap.owner === FACE_OF_A) return false;
    const { vertices, corners: indices, fans } = this.mesh!;
    placed.directionToLocal(gap.normal, normal);
    placed.pointToLocal(gap.witness, point);
    point.x -= gap.distance * normal.x;
    point.y -= gap.distance * normal.y;
    point.z -= gap.distance * normal.z;
    for (let i = 0; i < 3; i++) {
      corners[i].read(this.polytope.vertices, 3 * i);
      corners[i].difference(corners[i], point);
    }
    // The touch is at the corner with the largest share, or on the edge from it to the one with the next largest.
    shareOut(corners[0], corners[1], corners[2]);
    shares.write(box, 0);
    const main = box[0] >= box[1] && box[0] >= box[2] ? 0 : box[1] >= box[2] ? 1 : 2;
    const next = box[(main + 1) % 3] >= box[(main + 2) % 3] ? (main + 1) % 3 : (main + 2) % 3;
    const hub = indices[3 * this.index + main];
    let end = indices[3 * this.index + next];
    point.read(vertices, 3 * hub);
    edge.read(vertices, 3 * end);
    edge.difference(edge, point);
    edge.normalize();
    if (box[next] < ON_EDGE || Math.abs(edge.x * normal.x + edge.y * normal.y + edge.z * normal.z) > SQUARE_TO_EDGE) {
      end = hub;
      edge.clear();
    }

    spoke.read(this.polytope.planes, 0);
    spoke.cross(spoke, normal);
    const limit = RISE * Math.sqrt(spoke.x * spoke.x + spoke.y * spoke.y + spoke.z * spoke.z);
    const fan = fans[hub];
    for (let i = 0; i < fan.length; i++) {
      const at = 3 * fan[i];
      if (indices[at] !== end && indices[at + 1] !== end && indices[at + 2] !== end) continue;
      for (let k = at; k < at + 3; k++) {
        if (indices[k] === hub || indices[k] === end) continue;
        spoke.read(vertices, 3 * indices[k]);
        spoke.difference(spoke, point);
        spoke.across(spoke, edge);
        spoke.normalize();
        if (spoke.x * normal.x + spoke.y * normal.y + spoke.z * normal.z > limit) return true;
      }
    }
    return false;
  }
}
