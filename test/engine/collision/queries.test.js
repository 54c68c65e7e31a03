import { expect, test } from 'vitest';
import { fromAxisAngle } from '../../../engine/math/quaternion.ts';
import { add, dot, normalize, scale, subtract, X_AXIS, Z_AXIS } from '../../../engine/math/vector.ts';
import { seeded } from '../shapes/seeded.js';
import { BenchTop, SETTINGS } from './bench-top.js';
import { box, capsule, cylinder, gapAlong, heightAbove, randomShape, sphere, terrain, TYPES } from './specimens.js';

const near = (values) => values.map((value) => expect.closeTo(value, 6));
const hit = (slot, distance, point, normal) => ({
  slot,
  distance: expect.closeTo(distance, 6),
  point: near(point),
  normal: near(normal),
});
const DOWN = [0, -1, 0];

test.each([
  [box(2, 2, 2), [0.6, 1, 0], [0, 1, 0]],
  [sphere(1), [0.6, 0.8, 0], [0.6, 0.8, 0]],
  [capsule(1, 2), [0.6, 1.8, 0], [0.6, 0.8, 0]],
  [cylinder(1, 2), [0.6, 1, 0], [0, 1, 0]],
  [terrain(4, 0.6, (x) => 0.75 * x), [0.6, 0.45, 0], [-0.6, 0.8, 0]],
])('a ray meets a $type where it should', (shape, point, normal) => {
  const top = new BenchTop();
  top.addStatic(shape);
  for (const range of [10, Infinity]) {
    expect(top.collisions.castRay([0.6, 5, 0], [0, -3, 0], range)).toEqual(hit(1, 5 - point[1], point, normal));
  }
  expect(top.collisions.castRay([0.6, 5, 0], DOWN, 4.999 - point[1])).toBeNull();
  expect(top.collisions.castRay([0.6, 5, 0], [0, 1, 0], Infinity)).toBeNull();
  expect(top.collisions.castRay([1.3, 5, 0], DOWN, Infinity)).toBeNull();
});

test.each(TYPES)('rays and shapes cast at a %s stop on its surface', (type) => {
  for (let seed = 0; seed < 25; seed++) {
    const random = seeded(seed);
    const target = { shape: randomShape(type, random), position: random.vector(5), quaternion: random.rotation() };
    const top = new BenchTop();
    top.add(target.shape, target);
    const direction = normalize(random.vector(1));
    const inside = type === 'hull' ? top.collisions.castRay(target.position, direction, 0) : true;
    if (!inside) continue;
    const origin = subtract(target.position, scale(direction, 4));

    const ray = top.collisions.castRay(origin, direction, 10);
    expect(ray.point).toEqual(near(add(origin, scale(direction, ray.distance))));
    expect(heightAbove(target, ray.point)).toBeCloseTo(0, 6);
    expect(dot(ray.normal, direction)).toBeLessThan(0);

    const probe = { shape: randomShape(TYPES[seed % 5], random), position: origin, quaternion: random.rotation() };
    const { distance, point, normal } = top.collisions.castShape(probe, direction, 10);
    const stopped = { ...probe, position: add(origin, scale(direction, distance)) };
    expect(gapAlong(target, stopped, normal)).toBeCloseTo(0, 6);
    expect(heightAbove(target, point)).toBeCloseTo(0, 5);
    expect(heightAbove(stopped, point)).toBeCloseTo(0, 5);
  }
});

test('a ray finds the nearest body that is accepted and collides, then the ground', () => {
  const top = new BenchTop();
  top.collisions.setGround(true);
  for (const y of [2, 6, 4]) top.add(box(1, 1, 1), { position: [0, y, 0] });
  const cast = (accept) => top.collisions.castRay([0, 9, 0], DOWN, 20, accept);
  expect(cast().slot).toBe(2);
  expect(cast((slot) => slot !== 2).slot).toBe(3);
  expect(cast((slot) => slot === 0)).toEqual(hit(0, 9, [0, 0, 0], [0, 1, 0]));
  top.collisions.configure(2, { ...SETTINGS, collide: false });
  expect(cast().slot).toBe(3);
  expect(top.collisions.castRay([0, 4, 0], X_AXIS, 1)).toMatchObject({ slot: 3, distance: 0 });
});

test('queries see a body where the last step left it', () => {
  const top = new BenchTop();
  const ball = top.add(sphere(1));
  top.collide();
  top.set(ball, { position: [7, 0, 0] });
  expect(top.collisions.castRay([7, 5, 0], DOWN, 9).distance).toBeCloseTo(4, 6);
});

test('overlapping goes by shapes, not by their boxes, and names a compound once', () => {
  const top = new BenchTop();
  top.collisions.setGround(true);
  top.add(sphere(0.5), { position: [1, 1, 0] });
  top.add([0.2, 0.4].map((x) => ({ shape: sphere(0.1), position: [x, 0, 0] })));
  top.addStatic(terrain(2, 5), { position: [0, -1.4, 0] });
  const diamond = { shape: box(2, 2, 2), quaternion: fromAxisAngle(Z_AXIS, Math.PI / 4) };
  expect(top.collisions.overlapping(diamond)).toEqual([1, 2, 3]);
  expect(top.collisions.overlapping({ shape: sphere(0.9) })).toEqual([2]);
  expect(() => top.collisions.overlapping({ shape: terrain(1, 1) })).toThrow(/convex/);
});
