import { describe, expect, test } from 'vitest';
import { fromAxisAngle, fromEuler, IDENTITY, rotate } from '../../../engine/math/quaternion.ts';
import { add, distance, length, scale, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { seeded } from '../shapes/seeded.js';
import { BenchTop, leastSeparation } from './bench-top.js';
import {
  box,
  boxHull,
  capsule,
  cylinder,
  gapAlong,
  heightAbove,
  randomShape,
  searchedGap,
  sphere,
  terrain,
  turned,
  TYPE_PAIRS,
} from './specimens.js';

const near = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));
const LYING = fromAxisAngle(X_AXIS, Math.PI / 2);

function collide(...placed) {
  const top = new BenchTop();
  for (const { shape, ...state } of placed) top.add(shape, state);
  return top.collide();
}

/** Two shapes in a random pose, `gap` apart. */
function randomPair([typeA, typeB], random, sizeA, sizeB, gap) {
  const a = { shape: randomShape(typeA, random, sizeA), position: ZERO, quaternion: random.rotation() };
  const b = { shape: randomShape(typeB, random, sizeB), position: random.vector(sizeA), quaternion: random.rotation() };
  for (let i = 0; i < 3; i++) {
    const found = searchedGap(a, b, random);
    b.position = add(b.position, scale(found.normal, gap - found.gap));
  }
  return [a, b];
}

describe.each(TYPE_PAIRS)('a %s and a %s', (...types) => {
  test.each([1, 0.001])('of size %d get the normal and separation that a search finds, on their surfaces', (size) => {
    for (let seed = 0; seed < 8; seed++) {
      const random = seeded(seed);
      const [a, b] = randomPair(types, random, size, size, size * random.pick([0, 0.005, -0.005]));
      const [manifold] = collide(a, b);
      const gap = gapAlong(a, b, manifold.normal);
      expect(gap).toBeGreaterThan(searchedGap(a, b, random).gap - 2e-4 * size);
      // Boxes that are apart may keep a face's normal, along which their points are a little further apart.
      expect(Math.abs(leastSeparation([manifold]) - gap)).toBeLessThan(2e-4 * size + Math.max(0, 0.1 * gap));
      const deepest = manifold.points.find(({ separation }) => separation === leastSeparation([manifold]));
      expect(Math.abs(heightAbove(a, deepest.onA))).toBeLessThan(1e-3 * size);
      expect(Math.abs(heightAbove(b, deepest.onB))).toBeLessThan(1e-3 * size);
    }
  });

  test('touch in the same way when they are swapped and turned', () => {
    for (let seed = 0; seed < 6; seed++) {
      const random = seeded(100 + seed);
      const [a, b] = randomPair(types, random, 1, 1, 0.002);
      const turn = random.rotation();
      const [plain] = collide(a, b);
      const [swapped] = collide(turned(b, turn), turned(a, turn));
      const normal = scale(swapped.normal, swapped.a === 1 ? -1 : 1);
      expect(distance(normal, rotate(turn, plain.normal))).toBeLessThan(1e-3);
      expect(leastSeparation([swapped])).toBeCloseTo(leastSeparation([plain]), 4);
    }
  });

  test('with the same centre get the shortest way out', () => {
    for (let seed = 0; seed < 6; seed++) {
      const random = seeded(200 + seed);
      const [a, b] = types.map((type) => ({
        shape: randomShape(type, random),
        position: ZERO,
        quaternion: seed % 2 ? IDENTITY : random.rotation(),
      }));
      const manifolds = collide(a, b);
      expect(length(manifolds[0].normal)).toBeCloseTo(1, 12);
      expect(leastSeparation(manifolds)).toBeCloseTo(gapAlong(a, b, manifolds[0].normal), 4);
      expect(leastSeparation(manifolds)).toBeGreaterThan(searchedGap(a, b, random).gap - 1e-3);
    }
  });
});

const FLOORS = {
  'the ground': (top) => top.collisions.setGround(true),
  'a box': (top) => top.addStatic(box(10, 2, 10), { position: [0, -1, 0] }),
  'a plate a kilometre wide and a millimetre thick': (top) =>
    top.addStatic(box(1000, 0.001, 1000), { position: [300, -0.0005, 0] }),
  'a hull': (top) => top.addStatic(boxHull(10, 2, 10), { position: [0, -1, 0] }),
  "a cylinder's cap": (top) => top.addStatic(cylinder(5, 2), { position: [0, -1, 0] }),
  'a coarse mesh': (top) => top.addStatic(terrain(2, 5)),
  'a fine mesh': (top) => top.addStatic(terrain(20, 0.2)),
};

