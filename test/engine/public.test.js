import { describe, expect, test } from 'vitest';
import { createWorld } from '../../engine/public/index.ts';
import { NODE_TYPES } from '../../nodes/catalog/node-types.ts';
import { simulate } from '../../nodes/index.ts';
import { GRAVITY, rigOf } from '../nodes/rigs.js';

const BALL = { type: 'sphere', radius: 0.1 };
const BOX = { type: 'box', size: [0.4, 0.3, 0.2] };

function run(world, seconds) {
  for (let i = 0; i < Math.round(seconds * world.rate); i++) world.step();
}

function oneBody(settings, body) {
  const world = createWorld(settings);
  return { world, b: world.addBody({ shape: BOX, position: [1, 2, 0], mass: 2, ...body }) };
}

describe('each type of joint moves as its node does', () => {
  const frame = { anchor: [0, 2.5, 0.2], axis: [1, 1, 2] };
  const tied = { anchorA: [0, 3, 0], anchorB: [1.1, 2.1, 0] };
  const PLACES = {
    ...{ rod: tied, rope: tied, spring: tied },
    sixDof: { ...frame, free: ['ry', 'z'] },
    wheel: { ...frame, steers: true },
    pulley: { ...tied, pulleyA: [0, 4, 0], pulleyB: [1, 4, 0], ratio: 2 },
    path: {
      points: [
        [1, 2, 0],
        [2, 1, 0],
        [4, 1, 1],
      ],
      orientation: 'tangent',
    },
  };
  const types = NODE_TYPES.filter(({ joint }) => joint && joint.kind !== 'coupling').map(({ type }) => type);

  test.each(types)('%s', (type) => {
    const [place, start] = [PLACES[type] ?? frame, { position: [1, 2, 0], mass: 2, velocity: [0.5, 0, 1] }];
    const { world, b } = oneBody({}, { ...start, spin: [0, Math.PI, 0] });
    world.addJoint({ type, b, ...place });
    const body = { type: 'body', size: BOX.size, ...start, spin: [0, 180, 0] };
    const simulation = simulate(rigOf({ body, joint: { type, ...place } }, 'body.body > joint.b'));
    run(world, 0.5);
    run(simulation, 0.5);
    const [{ position, quaternion }] = simulation.bodies();
    [...position, ...quaternion].forEach((part, i) => expect([...b.position, ...b.quaternion][i]).toBeCloseTo(part, 9));
  });
});

test('a gear and a rack keep their ratios', () => {
  const world = createWorld({ gravity: [0, 0, 0] });
  const on = (type, x, more) =>
    world.addJoint({ type, b: world.addBody({ shape: BALL, position: [x, 0, 0] }), ...more });
  const [lead, follower, slider] = [on('hinge', 0, { motor: { speed: 2 } }), on('hinge', 1), on('slider', 2)];
  world.addJoint({ type: 'gear', a: lead, b: follower, ratio: -3 });
  world.addJoint({ type: 'rack', a: lead, b: slider, ratio: 0.25 });
  run(world, 1);
  expect(follower.speed()).toBeCloseTo(-6, 6);
  expect(slider.speed()).toBeCloseTo(0.5, 6);
});

test('a servo holds a load with m·g·r, stalls when it is too weak, and can be taken off', () => {
  const { world, b } = oneBody();
  const hinge = world.addJoint({ type: 'hinge', b, anchor: [0, 2, 0], motor: { mode: 'servo' }, limit: { min: -0.5 } });
  run(world, 0.5);
  expect(hinge.effort()).toBeCloseTo(2 * GRAVITY, 3);
  hinge.configure({ motor: { mode: 'servo', maxForce: 5 } });
  run(world, 2);
  expect([hinge.position().toFixed(4), hinge.stalled, hinge.atStop]).toEqual(['-0.5000', true, true]);
  hinge.configure({ motor: null, limit: null, damping: 8 });
  run(world, 10);
  expect(hinge.position()).toBeCloseTo(-Math.PI / 2, 2);
});

test('a spring stretches by m·g / k, a cone holds its angle, and a motor reaches an orientation', () => {
  const { world, b } = oneBody();
  const spring = world.addJoint({ type: 'spring', b, anchorA: [1, 3, 0], spring: { stiffness: 200, damping: 30 } });
  const [arm, head] = [5, 9].map((z) => world.addBody({ shape: BALL, position: [1, 0, z] }));
  world.addJoint({ type: 'ball', b: arm, anchor: [0, 0, 5], axis: [1, 0, 0], coneLimit: { swing: 0.4 } });
  const orientation = [Math.sin(0.3), 0, 0, Math.cos(0.3)];
  world.addJoint({ type: 'ball', b: head, axis: [1, 0, 0], motor: { mode: 'servo', orientation } });
  run(world, 3);
  expect(spring.position()).toBeCloseTo(1 + (2 * GRAVITY) / 200, 3);
  expect(arm.position[1]).toBeCloseTo(-Math.sin(0.4), 3);
  expect(head.quaternion[0]).toBeCloseTo(orientation[0], 4);
});

