import { describe, expect, test } from 'vitest';
import { IDENTITY } from '../../../engine/math/quaternion.ts';
import { X_AXIS, Y_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { G, Lab, limit, motor } from '../kit.js';
import { near } from '../near.js';

const CUBE = [1, 1, 1];

/** A box on a box on a platform, which its stop holds up, all asleep. */
function sleepingStack() {
  const lab = new Lab({ sleep: true });
  const rail = lab.join('slider', null, lab.box(CUBE), { axis: Y_AXIS, limits: [limit('x', 0, 9)] });
  const [middle, top] = [1, 2].map((y) => lab.box(CUBE, { position: [0, y, 0] }));
  const bystander = lab.join('ball', null, lab.lump([5, 0, 0])).b;
  lab.run(1);
  expect(lab.bodies.every(({ asleep }) => asleep)).toBe(true);
  return { lab, rail, middle, top, bystander };
}

test('sleepers keep their readings and their contacts', () => {
  const { lab, rail, top } = sleepingStack();
  near(rail.force, 3 * G, '0.1%');
  expect(rail.atStop).toBe(true);
  const [touch] = lab.contacts(top);
  near([touch.impulse * 60, ...touch.point], [G, 0, 1.5, 0], 0.01);
  expect(lab.contacts()).toHaveLength(2);
});

describe('a whole island, and nothing else, is woken by', () => {
  test.each(
    Object.entries({
      'a release': ({ rail }) => rail.release(),
      'a joint that is switched off': ({ rail }) => rail.configure({ enabled: false }),
      'a new limit': ({ rail }) => rail.configure({ limits: [] }),
      'a motor': ({ rail }) => rail.configure({ motors: [motor('x', { speed: 1 })] }),
      'an impulse': ({ rail }) => rail.b.applyImpulse([0, 9, 0]),
      'a body that stops colliding': ({ middle }) => middle.configure({ collide: false }),
      'a body that is taken away': ({ middle }) => middle.teleport({ position: [-9, 0, 0], quaternion: IDENTITY }),
      'a filter joint': ({ lab, rail, middle }) => lab.join('free', rail.b, middle),
      'a kinematic push': ({ lab }) => lab.box(CUBE, { position: [-1.1, 2, 0], motion: 'kinematic', velocity: X_AXIS }),
      'a static body put in its way': ({ lab }) => lab.box(CUBE, { position: [-0.7, 2, 0], motion: 'static' }),
      'a bullet': ({ lab }) => lab.sphere(0.05, { position: [0, 2, -9], velocity: [0, 0, 200], mass: 0.01 }),
    }),
  )('%s', (_, disturb) => {
    const stack = sleepingStack();
    disturb(stack);
    stack.lab.run(0.3);
    expect(Math.hypot(stack.top.position[0], stack.top.position[1] - 2, stack.top.position[2])).toBeGreaterThan(0.05);
    expect(stack.bystander.asleep).toBe(true);
  });
});

test('sleepers fall when the ground goes, and stay awake when sleep is off', () => {
  const lab = new Lab({ sleep: true, ground: true });
  const box = lab.box(CUBE, { position: [0, 0.5, 0] });
  lab.run(1);
  lab.configure({ sleep: false });
  lab.run(1);
  expect(box.asleep).toBe(false);
  lab.configure({ sleep: true });
  lab.run(1);
  lab.configure({ ground: false });
  lab.run(1);
  near(box.velocity[1], -G, 1e-3);
});

test('a slow motor, a slow winch, a slow carrier and a small swing never doze off', () => {
  const lab = new Lab({ sleep: true });
  const crawl = { motors: [motor('x', { speed: 1e-5 })] };
  const [rail, rope] = [
    lab.join('slider', null, lab.lump(ZERO), crawl),
    lab.tie('rope', null, lab.lump([0, -1, 0]), crawl),
  ];
  const carried = lab.join(
    'weld',
    lab.lump(ZERO, 1, 1, { motion: 'kinematic', velocity: [1e-5, 0, 0] }),
    lab.lump(ZERO),
  ).b;
  const bob = lab.tie('rod', null, lab.lump([0.01, -4, 0])).b;
  lab.run(10);
  near([rail.position(), rope.position() - 1, carried.position[0]], [1e-4, 1e-4, 1e-4], '2%');
  expect(bob.asleep).toBe(false);
});

test('a feeble motor goes on spinning a great flywheel up', () => {
  const lab = new Lab({ sleep: true });
  const axle = lab.join('hinge', null, lab.lump(ZERO, 1, 1000), {
    motors: [motor('rx', { speed: 1, maxForce: 0.01 })],
  });
  lab.run(10);
  near(axle.speed(), 1e-4, '0.1%');
});

test('a servo that has arrived sleeps, and so does a motor that is stalled', () => {
  const lab = new Lab({ sleep: true });
  const [servo, stalled] = [{ mode: 'servo', target: 0.5 }, { maxForce: 20 }].map((drive) =>
    lab.join('slider', null, lab.lump(ZERO), {
      axis: Y_AXIS,
      limits: [limit('x', 0, 1)],
      motors: [motor('x', { speed: 1, ...drive })],
    }),
  );
  lab.run(3);
  expect([servo.b.asleep, stalled.b.asleep, stalled.stalled]).toEqual([true, true, true]);
  near([servo.effort(), stalled.effort()], [G, 20], 1e-3);
});

test('time counts whole steps, across a change of rate', () => {
  const lab = new Lab();
  lab.run(100);
  lab.configure({ rate: 250 });
  lab.run(2);
  expect(lab.time).toBe(102);
  expect(() => lab.configure({ rate: 0 })).toThrow(RangeError);
});
