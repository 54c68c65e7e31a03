import { expect, test } from 'vitest';
import { length, X_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { G, Lab, limit, weightless } from '../kit.js';
import { below, near } from '../near.js';
import { chain } from '../scenes.js';

const SAG = G / (10 * Math.PI) ** 2;

test.each(['exact', 'soft', 'baumgarte'])('under %s, a grab holds any mass as a spring of 5 Hz', (solver) => {
  for (const mass of [0.001, 1, 1e4]) {
    const lab = new Lab({ solver, sleep: true });
    const box = lab.box([1, 1, 1], { mass });
    lab.grab(box, [0, 0.5, 0]);
    lab.run(2);
    lab.moveGrab([1, 2.5, 0]);
    lab.run(8);
    near(lab.grabbed.point, [1, 2.5 - SAG, 0], 2e-3, `the point of ${mass} kg`);
    lab.releaseGrab();
    lab.run(0.5);
    near(box.velocity[1], -G / 2, 0.1);
    expect(lab.grabbed).toBeNull();
  }
});

test('it lifts a heavy load by a light link', () => {
  const lab = new Lab();
  const [hook, ...links] = chain(lab, 4, 200, [0, -1, 0]);
  hook.release();
  lab.grab(hook.b, ZERO);
  lab.moveGrab([0, 1, 0]);
  lab.run(3);
  near(lab.grabbed.point, [0, 1 - SAG, 0], 0.01);
  below(links[0].gap, 1e-4);
});

test.each([1, 1000])('it drags nothing through a thin wall, with a load of %i kg behind', (mass) => {
  const lab = weightless();
  lab.box([0.02, 50, 50], { position: [2, 0, 0], motion: 'static' });
  const ball = lab.sphere(0.05, { mass: 0.1 });
  lab.tie('rope', ball, lab.sphere(0.2, { position: [-1, 0, 0], mass }));
  lab.grab(ball, ZERO);
  lab.moveGrab([1e4, 0, 0]);
  below(lab.range(3, () => ball.position[0]).most, 1.945);
});

test('it flings nothing, however the pointer jumps, and does not overshoot', () => {
  const lab = new Lab();
  const box = lab.box([1, 0.2, 0.4]);
  lab.grab(box, [0.5, 0.1, 0.2]);
  const { most } = lab.range(4, () => {
    lab.moveGrab([1e3 * Math.sign(Math.sin(5 * lab.time)), 500, 0]);
    return length(box.velocity);
  });
  below(most, 12);
  const puck = lab.lump(ZERO);
  lab.grab(puck, ZERO);
  lab.moveGrab([10, 0, 0]);
  near(lab.range(3, () => puck.position[0]).most, 10, 0.1);
});

test('it opens a door as far as its stop, and pulls with a few weights', () => {
  const lab = weightless();
  const door = lab.join('hinge', null, lab.lump(X_AXIS, 5), {
    anchor: ZERO,
    axis: Z_AXIS,
    limits: [limit('rx', 0, 1)],
  });
  lab.grab(door.b, X_AXIS);
  lab.moveGrab([0, 30, 0]);
  lab.run(2);
  near(door.position(), 1, 1e-4);
  near(door.force, 3 * 5 * G, '1%');
});

test('it follows the pointer in a planar world, and takes no hold of what cannot move', () => {
  const lab = weightless({ planar: true });
  const puck = lab.lump(ZERO);
  lab.grab(puck, [0, 0, 0.1]);
  lab.moveGrab([1, 1, 7]);
  lab.run(2);
  near(puck.position, [1, 1, 0], 1e-3);
  lab.grab(lab.lump(ZERO, 1, 1, { motion: 'static' }), ZERO);
  expect(lab.grabbed).toBeNull();
});