test('a break is listed for one step, and the joint can take hold again', () => {
  const { world, b } = oneBody();
  const weld = world.addJoint({ type: 'weld', b, breakage: { force: 10 } });
  world.step();
  expect(world.broken[0]).toBe(weld);
  world.step();
  expect([world.broken, weld.attached, weld.broken]).toEqual([[], false, true]);
  weld.configure({ breakage: null });
  weld.attach();
  run(world, 0.5);
  expect(weld.force[1]).toBeCloseTo(2 * GRAVITY, 4);
});

test('contacts, rays and overlaps give the same handles, and groups filter', () => {
  const { world, b } = oneBody({ ground: true }, { position: [0, 0.15, 0], groups: [2] });
  const ghost = world.addBody({ shape: BALL, position: [0, 0.5, 0], ignores: [2] });
  run(world, 0.6);
  expect(ghost.position[1]).toBeCloseTo(0.1, 2);
  const [contact] = world.contacts(b);
  expect([contact.a ?? contact.b, contact.a && contact.b]).toEqual([b, null]);
  expect(contact.impulse * world.rate).toBeCloseTo(2 * GRAVITY, 1);
  expect(world.castRay([0, 5, 0], [0, -2, 0], Infinity).body).toBe(b);
  expect(world.castRay([0, 5, 0], [0, -1, 0], 9, (body) => body !== b).distance).toBeCloseTo(4.8, 2);
  expect(world.overlapping({ shape: BALL, position: [0.25, 0.15, 0] })).toHaveLength(1);
});

test('rolling resistance stops a ball that would roll on', () => {
  const speeds = [0, 0.1].map((rollingResistance) => {
    const { world, b } = oneBody({ ground: true }, { shape: BALL, position: [0, 0.1, 0], velocity: [1, 0, 0] });
    b.configure({ rollingResistance });
    run(world, 3);
    return b.velocity[0];
  });
  expect(speeds).toEqual([expect.closeTo(5 / 7, 2), expect.closeTo(0, 2)]);
});

test('a cloned snapshot goes on with the same bits', () => {
  const { world, b } = oneBody({ ground: true }, { spin: [1, 2, 3] });
  world.addJoint({ type: 'rope', b, anchorA: [0, 2, 0], length: 2.2 });
  run(world, 0.3);
  const saved = structuredClone(world.snapshot());
  const later = () => (run(world, 1), [world.time, b.position, b.quaternion]);
  const first = later();
  world.restore(saved);
  expect(later()).toEqual(first);
});

test('nonsense is refused with its cause, and changes nothing', () => {
  const { world, b } = oneBody();
  const hinge = world.addJoint({ type: 'hinge', b });
  const triangle = {
    type: 'mesh',
    points: [
      [0, 0, 0],
      [1, 0, 0],
      [0, 0, 1],
    ],
    triangles: [[0, 1, 2]],
  };
  const before = world.snapshot();
  for (const [call, message] of [
    [() => createWorld({ gravty: [0, 0, 0] }), 'world takes no "gravty". It takes: gravity, ground'],
    [() => world.addBody({}), 'A body needs a shape'],
    [() => world.addBody({ shape: { type: 'cube' } }), 'must be one of box, sphere'],
    [
      () => world.addBody({ shape: { type: 'sphere' } }),
      'body.shape.radius must be a number above 0, but is undefined',
    ],
    [() => world.addBody({ shape: BALL, position: { x: 0, y: 0, z: 0 } }), 'must be a list like [x, y, z]'],
    [() => world.addBody({ shape: BALL, inertia: [1, 0, 1, 0, 0, 0] }), 'moments of inertia must be above zero'],
    [() => world.addBody({ shape: { type: 'hull', points: triangle.points } }), 'not in one plane'],
    [() => world.addBody({ shape: triangle }), 'cannot be dynamic'],
    [() => world.addBody({ shape: { ...triangle, triangles: [[0, 1, 3]] }, motion: 'static' }), 'from 0 to 2'],
    [() => world.addJoint({ type: 'revolute', b }), 'must be one of weld, hinge'],
    [() => world.addJoint({ type: 'hinge' }), 'two different ends'],
    [() => world.addJoint({ type: 'hinge', b: oneBody().b }), 'hinge.b must be a body of this world'],
    [() => world.addJoint({ type: 'hinge', b, axis: [0, 0, 0] }), 'other than zero'],
    [() => world.addJoint({ type: 'weld', b, motor: {} }), 'weld takes no "motor"'],
    [() => world.addJoint({ type: 'gear', a: hinge, b }), 'gear.b must be a joint of this world'],
    [() => hinge.configure({ motor: { freedom: 'x' } }), 'must be one of rx'],
    [() => hinge.configure({ motor: { target: 1 } }), 'needs the mode servo or spring'],
    [() => hinge.configure({ limit: { min: 1, max: 0 } }), 'allows no position'],
    [() => hinge.position('y'), 'must be one of rx'],
    [() => b.applyForce([0, NaN, 0]), 'force[1] must be a finite number, but is NaN'],
    [() => world.restore(oneBody().world.snapshot()), 'other joints'],
  ]) {
    expect(call).toThrow(message);
  }
  expect(world.snapshot()).toEqual(before);
});
