// Shapes to test with, and plain, slow geometry to check the engine against.
import { multiply, rotate, unrotate } from '../../../engine/math/quaternion.ts';
import { add, dot, length, normalize, scale, subtract } from '../../../engine/math/vector.ts';
import { areaVector, convexHull } from '../../../engine/shapes/hull.ts';

export const box = (...size) => ({ type: 'box', size });
export const sphere = (radius) => ({ type: 'sphere', radius });
export const capsule = (radius, length) => ({ type: 'capsule', radius, length });
export const cylinder = (radius, length) => ({ type: 'cylinder', radius, length });
export const boxHull = (x, y, z) => ({
  type: 'hull',
  points: [-x, x].flatMap((i) => [-y, y].flatMap((j) => [-z, z].map((k) => [i / 2, j / 2, k / 2]))),
});

/** A square of terrain about the origin, `cells` cells of `cell` metres each way. */
export function terrain(cells, cell, height = () => 0) {
  const [points, triangles] = [[], []];
  for (let i = 0; i <= cells; i++) {
    for (let k = 0; k <= cells; k++) {
      const [x, z] = [(i - cells / 2) * cell, (k - cells / 2) * cell];
      const at = points.push([x, height(x, z), z]) - 1;
      if (i > 0 && k > 0) triangles.push([at, at - 1, at - cells - 2], [at, at - cells - 2, at - cells - 1]);
    }
  }
  return { type: 'mesh', points, triangles };
}

export const TYPES = ['box', 'hull', 'cylinder', 'capsule', 'sphere'];
export const TYPE_PAIRS = TYPES.flatMap((a, i) => TYPES.slice(i).map((b) => [a, b]));

export function randomShape(type, random, size = 1) {
  const extent = () => size * random.between(0.1, 1);
  if (type === 'box') return box(extent(), extent(), extent());
  if (type === 'hull') return { type, points: Array.from({ length: 12 }, () => random.vector(size / 2)) };
  return { type, radius: extent() / 2, length: extent() };
}

/** How far a placed shape reaches along a unit vector. */
export function reachAlong({ shape, position, quaternion }, direction) {
  const local = unrotate(quaternion, direction);
  const [x, y, z] = local.map(Math.abs);
  const reach = {
    box: () => dot(shape.size, [x, y, z]) / 2,
    hull: () => Math.max(...shape.points.map((point) => dot(point, local))),
    cylinder: () => (shape.length / 2) * y + shape.radius * Math.hypot(x, z),
    capsule: () => (shape.length / 2) * y + shape.radius,
    sphere: () => shape.radius,
  };
  return dot(position, direction) + reach[shape.type]();
}

export const gapAlong = (a, b, normal) => -reachAlong(b, scale(normal, -1)) - reachAlong(a, normal);

/** A lower bound of the signed distance: the widest gap that a random search over directions finds. */
export function searchedGap(a, b, random) {
  let best = { normal: [0, 1, 0], gap: -Infinity };
  for (let i = 0; i < 600; i++) {
    const normal = normalize(add(best.normal, random.vector(i < 200 ? 10 : 0.97 ** (i - 200))));
    const gap = gapAlong(a, b, normal);
    if (gap > best.gap) best = { normal, gap };
  }
  return best;
}

/** Zero on the shape's surface, and negative inside it. */
export function heightAbove({ shape, position, quaternion }, point) {
  const local = unrotate(quaternion, subtract(point, position));
  const [x, y, z] = local.map(Math.abs);
  if (shape.type === 'box') return Math.max(...subtract([x, y, z], scale(shape.size, 0.5)));
  if (shape.type === 'cylinder') return Math.max(Math.hypot(x, z) - shape.radius, y - shape.length / 2);
  if (shape.type === 'capsule') return Math.hypot(x, Math.max(0, y - shape.length / 2), z) - shape.radius;
  if (shape.type === 'sphere') return length(local) - shape.radius;
  const { vertices, faces } = convexHull(shape.points);
  return Math.max(
    ...faces.map((face) => dot(normalize(areaVector(vertices, face)), subtract(local, vertices[face[0]]))),
  );
}

export const turned = ({ shape, position, quaternion }, turn) => ({
  shape,
  position: rotate(turn, position),
  quaternion: multiply(turn, quaternion),
});
