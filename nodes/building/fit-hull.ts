// Picks, of a model's many vertices, the few that make a good collider.
import { add, distance, dot, normalize, subtract, type Vec3 } from '../../engine/math/vector.ts';
import { areaVector, convexHull, type Hull } from '../../engine/shapes/hull.ts';
import { boundsOfPoints } from '../editing/bulk.ts';
import { roundVector } from '../values/rounding.ts';

/** A vertex that sticks out by less than this share of the model's size is not worth a corner. */
const CLOSE_ENOUGH = 0.002;
/** The share of its size by which a flat model is thickened, each way. */
const SKIN = 0.005;

const STEPS = [-4, -2, -1, 0, 1, 2, 4];
const DIRECTIONS = STEPS.flatMap((x) => STEPS.flatMap((y) => STEPS.map((z): Vec3 => [x, y, z])));
const CUBE = DIRECTIONS.filter((direction) => direction.every((part) => Math.abs(part) === 1));

function farthest(points: readonly Vec3[], measure: (point: Vec3) => number): Vec3 {
  let [best, most] = [points[0], -Infinity];
  for (const point of points) {
    const value = measure(point);
    if (value > most) [best, most] = [point, value];
  }
  return best;
}

/** How far a point lies outside the planes of a hull. */
function heightOver({ vertices, faces }: Hull): (point: Vec3) => number {
  const planes = faces.map((face) => ({ normal: normalize(areaVector(vertices, face)), on: vertices[face[0]] }));
  return (point) => Math.max(...planes.map(({ normal, on }) => dot(normal, subtract(point, on))));
}

/**
 * At most `most` corners of the hull of `vertices`, and at least 14 where it has them: first those that reach its
 * bounds, and then each time the one that sticks out farthest. There are none when the vertices are all in one place.
 */
export function fitHull(vertices: readonly Vec3[], most = 48): Vec3[] {
  const finite = vertices.filter((vertex) => vertex.every(Number.isFinite));
  const { min, max } = boundsOfPoints(finite);
  const size = distance(min, max);
  if (!(size > 1e-6)) return [];

  // Directions are spread evenly over the model as if it were as long as it is wide.
  const [wide, tall, deep] = subtract(max, min).map((side) => Math.max(side, SKIN * size));
  const outermost = (points: readonly Vec3[], directions: readonly Vec3[]): Vec3[] => [
    ...new Set(
      directions.map(([x, y, z]) => farthest(points, (p) => (p[0] * x) / wide + (p[1] * y) / tall + (p[2] * z) / deep)),
    ),
  ];
  let grid = 1;
  while (grid * size < 2e4) grid *= 10;
  const tidy = (points: readonly Vec3[]) => points.map((point) => roundVector(point, grid));
  let candidates = tidy(outermost(finite, DIRECTIONS));
  if (!hasDepth(candidates, size)) {
    const skin = CUBE.map(([x, y, z]): Vec3 => [x * SKIN * size, y * SKIN * size, z * SKIN * size]);
    candidates = tidy(candidates.flatMap((point) => skin.map((offset) => add(point, offset))));
  }

  const axes = DIRECTIONS.filter((direction) => dot(direction, direction) === 1);
  let hull = convexHull(outermost(candidates, [...CUBE, ...axes])) ?? convexHull(candidates)!;
  for (let tries = 0; tries < 2 * most && hull.vertices.length < most; tries++) {
    const height = heightOver(hull);
    const next = farthest(candidates, height);
    if (height(next) < CLOSE_ENOUGH * size) break;
    hull = convexHull([...hull.vertices, next])!;
  }
  return hull.vertices;
}

/** Whether the points are more than a sheet whose rounding has given it a little thickness. */
function hasDepth(points: readonly Vec3[], size: number): boolean {
  const hull = convexHull(points);
  if (!hull) return false;
  const middle = hull.vertices.reduce(add).map((sum) => sum / hull.vertices.length);
  return heightOver(hull)([middle[0], middle[1], middle[2]]) < -1e-4 * size;
}
