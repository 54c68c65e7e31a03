import { expect, test } from 'vitest';
import { setParams } from '../../nodes/document/edits.ts';
import { Simulation } from '../../nodes/simulation/simulation.ts';
import { advance, bead, closeTo, GRAVITY, rangeOf, rigOf } from '../nodes/rigs.js';

const GROUND = { type: 'world', ground: true };
const cable = (start, end, params) => ({ type: 'cable', start, end, ...params });
const bar = (position, params) => ({
  type: 'body',
  shape: 'cylinder',
  radius: 0.3,
  length: 2,
  rotation: [90, 0, 0],
  motion: 'static',
  position,
  ...params,
});

function run(rig, seconds) {
  const simulation = advance(new Simulation(rig), seconds);
  expect(simulation.problems).toEqual([]);
  return simulation;
}

test('hangs in a catenary, with its tension, and falls asleep', () => {
  // y = c cosh(x / c) with c = 2, from x = -2 to 2.
  const length = 4 * Math.sinh(1);
  const line = cable([-2, 5, 0], [2, 5, 0], { pinEnd: true, slack: length - 4, particles: 101, damping: 2 });
  const simulation = run(rigOf({ line }), 8);
  expect(simulation.read('line.middle')).toSatisfy(closeTo([0, 5 - 2 * (Math.cosh(1) - 1), 0], 0.005));
  expect(simulation.read('line.force') / (((2 * GRAVITY) / length) * 2 * Math.cosh(1))).toBeCloseTo(1, 1);
  expect(simulation.read('line.asleep')).toBe(true);
});

test.each([1, 100, 1000])('carries %d kg, stretching by tension / stiffness, and sleeps with it', (mass) => {
  const rig = rigOf(
    { line: cable([0, 9, 0], null, { particles: 200 }), load: bead([0, 4, 0], { mass }) },
    'load.body > line.b',
  );
  const simulation = run(rig, 8);
  expect(simulation.read('line.force') / ((mass + 2) * GRAVITY)).toBeCloseTo(1, 1);
  expect(simulation.read('load.position')[1]).toSatisfy(closeTo(4 - (5 * mass * GRAVITY) / 1e6, 0.002));
  expect([simulation.read('line.asleep'), simulation.read('load.asleep')]).toEqual([true, true]);
});

test("swings a load with a pendulum's period", () => {
  const rig = rigOf(
    { line: cable([0, 4, 0], null, { mass: 0.2 }), load: bead([0, 0, 0], { mass: 50, velocity: [1, 0, 0] }) },
    'load.body > line.b',
  );
  const simulation = run(rig, 0);
  const period = 2 * Math.PI * Math.sqrt(4 / GRAVITY);
  expect(advance(simulation, period).read('load.position')[0]).toSatisfy(closeTo(0, 0.03));
  expect(simulation.read('load.velocity')[0]).toBeGreaterThan(0.9);
});

test('catches a heavy load that falls on slack, and never pushes one that rises', () => {
  const nodes = {
    line: cable([0, 9, 0], null, { slack: 2, particles: 100 }),
    load: bead([1, 7, 0], { mass: 200, velocity: [0, 3, 0] }),
  };
  const simulation = run(rigOf(nodes, 'load.body > line.b'), 0.2);
  expect(simulation.read('load.velocity')[1]).toBeCloseTo(3 - 0.2 * GRAVITY, 1);
  const [lowest, highest] = rangeOf(simulation, 6, () => simulation.read('load.position')[1]);
  expect(lowest).toBeGreaterThan(9 - 1.04 * (2 + Math.sqrt(5)));
  expect(highest).toBeLessThan(7.5);
});

test.each([
  ['cylinder', {}],
  ['capsule', { shape: 'capsule' }],
  ['box', { shape: 'box', size: [0.6, 2, 0.6] }],
  [
    'hull',
    {
      shape: 'hull',
      points: [-1, 1].flatMap((y) => [
        [-0.5, y, 0.3],
        [0.5, y, 0.3],
        [0, y, -0.3],
      ]),
    },
  ],
])('drapes over a %s and onto the ground, and comes to rest', (_, shape) => {
  const line = cable([-2.5, 2, 0], [2.5, 2, 0], { pinStart: false, particles: 101, damping: 1.5 });
  const simulation = run(rigOf({ world: GROUND, line, bar: bar([0, 1.2, 0], shape) }), 10);
  expect(simulation.read('line.middle')[1]).toSatisfy(closeTo(1.525, 0.02));
  expect(simulation.read('line.end')[1]).toSatisfy(closeTo(0.025, 0.005));
  expect(simulation.read('line.asleep')).toBe(true);
});

function overBar(friction, heavy) {
  const nodes = {
    ...{ bar: bar([0, 9.6, 0], { friction }), line: cable(null, null, { particles: 120, friction, mass: 0.5 }) },
    ...{
      light: bead([-3, 10, 0], { mass: 10, linearDamping: 3 }),
      heavy: bead([3, 10, 0], { mass: heavy, linearDamping: 3 }),
    },
  };
  return run(rigOf(nodes, 'light.body > line.a', 'heavy.body > line.b'), 6);
}

test('over a bar it holds unequal loads by friction, as a capstan does', () => {
  // Half a turn at μ = 0.6 holds 6.6 to 1.
  expect(overBar(0.6, 13).read('heavy.position')[1]).toBeGreaterThan(6);
  expect(overBar(0, 13).read('heavy.position')[1]).toBeLessThan(6);
});

test('holds up a body that lands on it, and wakes for it', () => {
  const line = cable([-2, 2, 0], [2, 2, 0], { pinEnd: true, slack: 0.2, damping: 4 });
  const log = bar([0, 2.1, 0], { motion: 'static', mass: 20, linearDamping: 1 });
  const simulation = run(rigOf({ world: { type: 'world', planar: true }, line, log }), 5);
  expect(simulation.read('line.asleep')).toBe(true);
  simulation.set('log.motion', 'dynamic');
  expect(advance(simulation, 6).read('log.position')[1]).toSatisfy(closeTo(1.72, 0.08));
  expect(simulation.read('line.force')).toBeGreaterThan(20 * GRAVITY);
});

test('goes on with the same bits from a snapshot, and runs on through an edit elsewhere', () => {
  const nodes = {
    world: GROUND,
    line: cable([0, 3, 0], null),
    load: bead([4, 3, 0], { mass: 5 }),
    bar: bar([1.5, 1.5, 0]),
    other: bead([9, 9, 9]),
  };
  const rig = rigOf(nodes, 'load.body > line.b');
  const simulation = run(rig, 0.7);
  const snapshot = structuredClone(simulation.snapshot());
  const later = () => [advance(simulation, 1).frame().cables, simulation.read('load.position')];
  const first = later();
  simulation.restore(snapshot);
  expect(later()).toEqual(first);
  expect(simulation.update(setParams(rig, ['other'], { radius: 1 }))).toBe('rebuilt');
  expect(simulation.frame().cables).toEqual(first[0]);
});
