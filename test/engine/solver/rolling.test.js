import { expect, test } from 'vitest';
import { G, Lab } from '../kit.js';

const RADIUS = 0.1;

function ballOn(world, options) {
  return world.sphere(RADIUS, { position: [0, RADIUS, 0], mass: 3, ...options });
}

test.each([0.01, 0.1])('a rolling ball slows at 5/7·C·g, for C = %f', (rollingResistance) => {
  const world = new Lab({ ground: true });
  const ball = ballOn(world, { rollingResistance, velocity: [2, 0, 0], spin: [0, 0, -2 / RADIUS] });
  world.run(0.5);
  const before = ball.velocity[0];
  world.run(1);
  expect((before - ball.velocity[0]) / ((5 / 7) * rollingResistance * G)).toBeCloseTo(1, 2);
});

test('it stops after v²/2a, and stays there', () => {
  const world = new Lab({ ground: true });
  const ball = ballOn(world, { rollingResistance: 0.05, velocity: [1, 0, 0], spin: [0, 0, -1 / RADIUS] });
  world.run(6);
  expect(ball.position[0] / (1 / (2 * (5 / 7) * 0.05 * G))).toBeCloseTo(1, 1);
  expect(Math.abs(ball.velocity[0])).toBeLessThan(1e-5);
});

test.each([
  [0.04, 0],
  [0.08, (5 / 7) * 0.03 * G],
])('with C = 0.05, a slope of %f gives it an acceleration of %f', (slope, acceleration) => {
  const world = new Lab({ ground: true, gravity: [slope * G, -G, 0] });
  const ball = ballOn(world, { rollingResistance: 0.05 });
  world.run(3);
  const [before] = ball.velocity;
  world.run(1);
  expect(ball.velocity[0] - before).toBeCloseTo(acceleration, 2);
  expect(Math.abs(before) < 1e-4).toBe(acceleration === 0);
});

test('it does nothing in the air', () => {
  const world = new Lab();
  const ball = ballOn(world, { rollingResistance: 0.3, spin: [0, 0, 5] });
  world.run(1);
  expect(ball.spin[2]).toBeCloseTo(5, 9);
});
