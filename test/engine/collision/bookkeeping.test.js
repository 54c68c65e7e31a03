import { expect, test } from 'vitest';
import { AabbTree } from '../../../engine/collision/broad/aabb-tree.ts';
import { BODY_STRIDE, DYNAMIC, KINEMATIC, MOTION } from '../../../engine/bodies/store.ts';
import { IndexList } from '../../../engine/memory/index-list.ts';
import { fromEuler, multiply } from '../../../engine/math/quaternion.ts';
import { add, scale } from '../../../engine/math/vector.ts';
import { seeded } from '../shapes/seeded.js';
import { BenchTop, DT, SETTINGS } from './bench-top.js';
import { box, randomShape, sphere, terrain, TYPES } from './specimens.js';

const pairsOf = (manifolds) => manifolds.map(({ a, b }) => `${Math.min(a, b)}-${Math.max(a, b)}`).sort();

/** Two balls that touch each other and the ground. */
function twoBalls(second = {}) {
  const top = new BenchTop();
  top.collisions.setGround(true);
  top.add(sphere(0.5), { position: [0, 0.5, 0] });
  top.add(sphere(0.5), { position: [1, 0.5, 0], ...second });
  return top;
}

test('the tree finds what brute force finds, as boxes come and go', () => {
  const random = seeded(1);
  const randomBox = () => {
    const low = random.vector(10);
    return new Float64Array([...low, ...add(low, random.vector(4).map(Math.abs))]);
  };
  const [tree, filed, found] = [new AabbTree(), new Map(), new IndexList()];
  for (let i = 0; i < 1000; i++) {
    const item = Math.floor(random.between(0, 200));
    if (filed.has(item)) tree.remove(filed.get(item).leaf);
    const [bounds, probe] = [randomBox(), randomBox()];
    filed.set(item, { bounds, leaf: tree.insert(bounds, item) });
    tree.query(probe, found);
    const expected = [...filed].filter(([, { bounds }]) =>
      [0, 1, 2].every((k) => bounds[k] <= probe[k + 3] && probe[k] <= bounds[k + 3]),
    );
    expect([...found.items.subarray(0, found.count)].sort()).toEqual(expected.map(([item]) => item).sort());
  }
});

test('groups part bodies but not the ground, and collide: false parts everything, live', () => {
  const top = twoBalls();
  expect(pairsOf(top.collide())).toEqual(['0-1', '0-2', '1-2']);
  top.collisions.configure(1, { ...SETTINGS, mask: 2 });
  expect(pairsOf(top.collide())).toEqual(['0-1', '0-2']);
  top.collisions.configure(2, { ...SETTINGS, groups: 3 });
  expect(pairsOf(top.collide())).toEqual(['0-1', '0-2', '1-2']);
  top.collisions.configure(1, { ...SETTINGS, collide: false });
  expect(pairsOf(top.collide())).toEqual(['0-2']);
  top.collisions.setGround(false);
  expect(top.collide()).toEqual([]);
});

test('a pair is ignored until each ignore has been taken back', () => {
  const top = twoBalls();
  top.collide();
  top.collisions.ignore(1, 2);
  top.collisions.ignore(2, 1);
  top.collisions.ignore(0, 1);
  top.collisions.unignore(1, 2);
  expect(pairsOf(top.collide())).toEqual(['0-1', '0-2']);
  top.collisions.unignore(1, 2);
  expect(pairsOf(top.collide())).toEqual(['0-1', '0-2', '1-2']);
});

test('a pair needs a dynamic body', () => {
  const top = twoBalls({ motion: KINEMATIC });
  expect(pairsOf(top.collide())).toEqual(['0-1', '1-2']);
  top.store.data[2 * BODY_STRIDE + MOTION] = DYNAMIC;
  top.collisions.configure(2, SETTINGS);
  expect(pairsOf(top.collide())).toEqual(['0-1', '0-2', '1-2']);
});

