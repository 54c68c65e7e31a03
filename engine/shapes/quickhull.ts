// Quickhull over points snapped to a grid of whole numbers. Which side of a plane a point is on is then decided
// exactly, so no arrangement of duplicate or coplanar points can tear the surface.
import { cross, dot, length, subtract, type Vec3 } from '../math/vector.ts';

export type Corners = readonly [number, number, number];

const GRID_STEPS = 1e15;
/** Bounds the rounding error of a triple product, as a share of the product of its vectors' lengths. */
const ROUNDING = 1e-14;

interface Facet {
  readonly corners: Corners;
  /** Points above it that are not yet part of the hull. */
  readonly above: number[];
}

/** The hull's counter-clockwise triangles, grown from a tetrahedron whose fourth point lies under the first three. */
export function quickhull(points: readonly Vec3[], [a, b, c, d]: readonly number[]): Corners[] {
  const grid = snapToGrid(points);
  const facets = new Set<Facet>();
  const facetOfEdge = new Map<number, Facet>();
  const edgeKey = (from: number, to: number): number => from * points.length + to;

  function addFacets(triangles: Corners[], loosePoints: Iterable<number>): void {
    const added = triangles.map((corners): Facet => ({ corners, above: [] }));
    for (const facet of added) {
      facets.add(facet);
      for (const [from, to] of edgesOf(facet.corners)) facetOfEdge.set(edgeKey(from, to), facet);
    }
    for (const point of loosePoints) added.find(({ corners }) => height(grid, corners, point) > 0)?.above.push(point);
  }

  // prettier-ignore
  addFacets([[a, b, c], [b, a, d], [c, b, d], [a, c, d]], points.keys());
  // A set's iterator skips what is deleted and reaches what is added.
  for (const facet of facets) {
    if (facet.above.length === 0) continue;
    const apex = facet.above.reduce((best, point) =>
      height(grid, facet.corners, point) > height(grid, facet.corners, best) ? point : best,
    );
    const visible = new Set([facet]);
    const cone: Corners[] = [];
    for (const seen of visible) {
      facets.delete(seen);
      for (const [from, to] of edgesOf(seen.corners)) {
        const neighbour = facetOfEdge.get(edgeKey(to, from))!;
        if (height(grid, neighbour.corners, apex) > 0) visible.add(neighbour);
        else cone.push([from, to, apex]);
      }
    }
    addFacets(
      cone,
      [...visible].flatMap(({ above }) => above),
    );
  }
  return [...facets].map(({ corners }) => corners);
}

export const edgesOf = ([a, b, c]: Corners): (readonly [number, number])[] => [
  [a, b],
  [b, c],
  [c, a],
];

function snapToGrid(points: readonly Vec3[]): Vec3[] {
  const offsets = points.map((point) => subtract(point, points[0]));
  const extent = offsets.reduce((most, offset) => Math.max(most, length(offset)), 0);
  const snap = (value: number): number => Math.round((value / extent) * GRID_STEPS);
  return offsets.map(([x, y, z]) => [snap(x), snap(y), snap(z)]);
}

/** The point's height above the triangle, times twice the triangle's area. Its sign is exact. */
function height(grid: readonly Vec3[], [a, b, c]: Corners, point: number): number {
  const u = subtract(grid[b], grid[a]);
  const v = subtract(grid[c], grid[a]);
  const w = subtract(grid[point], grid[a]);
  const estimate = dot(cross(u, v), w);
  if (Math.abs(estimate) >= ROUNDING * length(u) * length(v) * length(w)) return estimate;
  const [ux, uy, uz, vx, vy, vz, wx, wy, wz] = [...u, ...v, ...w].map(BigInt);
  return Number((uy * vz - uz * vy) * wx + (uz * vx - ux * vz) * wy + (ux * vy - uy * vx) * wz);
}
