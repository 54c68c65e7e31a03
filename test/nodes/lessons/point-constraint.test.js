import { expect, test } from 'vitest';
import { rotate } from '../../../engine/math/quaternion.ts';
import { pointConstraintOf } from '../../../nodes/lessons/point-constraint.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, closeTo, GRAVITY, rigOf, WEIGHTLESS } from '../rigs.js';

const [MASS, LEVER] = [2, 0.6];
const BAR = { type: 'body', mass: MASS, size: [0.1, 1.2, 0.1], position: [0, -LEVER, 0] };
/** What an impulse across the bar's end adds by spinning it: r² / I. */
const SPINNING = LEVER ** 2 / ((MASS * (1.2 ** 2 + 0.1 ** 2)) / 12);

const pinned = (bar, world = { type: 'world' }) =>
  new Simulation(
    rigOf({ world, bar: { ...BAR, ...bar }, pin: { type: 'ball', anchor: [0, 0, 0] } }, 'bar.body > pin.b'),
  );
const constraintOf = (simulation) => pointConstraintOf(simulation.world, simulation.subjectOf('pin'));
const matrix = (cell) => [0, 1, 2].flatMap((i) => [0, 1, 2].map((j) => cell(i, j)));

test('a swinging bar has K = 1/m + (r²/I)·(1 − u·uᵀ), for its direction u, and the inverse of that', () => {
  const simulation = advance(pinned({ velocity: [1.8, 0, 1.2], spin: [-2, 0, 3] }), 0.3);
  const u = rotate(simulation.bodies()[0].quaternion, [0, 1, 0]);
  expect(Math.min(...u.map(Math.abs))).toBeGreaterThan(0.2);
  const across = (i, j) => Number(i === j) - u[i] * u[j];
  const { response, effectiveMass } = constraintOf(simulation);
  expect(response.flat()).toSatisfy(
    closeTo(
      matrix((i, j) => Number(i === j) / MASS + SPINNING * across(i, j)),
      1e-9,
    ),
  );
  expect(effectiveMass.flat()).toSatisfy(
    closeTo(
      matrix((i, j) => MASS * u[i] * u[j] + across(i, j) / (1 / MASS + SPINNING)),
      1e-9,
    ),
  );
});

test('at rest the impulse is m·g·Δt, and a planar world has no z', () => {
  const { impulse, effectiveMass } = constraintOf(advance(pinned({}, { type: 'world', planar: true, rate: 50 }), 1));
  expect(impulse).toSatisfy(closeTo([0, (MASS * GRAVITY) / 50, 0], 1e-6));
  expect(effectiveMass.flat()).toSatisfy(closeTo([1 / (1 / MASS + SPINNING), 0, 0, 0, MASS, 0, 0, 0, 0], 1e-9));
});

test('two bodies add their responses, and the error runs from a to b', () => {
  const nodes = {
    world: WEIGHTLESS,
    a: { ...BAR, position: [0, LEVER, 0] },
    b: { ...BAR, position: [0.03, -LEVER, 0] },
    pin: { type: 'ball', anchor: [0, 0, 0], anchorB: [0.03, 0, 0] },
  };
  const { response, error } = constraintOf(new Simulation(rigOf(nodes, 'a.body > pin.a', 'b.body > pin.b')));
  expect([response[0][0], response[1][1]]).toSatisfy(closeTo([2 / MASS + 2 * SPINNING, 2 / MASS], 1e-9));
  expect(error).toSatisfy(closeTo([0.03, 0, 0], 1e-12));
});
