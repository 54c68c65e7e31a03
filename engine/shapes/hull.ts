import { add, cross, distance, dot, length, normalize, subtract, ZERO, type Vec3 } from '../math/vector.ts';
import { edgesOf, quickhull, type Corners } from './quickhull.ts';

export interface Hull {
  vertices: Vec3[];
  /** Convex polygons, as indices into `vertices`, counter-clockwise from outside. */
  faces: number[][];
}

/** Points thinner than this share of their width enclose nothing. */
const FLAT = 1e-8;
/** Triangles within this share of the hull's thickness of one plane make one face. */
const COPLANAR = 1e-6;

/** The smallest convex solid around `points`, or undefined when they lie in a plane. */
export function convexHull(points: readonly Vec3[]): Hull | undefined {
  if (points.length < 4 || !points.every((point) => point.every(Number.isFinite))) return undefined;
  const a = farthest(points, (point) => distance(point, points[0]));
  const b = farthest(points, (point) => distance(point, points[a]));
  const along = subtract(points[b], points[a]);
  const c = farthest(points, (point) => length(cross(along, subtract(point, points[a]))));
  const area = areaVector(points, [a, b, c]);
  const heightOf = (point: Vec3): number => dot(normalize(area), subtract(point, points[a]));
  const d = farthest(points, (point) => Math.abs(heightOf(point)));
  const thickness = Math.abs(heightOf(points[d]));
  if (!(thickness > FLAT * length(along) && length(area) > FLAT * dot(along, along))) return undefined;

  const triangles = quickhull(points, heightOf(points[d]) < 0 ? [a, b, c, d] : [b, a, c, d]);
  const faces = mergeCoplanar(points, triangles, COPLANAR * thickness);
  const used = [...new Set(faces.flat())].sort((i, j) => i - j);
  const renumbered = new Map(used.map((point, vertex) => [point, vertex]));
  return {
    vertices: used.map((point) => points[point]),
    faces: faces.map((face) => face.map((point) => renumbered.get(point)!)),
  };
}

/** A polygon's normal, scaled by twice its area. */
export function areaVector(points: readonly Vec3[], polygon: readonly number[]): Vec3 {
  const spoke = (i: number): Vec3 => subtract(points[polygon[i]], points[polygon[0]]);
  let sum = ZERO;
  for (let i = 2; i < polygon.length; i++) sum = add(sum, cross(spoke(i - 1), spoke(i)));
  return sum;
}

function farthest(points: readonly Vec3[], measure: (point: Vec3) => number): number {
  const measures = points.map(measure);
  return measures.reduce((best, value, i) => (value > measures[best] ? i : best), 0);
}

/** Grows each face from its largest triangle, whose plane is the best known, over the neighbours in that plane. */
function mergeCoplanar(points: readonly Vec3[], triangles: Corners[], tolerance: number): number[][] {
  const triangleOfEdge = new Map<number, Corners>();
  for (const triangle of triangles) {
    for (const [from, to] of edgesOf(triangle)) triangleOfEdge.set(from * points.length + to, triangle);
  }
  const areas = new Map(triangles.map((triangle) => [triangle, length(areaVector(points, triangle))]));
  const left = new Set(triangles.toSorted((s, t) => areas.get(t)! - areas.get(s)!));
  const faces: number[][] = [];
  for (const seed of left) {
    const normal = normalize(areaVector(points, seed));
    const inPlane = (i: number): boolean => Math.abs(dot(normal, subtract(points[i], points[seed[0]]))) <= tolerance;
    const group = [seed];
    left.delete(seed);
    for (const triangle of group) {
      for (const [from, to] of edgesOf(triangle)) {
        const neighbour = triangleOfEdge.get(to * points.length + from)!;
        if (neighbour.every(inPlane) && left.delete(neighbour)) group.push(neighbour);
      }
    }
    faces.push(outline(points, [...new Set(group.flat())], normal, tolerance));
  }
  return faces.filter((face) => face.length >= 3);
}

/** The corners of the convex outline of coplanar points, counter-clockwise about `normal`. */
function outline(points: readonly Vec3[], members: number[], normal: Vec3, tolerance: number): number[] {
  // Each call gives the corners between two known ones, by splitting at the point that lies farthest outside them.
  function between(from: number, to: number, candidates: number[]): number[] {
    const outward = normalize(cross(subtract(points[to], points[from]), normal));
    const bulge = (i: number): number => dot(outward, subtract(points[i], points[from]));
    const outside = candidates.filter((i) => bulge(i) > tolerance);
    if (outside.length === 0) return [];
    const most = outside.reduce((height, i) => Math.max(height, bulge(i)), 0);
    // Of several in a row, only the ends are corners.
    const row = outside.filter((i) => bulge(i) >= most - tolerance);
    const corner = remotest(remotest(from, row), row);
    return [...between(from, corner, outside), corner, ...between(corner, to, outside)];
  }
  function remotest(from: number, among: number[]): number {
    return among.reduce((best, i) =>
      distance(points[i], points[from]) > distance(points[best], points[from]) ? i : best,
    );
  }
  const first = remotest(members[0], members);
  const second = remotest(first, members);
  return [first, ...between(first, second, members), second, ...between(second, first, members)];
}
