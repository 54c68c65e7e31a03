import { expect, test } from 'vitest';
import { rotate } from '../../../engine/math/quaternion.ts';
import { add, dot, normalize, subtract } from '../../../engine/math/vector.ts';
import { areaVector, convexHull } from '../../../engine/shapes/hull.ts';
import { seeded } from './seeded.js';

const STEPS = [-1, -0.5, 0, 0.5, 1];
const lattice = STEPS.flatMap((x) => STEPS.flatMap((y) => STEPS.map((z) => [x, y, z])));

test('a lattice with duplicates gives a cube of six squares, however it is turned', () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = seeded(seed);
    const [turn, shift] = seed
      ? [random.rotation(), random.vector(100)]
      : [
          [0, 0, 0, 1],
          [0, 0, 0],
        ];
    const { vertices, faces } = convexHull([...lattice, ...lattice].map((point) => add(shift, rotate(turn, point))));
    expect(vertices).toHaveLength(8);
    expect(faces.map((face) => face.length)).toEqual([4, 4, 4, 4, 4, 4]);
  }
});

test('a hull is closed, faces outwards and holds every point', () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = seeded(seed);
    const place = random.pick([(point) => point, normalize, (point) => point.map((x) => Math.round(2 * x))]);
    const turn = random.rotation();
    const points = Array.from({ length: 60 }, () => rotate(turn, place(random.vector(1))));
    const { vertices, faces } = convexHull(points);
    const edges = faces.flatMap((face) => face.map((from, i) => [from, face[(i + 1) % face.length]]));
    expect(edges.map(String).sort()).toEqual(edges.map(([from, to]) => `${to},${from}`).sort());
    expect(vertices.length - edges.length / 2 + faces.length).toBe(2);
    const heights = faces.flatMap((face) => {
      const normal = normalize(areaVector(vertices, face));
      return points.map((point) => dot(normal, subtract(point, vertices[face[0]])));
    });
    expect(Math.max(...heights)).toBeLessThan(1e-9);
  }
});

test('a plate a million times wider than it is thick is still a solid', () => {
  expect(convexHull(lattice.map(([x, y, z]) => [500 * x, 0.0005 * y, 500 * z])).faces).toHaveLength(6);
});

test.each([
  ['too few', lattice.slice(0, 3)],
  ['coincident', lattice.map(() => [1, 2, 3])],
  ['in a line', lattice.map(([x]) => [0.1 * x, 0.7 * x, 0.3 * x])],
  ['in a plane', lattice.map(([x, y]) => [x, y, 0.1 * x + 0.3 * y])],
  ['not finite', [...lattice, [NaN, 0, 0]]],
])('points that are %s have no hull', (_, points) => {
  expect(convexHull(points)).toBeUndefined();
});
