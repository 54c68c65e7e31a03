import { add, length, scale, subtract, ZERO, type Vec3 } from '../../math/vector.ts';
import { convexHull } from '../../shapes/hull.ts';
import type { Shape } from '../../shapes/shape.ts';
import { boundingRadius, Polytope } from './polytope.ts';
import { TriangleMesh } from './triangle-mesh.ts';
import { Vector } from './vector.ts';

// In a pair, the collider of the lower kind comes first.
export const GROUND = 0;
export const MESH = 1;
export const TRIANGLE = 2;
export const BOX = 3;
export const HULL = 4;
export const CYLINDER = 5;
export const CAPSULE = 6;
export const SPHERE = 7;

/** A shape in the form that collision uses: a core about a centre, grown all round by `rounding`. */
export class Solid {
  readonly kind: number;
  /** Half the size of the box around the core. */
  readonly half = new Vector();
  rounding = 0;
  /** Of a sphere, capsule or cylinder. */
  sideRadius = 0;
  /** Of the smallest ball about the centre that holds it. */
  radius = 0;
  /** Of the largest ball about the centre that it holds; endless for a surface, which sets no scale. */
  innerRadius = Infinity;
  /** Where the centre is, in the shape's own coordinates. */
  centre: Vec3 = ZERO;
  polytope: Polytope | null = null;
  mesh: TriangleMesh | null = null;

  constructor(kind: number) {
    this.kind = kind;
  }
}

/** Undefined for a flat hull or an empty mesh. */
export function solidOf(shape: Shape): Solid | undefined {
  switch (shape.type) {
    case 'box':
      return primitive(BOX, scale(shape.size, 0.5), 0);
    case 'sphere':
      return primitive(SPHERE, ZERO, shape.radius);
    case 'capsule':
      return primitive(shape.length > 0 ? CAPSULE : SPHERE, [0, shape.length / 2, 0], shape.radius);
    case 'cylinder': {
      const solid = primitive(CYLINDER, [shape.radius, shape.length / 2, shape.radius], 0);
      solid.radius = length([shape.radius, shape.length / 2, 0]);
      solid.sideRadius = shape.radius;
      return solid;
    }
    case 'hull':
      return hullSolid(shape.points);
    case 'mesh':
      return meshSolid(shape.points, shape.triangles);
  }
}

function primitive(kind: number, half: Vec3, rounding: number): Solid {
  const solid = new Solid(kind);
  [solid.half.x, solid.half.y, solid.half.z] = half;
  solid.rounding = solid.sideRadius = rounding;
  solid.radius = length(half) + rounding;
  solid.innerRadius = Math.min(...half) + rounding;
  return solid;
}

function hullSolid(points: readonly Vec3[]): Solid | undefined {
  const hull = convexHull(points);
  if (!hull) return undefined;
  const centre = scale(hull.vertices.reduce(add), 1 / hull.vertices.length);
  const vertices = hull.vertices.map((vertex) => subtract(vertex, centre));
  const solid = aroundPoints(HULL, vertices);
  solid.centre = centre;
  solid.polytope = new Polytope({ vertices, faces: hull.faces });
  solid.innerRadius = solid.polytope.planes.reduce(
    (least, x, i) => (i % 4 === 3 ? Math.min(least, x) : least),
    Infinity,
  );
  return solid;
}

function meshSolid(points: readonly Vec3[], triangles: readonly Vec3[]): Solid | undefined {
  const solid = aroundPoints(MESH, points);
  solid.mesh = new TriangleMesh(points, triangles);
  return solid.mesh.corners.length > 0 ? solid : undefined;
}

function aroundPoints(kind: number, points: readonly Vec3[]): Solid {
  const solid = new Solid(kind);
  const extent = (axis: number): number => points.reduce((most, point) => Math.max(most, Math.abs(point[axis])), 0);
  [solid.half.x, solid.half.y, solid.half.z] = [extent(0), extent(1), extent(2)];
  solid.radius = boundingRadius(points, ZERO);
  return solid;
}
