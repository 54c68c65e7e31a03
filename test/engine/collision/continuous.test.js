import { expect, test } from 'vitest';
import { fromAxisAngle } from '../../../engine/math/quaternion.ts';
import { add, dot, scale, X_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { BenchTop, DT, leastSeparation } from './bench-top.js';
import { box, boxHull, capsule, cylinder, sphere, terrain } from './specimens.js';

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const LYING = fromAxisAngle(X_AXIS, Math.PI / 2);
const STONES = [sphere(0.1), box(0.2, 0.2, 0.2), boxHull(0.2, 0.2, 0.2), cylinder(0.1, 0.2), capsule(0.1, 0.2)];

function throwAtWall(shape, position, velocity) {
  const top = new BenchTop();
  top.addStatic(box(0.05, 2, 2));
  top.add(shape, { position, velocity, quaternion: LYING });
  return top.collide();
}

/** The least separation that the solver's linear model predicts for the end of the step. */
const endSeparation = (manifolds, velocity) =>
  Math.min(...manifolds.map((manifold) => leastSeparation([manifold]) + DT * dot(manifold.normal, velocity)));

test.each(STONES)('a $type that flies close by an edge gets no points', (shape) => {
  expect(throwAtWall(shape, [-2, 1.15, 0], [200, 0, 0])).toEqual([]);
});

test.each(STONES)('a $type that will strike a wall from beside it gets the normal of the impact', (shape) => {
  const manifolds = throwAtWall(shape, [-1, 2, 0], [100, -200, 0]);
  expect(manifolds[0].normal).toEqual(near([-1, 0, 0], 9));
  expect(leastSeparation(manifolds)).toBeCloseTo(0.875, 9);
});

test.each(STONES)('a $type crosses the seams of tiles and of a mesh without a bump', (shape) => {
  const floors = [
    (top) => [-2, 2].forEach((x) => top.addStatic(box(4, 1, 4), { position: [x, -0.5, 0] })),
    (top) => top.addStatic(terrain(16, 0.25)),
  ];
  for (const addFloor of floors) {
    for (const velocity of [
      [0.5, 0, 0.1],
      [0.5, 0, 0],
      [3, 0, 0],
      [30, 0, 3],
    ]) {
      const top = new BenchTop();
      addFloor(top);
      const slot = top.add(shape);
      for (let x = -0.6; x < 0.2; x += 0.013) {
        top.set(slot, { position: [x, 0.1 - 1e-6, 0.3 * x], velocity, quaternion: LYING });
        expect(endSeparation(top.collide(), velocity)).toBeCloseTo(-1e-6, 5);
      }
    }
  }
});

test.each([box, boxHull])('nothing stands in the way of a crate at rest just before a seam', (crate) => {
  const top = new BenchTop();
  top.addStatic(box(4, 1, 4), { position: [2, -0.5, 0] });
  top.add(crate(1, 1, 1), { position: [-0.501, 0.5 - 1e-6, 0] });
  expect(top.collide()).toEqual([]);
});

test('a spinning bar gets points for the post that it will sweep into, and none for one beyond its tip', () => {
  for (const [radius, count] of [
    [0.8, 1],
    [1.2, 0],
  ]) {
    const top = new BenchTop();
    top.add(box(2, 0.04, 0.04), { spin: [0, 0, 80] });
    top.addStatic(sphere(0.05), { position: [radius * Math.cos(1), radius * Math.sin(1), 0] });
    const manifolds = top.collide();
    expect(manifolds).toHaveLength(count);
    const angle = 1 - Math.asin(0.07 / 0.8);
    for (const { normal, points } of manifolds) {
      expect(normal).toEqual(near([-Math.sin(angle), Math.cos(angle), 0], 2));
      expect(points[0].separation).toBeCloseTo(0.8 * angle, 2);
    }
  }
});

test('a box that is about to be struck gets points against the floor below it', () => {
  for (const [speed, count] of [
    [0, 0],
    [10, 1],
  ]) {
    const top = new BenchTop();
    top.collisions.setGround(true);
    top.add(box(0.2, 0.2, 0.2), { position: [0, 0.15, 0] });
    top.add(box(1, 1, 1), { position: [0, 0.76, 0], velocity: [0, -speed, 0] });
    expect(top.collide().filter(({ a, b }) => a === 0 && b === 1)).toHaveLength(count);
  }
});

test.each(STONES)('a $type flung through a wall within a step is put back against it', (shape) => {
  const top = new BenchTop();
  top.addStatic(box(0.05, 2, 2));
  top.addStatic(terrain(4, 5), { position: [0, -0.1, 0] });
  const start = [-1, 0, 0];
  const slot = top.add(shape);
  for (const [move, end] of [
    [
      [3, 0, 0],
      [-0.125, 0, 0],
    ],
    [
      [0, 0, 3],
      [-1, 0, 3],
    ],
    [ZERO, start],
  ]) {
    top.set(slot, { position: start, quaternion: LYING });
    top.collide();
    top.set(slot, { position: add(start, move), velocity: scale(move, 1 / DT), quaternion: LYING });
    top.collisions.stopTunnelling(slot, new Float64Array([...start, ...LYING]), 0);
    expect(top.position(slot)).toEqual(near(end, 6));
  }
});
