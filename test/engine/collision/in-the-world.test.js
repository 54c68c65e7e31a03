// Collision and the solver together.
import { describe, expect, test } from 'vitest';
import { World } from '../../../engine/index.ts';
import { toWorldPoint } from '../../../engine/math/pose.ts';
import { fromAxisAngle, IDENTITY, multiply, rotate } from '../../../engine/math/quaternion.ts';
import { distance, length, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { seeded } from '../shapes/seeded.js';
import { box, boxHull, capsule, cylinder, randomShape, reachAlong, sphere, terrain, TYPES } from './specimens.js';

const G = 9.81;
const LYING = fromAxisAngle(X_AXIS, Math.PI / 2);

const earth = (settings) => new World({ gravity: [0, -G, 0], ground: false, ...settings });
const put = (world, shape, more) => world.addBody({ parts: [{ shape }], ...more });
const fix = (world, shape, more) => put(world, shape, { motion: 'static', ...more });

function run(world, seconds, eachStep = () => {}) {
  for (let step = 0; step < Math.round(60 * seconds); step++) {
    world.step();
    eachStep();
  }
}

/** Each is 0.6 m high. */
const SOLIDS = [
  ['box', box(1, 0.6, 0.8), IDENTITY],
  ['hull', boxHull(1, 0.6, 0.8), IDENTITY],
  ['standing cylinder', cylinder(0.4, 0.6), IDENTITY],
  ['lying cylinder', cylinder(0.3, 0.5), LYING],
  ['capsule', capsule(0.3, 0.5), LYING],
  ['sphere', sphere(0.3), IDENTITY],
];

const FLOORS = [
  ['the ground', (world) => world.configure({ ground: true })],
  ['a box', (world) => fix(world, box(80, 2, 80), { position: [0, -1, 0] })],
  ['a hull', (world) => fix(world, boxHull(80, 2, 80), { position: [0, -1, 0] })],
  ['a cylinder', (world) => fix(world, cylinder(40, 2), { position: [0, -1, 0] })],
  ['a mesh', (world) => fix(world, terrain(40, 1.7))],
  [
    'tiles',
    (world) => {
      for (let x = -30; x <= 30; x += 2) fix(world, box(2, 1, 20), { position: [x, -0.5, 0] });
    },
  ],
];

describe.each(FLOORS)('on %s', (_, addFloor) => {
  test.each(SOLIDS)('a dropped %s comes to rest at its height, and sleeps', (_, shape, quaternion) => {
    const world = earth();
    addFloor(world);
    const body = put(world, shape, { position: [0.9, 1.5, 0.1], quaternion });
    run(world, 2, () => expect(body.position[1]).toBeGreaterThan(0.299));
    expect(distance(body.position, [0.9, 0.3, 0.1])).toBeLessThan(1e-3);
    expect(body.asleep).toBe(true);
  });

  test('a wheel rolls on at 100 rad/s without a hop', () => {
    const world = earth();
    addFloor(world);
    const wheel = put(world, cylinder(0.3, 0.2), {
      position: [-28, 0.3, 0.4],
      quaternion: LYING,
      velocity: [30, 0, 0],
      spin: [0, 0, -100],
    });
    run(world, 1.8, () => expect(Math.abs(wheel.velocity[1])).toBeLessThan(0.01));
    expect(distance(wheel.position, [26, 0.3, 0.4])).toBeLessThan(0.01);
  });

  test('a crate slides as far as friction says', () => {
    const world = earth();
    addFloor(world);
    const crate = put(world, box(1, 0.4, 1), { position: [0, 0.2, 0], velocity: [10, 0, 0] });
    run(world, 2.5, () => expect(Math.abs(crate.position[1] - 0.2)).toBeLessThan(1e-3));
    expect(crate.position[0] / (100 / (2 * 0.6 * G))).toBeCloseTo(1, 1);
  });
});

describe.each([box(40, 0.002, 4), terrain(30, 1.3)])('down a sloping $type', (slope) => {
  test.each([
    [cylinder(0.3, 0.5), 2 / 3],
    [sphere(0.3), 5 / 7],
  ])('a $type rolls with the textbook acceleration', (shape, share) => {
    const world = earth();
    const tilt = fromAxisAngle(Z_AXIS, -0.3);
    fix(world, slope, { quaternion: tilt });
    const body = put(world, shape, {
      position: rotate(tilt, [0, slope.size ? 0.301 : 0.3, 0.2]),
      quaternion: multiply(tilt, LYING),
    });
    run(world, 2);
    expect(length(body.velocity) / (2 * G * Math.sin(0.3))).toBeCloseTo(share, 2);
  });
});

test.each(SOLIDS.slice(0, 3))('a twisted stack of eight of a %s stands and sleeps', (_, shape) => {
  const world = earth({ ground: true });
  const stack = Array.from({ length: 8 }, (_, i) =>
    put(world, shape, { position: [0.02 * (i % 2), 0.3 + 0.601 * i, 0], quaternion: fromAxisAngle(Y_AXIS, 0.4 * i) }),
  );
  run(world, 4);
  expect(distance(stack[7].position, [0.02, 4.5, 0])).toBeLessThan(5e-3);
  expect(stack[7].asleep).toBe(true);
});

test.each([cylinder, capsule])('a log lies still in the groove between two others', (log) => {
  const world = earth();
  for (const x of [-0.3, 0.3]) fix(world, log(0.3, 2), { position: [x, 0, 0], quaternion: LYING });
  const top = put(world, log(0.3, 1.5), { position: [0, 0.6, 0.1], quaternion: LYING });
  run(world, 2);
  expect(distance(top.position, [0, 0.3 * Math.sqrt(3), 0.1])).toBeLessThan(1e-3);
  expect(top.asleep).toBe(true);
});

test.each([
  [
    'a roly-poly toy',
    sphere(0.2),
    { position: [0, 0.2, 0], centerOfMass: [0, -0.08, 0], spin: [0, 0, 3], velocity: [-0.36, 0, 0] },
    box(4, 1, 4),
  ],
  [
    'a plank on a log',
    box(1, 0.05, 0.4),
    { position: [0, 0.025, 0], spin: [0, 0, 0.5], velocity: [-0.0125, 0, 0] },
    cylinder(0.5, 2),
  ],
])('%s rocks on without gaining energy', (_, shape, state, support) => {
  const world = earth({ sleep: false });
  fix(world, support, { position: [0, -0.5, 0], quaternion: support.size ? IDENTITY : LYING, friction: 2 });
  const rocker = put(world, shape, state);
  const [height, energy] = [rocker.centerOfMass[1], rocker.kineticEnergy];
  run(world, 10);
  const share = (rocker.kineticEnergy + G * (rocker.centerOfMass[1] - height)) / energy;
  expect(share).toBeGreaterThan(0.85);
  expect(share).toBeLessThan(1.01);
});

test('boxes and hulls thrown on rough ground stop rocking, and sleep', () => {
  const world = earth();
  fix(
    world,
    terrain(50, 0.4, (x, z) => 0.1 * Math.sin(3 * x) * Math.cos(2 * z)),
  );
  const random = seeded(1);
  const things = Array.from({ length: 36 }, (_, i) =>
    put(world, randomShape(TYPES[i % 2], random), {
      position: [2.5 * (i % 6) - 6, 1, 2.5 * Math.floor(i / 6) - 6],
      quaternion: random.rotation(),
      angularDamping: 1,
    }),
  );
  run(world, 10);
  expect(things.filter((thing) => !thing.asleep)).toHaveLength(0);
});

test('a slab lies still on a washboard', () => {
  const world = earth();
  fix(
    world,
    terrain(24, 0.125, (x) => (Math.round(8 * x) % 2 ? -0.05 : 0)),
  );
  const slab = put(world, box(2, 0.2, 1.5), { position: [0.03, 0.15, 0], quaternion: fromAxisAngle(Y_AXIS, 0.3) });
  run(world, 2);
  expect(distance(slab.position, [0.03, 0.1, 0])).toBeLessThan(1e-3);
  expect(slab.asleep).toBe(true);
});

test('a kinematic mesh lifts and carries a crate', () => {
  const world = earth();
  const deck = put(world, terrain(8, 0.5), { motion: 'kinematic' });
  const crate = put(world, box(0.6, 0.6, 0.6), { position: [0.3, 0.3, 0] });
  const pose = (t) => ({ position: [t * t, t * t, 0], quaternion: fromAxisAngle(Y_AXIS, 0.2 * t * t) });
  run(world, 2, () => deck.moveTo(pose(world.time + 1 / 60)));
  expect(distance(crate.position, toWorldPoint(deck, [0.3, 0.3, 0]))).toBeLessThan(0.01);
});

test.each([0.002, 1000])('a pile of things %d m across stands', (size) => {
  const world = earth({ ground: true });
  const shapes = [box(size, size, size), cylinder(size / 2, size), boxHull(size, size, size), sphere(size / 2)];
  const pile = shapes.map((shape, i) => put(world, shape, { position: [0, (i + 0.5) * size, 0] }));
  run(world, 2);
  expect(distance(pile[3].position, [0, 3.5 * size, 0])).toBeLessThan(5e-4);
  expect(pile[3].asleep).toBe(true);
});

test('things of every shape tumble into a bumpy bowl, and none sinks into it', () => {
  const random = seeded(3);
  const world = earth();
  const bowl = terrain(24, 0.5, (x, z) => 0.15 * (x * x + z * z) + 0.08 * Math.sin(3 * x) * Math.cos(2 * z));
  fix(world, bowl);
  const things = Array.from({ length: 20 }, (_, i) => {
    const shape = randomShape(TYPES[i % 5], random);
    const position = [random.between(-2, 2), 2 + 0.5 * i, random.between(-2, 2)];
    return {
      shape,
      body: put(world, shape, { position, quaternion: random.rotation(), spin: random.vector(8), angularDamping: 1 }),
    };
  });
  run(world, 8);
  for (const { shape, body } of things) {
    const below = world.castRay(body.centerOfMass, [0, -1, 0], 5, (other) => other.index === 0);
    expect(below).not.toBeNull();
    expect(length(body.velocity)).toBeLessThan(0.5);
    const { position, quaternion } = body;
    expect(-reachAlong({ shape, position, quaternion }, [0, -1, 0])).toBeGreaterThan(-0.08);
  }
});

describe.each(SOLIDS)('a %s at 200 m/s', (_, shape, quaternion) => {
  test.each([
    ['fixed', box(0.05, 40, 40), { motion: 'static' }],
    ['loose', box(0.05, 40, 40), { mass: 500 }],
    ['mesh', terrain(20, 2), { motion: 'static', quaternion: fromAxisAngle(Z_AXIS, Math.PI / 2) }],
  ])('does not pass a thin %s wall', (_, wallShape, more) => {
    for (const [velocity, spin] of [
      [[200, 0, 0], ZERO],
      [
        [190, 60, 10],
        [20, 50, -30],
      ],
    ]) {
      const world = earth({ gravity: ZERO });
      const wall = put(world, wallShape, more);
      const stone = put(world, shape, { position: [-5, -2, 0.1], quaternion, velocity, spin });
      run(world, 0.2, () => expect(stone.position[0] - wall.position[0]).toBeLessThan(-0.2));
    }
  });

  test('flies a millimetre over a wall untouched', () => {
    const world = earth({ gravity: ZERO });
    fix(world, box(0.05, 4, 4));
    const stone = put(world, shape, { position: [-5, 2.301, 0], quaternion, velocity: [200, 0, 0] });
    run(world, 0.1);
    expect(distance(stone.velocity, [200, 0, 0])).toBeLessThan(1e-6);
  });
});

test('a falling crate does not drive a light box through a thin floor', () => {
  const world = earth();
  fix(world, box(10, 0.01, 10), { position: [0, -0.005, 0] });
  const light = put(world, box(0.5, 0.1, 0.5), { position: [0, 0.08, 0], mass: 1, gravityScale: 0 });
  const crate = put(world, box(1, 1, 1), { position: [0, 0.7, 0], mass: 100, velocity: [0, -20, 0] });
  run(world, 1, () => expect(light.position[1]).toBeGreaterThan(0.04));
  expect(crate.position[1]).toBeCloseTo(0.6, 2);
});
