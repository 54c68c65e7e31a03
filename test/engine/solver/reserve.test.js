// Manifolds that wait without rows must act just as if they had them.
import { afterEach, expect, test, vi } from 'vitest';
import { distance } from '../../../engine/math/vector.ts';
import { Reserve } from '../../../engine/solver/reserve.ts';
import { Lab, weightless } from '../kit.js';
import { near } from '../near.js';
import { seeded } from '../shapes/seeded.js';

afterEach(() => vi.restoreAllMocks());

function withoutReserve(run) {
  vi.spyOn(Reserve.prototype, 'setAside').mockImplementation(() => {});
  return run();
}

/** Counts the substeps that a closing manifold had taken again. */
function surprisesOf(run) {
  const advance = vi.spyOn(Reserve.prototype, 'advance');
  return [run(), advance.mock.results.filter(({ value }) => value === false).length];
}

test('a blow runs through a row of balls with gaps in one step, and none enters the next', () => {
  const run = () => {
    const lab = weightless();
    const balls = [0, 1, 2, 3, 4].map((i) =>
      lab.sphere(0.1, { position: [0.208 * i, 0, 0], mass: 1, friction: 0, velocity: [i === 0 ? 20 : 0, 0, 0] }),
    );
    lab.step();
    return balls;
  };
  const [balls, surprises] = surprisesOf(run);
  expect(surprises).toBeGreaterThan(0);
  for (const ball of balls) near(ball.velocity[0], 20 / 5, 0.01, 'the shared speed');
  for (let i = 1; i < 5; i++) expect(distance(balls[i].position, balls[i - 1].position)).toBeGreaterThan(0.199);
  withoutReserve(run).forEach((ball, i) => expect(distance(ball.position, balls[i].position)).toBeLessThan(1e-6));
});

test.each([0, 1, 2, 3, 4, 5])('tumbling boxes side by side move as they do with no reserve (seed %i)', (seed) => {
  const run = () => {
    const { between, vector } = seeded(seed);
    const lab = new Lab({ ground: true });
    const boxes = [0, 1, 2, 3].map((i) =>
      lab.box([0.3, 0.3, 0.3], {
        position: [0.31 * i, 0.15 + between(0, 0.02), between(-0.1, 0.1)],
        friction: 0,
        ...(i === 0 && { velocity: [4, 0, 0], spin: vector(3) }),
      }),
    );
    for (let i = 0; i < 3; i++) lab.step();
    return boxes;
  };
  const [boxes, surprises] = surprisesOf(run);
  expect(surprises).toBeGreaterThan(0);
  withoutReserve(run).forEach((box, i) => expect(distance(box.position, boxes[i].position)).toBeLessThan(1e-5));
});
