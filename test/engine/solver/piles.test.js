import { expect, test } from 'vitest';
import { fromEuler } from '../../../engine/math/quaternion.ts';
import { distance } from '../../../engine/math/vector.ts';
import { G, Lab } from '../kit.js';
import { below, near } from '../near.js';

function pyramid(lab, courses, gap) {
  for (let course = 0; course < courses; course++) {
    for (let i = course; i < courses; i++)
      lab.box([1, 1, 1], { position: [1.1 * (i - course / 2), 0.5 + course * (1 + gap), 0] });
  }
}

const allAsleep = (lab) => lab.bodies.every(({ asleep }) => asleep);

test('a pyramid too large to factor stands still, and the ground bears its weight', () => {
  const lab = new Lab({ ground: true });
  pyramid(lab, 15, 0);
  const top = lab.bodies.at(-1);
  const start = top.position;
  below(lab.range(4, () => distance(top.position, start)).most, 0.005);
  const onGround = lab.contacts().filter(({ a, b }) => !a || !b);
  near(
    onGround.reduce((sum, { impulse }) => sum + 60 * impulse, 0),
    120 * G,
    '0.5%',
  );
});

test('a pyramid that is dropped course by course settles and sleeps', () => {
  const lab = new Lab({ ground: true, sleep: true });
  pyramid(lab, 12, 0.05);
  lab.run(6);
  expect(allAsleep(lab)).toBe(true);
  near(lab.bodies.at(-1).position[1], 11.5, 0.015);
});

test('a tower of thirty boxes stands and sleeps', () => {
  const lab = new Lab({ ground: true, sleep: true });
  for (let i = 0; i < 30; i++) lab.box([1, 1, 1], { position: [0.02 * (i % 3), 0.5 + i, 0] });
  lab.run(3);
  expect(allAsleep(lab)).toBe(true);
  near(lab.bodies.at(-1).position, [0.04, 29.5, 0], 0.003);
});

test('a heap of tumbled boxes settles and sleeps, with none deep in the ground', () => {
  const lab = new Lab({ ground: true, sleep: true });
  for (let i = 0; i < 100; i++) {
    const position = [0.8 * (i % 3), 0.5 + 0.8 * Math.floor(i / 9), 0.8 * (Math.floor(i / 3) % 3)];
    lab.box([0.5, 0.3, 0.4], { position, quaternion: fromEuler([i, 2 * i, 3 * i]), mass: 1 + (i % 5) });
  }
  lab.run(10);
  expect(allAsleep(lab)).toBe(true);
  expect(Math.min(...lab.bodies.map(({ position }) => position[1]))).toBeGreaterThan(0.148);
});

test('a tonne set on a pyramid of light boxes stays on top', () => {
  const lab = new Lab({ ground: true, sleep: true });
  pyramid(lab, 7, 0);
  const load = lab.box([1, 1, 1], { position: [3.3, 7.5, 0], mass: 1000 });
  lab.run(3);
  near(load.position, [3.3, 7.5, 0], 0.002);
  expect(allAsleep(lab)).toBe(true);
});