test('friction is the geometric mean, and restitution the larger', () => {
  const top = twoBalls();
  top.collisions.configure(1, { ...SETTINGS, friction: 0.1, restitution: 0.3 });
  top.collisions.configure(2, { ...SETTINGS, friction: 0.4, restitution: 0.7 });
  expect(top.collide().find(({ a }) => a === 1)).toMatchObject({ friction: expect.closeTo(0.2, 12), restitution: 0.7 });
});

test('a touch wakes a row of sleepers in one update, and leaves the others alone', () => {
  const top = twoBalls({ asleep: true });
  for (const x of [2, 3.5]) top.add(sphere(0.5), { position: [x, 0.5, 0], asleep: true });
  expect(pairsOf(top.collide())).toEqual(['0-1', '0-2', '0-3', '1-2', '2-3']);
  expect([...top.asleep]).toEqual([4]);
});

test('sleepers keep their manifolds and forces', () => {
  const top = twoBalls();
  top.collide();
  top.press(() => 7);
  top.awake = [];
  expect(top.collide()).toEqual([]);
  const kept = new IndexList();
  top.collisions.touching(2, kept);
  expect(pairsOf(top.read(kept))).toEqual(['0-2', '1-2']);
  top.awake = [1, 2];
  expect(top.collide().map(({ points }) => points[0].force)).toEqual([7, 7, 7]);
});

test('a static body is found where it was moved to', () => {
  const top = new BenchTop();
  top.add(sphere(0.5));
  const wall = top.addStatic(box(1, 1, 1), { position: [9, 0, 0] });
  for (const [x, count] of [
    [9, 0],
    [1, 1],
    [-9, 0],
  ]) {
    top.set(wall, { position: [x, 0, 0] });
    top.collisions.moved(wall);
    expect(top.collide()).toHaveLength(count);
  }
});

test('a body whose numbers are not finite touches nothing, and comes back', () => {
  const top = twoBalls();
  for (const broken of [{ position: [NaN, 0, 0] }, { velocity: [0, Infinity, 0] }, { position: [0, -1e300, 0] }]) {
    top.set(1, broken);
    expect(pairsOf(top.collide())).toEqual(['0-2']);
    top.set(1, { position: [0, 0.5, 0] });
    expect(pairsOf(top.collide())).toEqual(['0-1', '0-2', '1-2']);
  }
});

test('a restored snapshot goes on with the same bits, in whatever order the awake bodies come', () => {
  function drifting() {
    const random = seeded(5);
    const top = new BenchTop();
    top.collisions.setGround(true);
    top.addStatic(terrain(6, 0.7, (x, z) => 0.3 * Math.sin(2 * x + z)));
    const paths = Array.from({ length: 40 }, () => ({
      slot: top.add(randomShape(random.pick(TYPES), random)),
      start: random.vector(1.2),
      turn: random.rotation(),
      velocity: random.vector(random.pick([0.005, 0.005, 4])),
    }));
    function step(n) {
      for (const { slot, start, turn, velocity } of paths) {
        const moved = scale(velocity, n * DT);
        top.set(slot, {
          position: add(start, moved),
          quaternion: multiply(fromEuler(moved), turn),
          velocity,
          spin: velocity,
        });
      }
      const manifolds = top.collide();
      top.press(({ force, separation }) => force + separation);
      return manifolds;
    }
    return { top, step };
  }
  const [unbroken, restored] = [drifting(), drifting()];
  for (let n = 0; n < 10; n++) unbroken.step(n);
  restored.step(25);
  restored.top.collisions.ignore(2, 3);
  restored.top.collisions.restore(structuredClone(unbroken.top.collisions.snapshot()));
  restored.top.awake.reverse();
  for (let n = 10; n < 20; n++) {
    const expected = unbroken.step(n);
    expect(expected.length).toBeGreaterThan(40);
    expect(restored.step(n)).toEqual(expected);
  }
});