describe.each(Object.entries(FLOORS))('resting on %s', (_, addFloor) => {
  test.each([
    ['box', 4, box(1, 0.6, 0.8), IDENTITY],
    ['hull', 4, boxHull(1, 0.6, 0.8), IDENTITY],
    ['standing cylinder', 4, cylinder(0.4, 0.6), IDENTITY],
    ['lying cylinder', 2, cylinder(0.3, 0.5), LYING],
    ['lying capsule', 2, capsule(0.3, 0.5), LYING],
    ['sphere', 1, sphere(0.3), IDENTITY],
  ])('a %s has %d points, at its true height', (_, count, shape, quaternion) => {
    for (const height of [0, 1e-7, -1e-5, 0.01, -0.003]) {
      for (const [x, z] of [
        [0, 0],
        [0.1, 0.1],
        [0.337, -0.71],
      ]) {
        const top = new BenchTop();
        addFloor(top);
        const slot = top.add(shape, { position: [x, 0.3 + height, z], quaternion });
        const manifolds = top.collide();
        expect(manifolds).toHaveLength(1);
        const [{ b, normal, points }] = manifolds;
        expect(normal).toEqual(near([0, b === slot ? 1 : -1, 0]));
        expect(points.map(({ separation }) => separation)).toEqual(near(Array(count).fill(height)));
      }
    }
  });

  test('a wheel at 100 rad/s keeps its two points right under its axle', () => {
    const top = new BenchTop();
    addFloor(top);
    const wheel = top.add(cylinder(0.02, 0.3));
    for (let step = 0; step < 40; step++) {
      const x = -0.7 + (2 * step) / 60;
      const quaternion = fromEuler([Math.PI / 2, (-100 * step) / 60, 0]);
      top.set(wheel, { position: [x, 0.02, 0.03], quaternion, velocity: [2, 0, 0], spin: [0, 0, -100] });
      const points = top.collide().flatMap((manifold) => manifold.points.map(({ onB }) => onB));
      expect(points.sort((p, q) => p[2] - q[2])).toEqual([near([x, 0, -0.12]), near([x, 0, 0.18])]);
    }
  });
});

test('a box that overhangs another touches it at the corners of their overlap', () => {
  const [{ points }] = collide({ shape: box(1, 1, 1) }, { shape: box(1, 1, 1), position: [0.7, 1, 0.4] });
  const corners = points.map(({ onB }) => onB.map((x) => x.toFixed(6)).join(' '));
  expect(corners.sort()).toEqual([
    '0.200000 0.500000 -0.100000',
    '0.200000 0.500000 0.500000',
    '0.500000 0.500000 -0.100000',
    '0.500000 0.500000 0.500000',
  ]);
});

test.each([capsule, cylinder])('logs lying side by side touch at both ends of what they share', (log) => {
  const [{ points }] = collide({ shape: log(0.2, 2) }, { shape: log(0.3, 2), position: [0.5, 0.5, 0] });
  expect(points.map(({ onB }) => onB).sort((p, q) => p[1] - q[1])).toEqual([
    near([0.2, -0.5, 0], 4),
    near([0.2, 1, 0], 4),
  ]);
});

test("a wheel on a kerb's edge touches it along a line", () => {
  const [{ normal, points }] = collide(
    { shape: box(2, 2, 2) },
    { shape: cylinder(0.5, 0.4), position: [1.3, 1.4, 0], quaternion: LYING },
  );
  expect(normal).toEqual(near([0.6, 0.8, 0], 3));
  expect(points.map(({ onA }) => onA).sort((p, q) => p[2] - q[2])).toEqual([
    near([1, 1, -0.2], 3),
    near([1, 1, 0.2], 3),
  ]);
});

test('each part of a compound has its own manifold', () => {
  const top = new BenchTop();
  top.collisions.setGround(true);
  const parts = [-1, 1].map((y) => ({ shape: sphere(0.5), position: [0, y, 0] }));
  top.add(parts, { position: [0, 0.5, 0], quaternion: fromAxisAngle(Z_AXIS, Math.PI / 2) });
  expect(top.collide().map(({ points }) => points[0].onB)).toEqual([near([1, 0, 0]), near([-1, 0, 0])]);
});

test.each([
  ['twisted box', box(1, 1, 1)],
  ['standing cylinder', cylinder(0.55, 1)],
])('the points of a trembling %s stay where they are, and keep their forces', (_, shape) => {
  const random = seeded(1);
  const top = new BenchTop();
  top.addStatic(box(1, 1, 1));
  const slot = top.add(shape);
  const tremble = () => fromEuler(add(scale(Y_AXIS, Math.PI / 4), random.vector(1e-6)));
  const forceAt = ({ onB }) => 10 + onB[0] + 3 * onB[2];
  for (let step = 0; step < 50; step++) {
    // A brisk velocity keeps the points from simply being reused.
    top.set(slot, { position: add(Y_AXIS, random.vector(1e-6)), quaternion: tremble(), velocity: [0, 0.5, 0] });
    const [{ points }] = top.collide();
    expect(points).toHaveLength(4);
    if (step > 0) expect(points.map(({ force }) => force)).toEqual(near(points.map(forceAt), 3));
    top.press(forceAt);
  }
});

test('reused points follow a creeping box exactly', () => {
  const top = new BenchTop();
  top.addStatic(box(4, 1, 4), { position: [0, -0.5, 0] });
  const slot = top.add(box(1, 1, 1));
  for (let step = 0; step < 40; step++) {
    const pose = {
      position: [1e-4 * step, 0.5 + 1e-5 * step, 0],
      quaternion: fromEuler([1e-5 * step, 1e-4 * step, 0]),
    };
    top.set(slot, pose);
    const [{ points }] = top.collide();
    for (const { onA, onB, separation } of points) {
      expect([heightAbove({ shape: box(1, 1, 1), ...pose }, onB), onA[1], separation]).toEqual(
        near([0, 0, onB[1]], 12),
      );
    }
  }
});
