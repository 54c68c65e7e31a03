import { expect, test } from 'vitest';
import { setParams } from '../../../nodes/document/edits.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { bareGate } from '../diagnosis/machines.js';
import { advance, GRAVITY, rangeOf, rigOf } from '../rigs.js';

const box = (y, params) => ({ type: 'body', size: [0.5, 0.5, 0.5], position: [0, y, 0], mass: 1000, ...params });
const tied = (nodes, ...wires) =>
  rigOf(
    { world: { type: 'world', ground: true }, crate: box(0.25), rope: { type: 'rope', anchorA: [0, 3, 0] }, ...nodes },
    'crate.body > rope.b',
    ...wires,
  );
const rope = (params) => ({ rope: { type: 'rope', anchorA: [0, 3, 0], ...params } });
const PULLEY = { rope: { type: 'pulley', anchorA: [2, 1, 0], ratio: 2 } };
const greatestPull = (sim, id = 'rope') => rangeOf(sim, 1, () => sim.read(`${id}.force`))[1];
const edit = (sim, rig, params) => (sim.update(setParams(rig, ['rope'], params)), advance(sim, 1 / 60));

test.each([
  ['on the ground', {}],
  ['on a slanted rope', rope({ anchorA: [2, 0.4, 0] })],
  ['on a static body', { under: box(0.25, { motion: 'static' }), crate: box(0.75) }],
  ['on a stack', { low: box(0.25), high: box(0.75), crate: box(1.25) }],
  ['against a wall', { wall: box(0.25, { motion: 'static', position: [0.5, 0.25, 0] }) }],
  ['under a pulley', PULLEY],
])('a crate that stands %s puts no weight on its rope, which is all but taut', (_, nodes) => {
  const sim = new Simulation(tied(nodes));
  expect(greatestPull(sim)).toBe(0);
  expect(sim.read('rope.length') - sim.read('rope.position')).toBeLessThan(1e-4);
});

test('a sling is slack though its other end stands on a stop, and cannot sink', () => {
  expect(greatestPull(new Simulation(setParams(bareGate(), ['crate'], { mass: 1000 })), 'sling')).toBe(0);
});

test.each(
  [
    ['that hangs', 2.749, { crate: box(0.251) }],
    ['that hangs against a wall', 2, { crate: box(1), wall: box(1, { motion: 'static', position: [0.5, 1, 0] }) }],
    ['that touches nothing', 2.75, { crate: box(0.25, { collide: false }) }],
    ['over a body that it ignores', 2.25, { under: box(0.25, { groups: [2] }), crate: box(0.75, { ignores: [2] }) }],
    [
      'over a body that it is joined to',
      2.25,
      { under: box(0.25), crate: box(0.75), pass: { type: 'free' } },
      ['under.body > pass.a', 'crate.body > pass.b'],
    ],
    ['on a level rope', 2, rope({ anchorA: [2, 0.25, 0] })],
    ['on a typed length', 2.75, rope({ length: 2.75 })],
  ].map(([name, length, nodes, wires = []]) => [name, length, tied(nodes, ...wires)]),
)('a crate %s has a rope of just %d m', (_, length, rig) => {
  expect(new Simulation(rig).read('rope.length')).toBeCloseTo(length, 12);
});

test('a rope that is tied anew in a run is as long as the distance then, until a reset', () => {
  const rig = tied(
    { crate: box(0.25, { velocity: [0, GRAVITY / 2, 0] }), again: { type: 'reset' } },
    'crate.body > again.bodies',
  );
  const sim = advance(new Simulation(rig), 0.5);
  expect(edit(sim, rig, { attach: true }).read('rope.length')).toBeCloseTo(2.75 - GRAVITY / 8, 2);
  sim.update(setParams(setParams(rig, ['rope'], { attach: true }), ['again'], { reset: true }));
  expect(advance(sim, 2 / 60).read('rope.length')).toBeCloseTo(2.750075, 6);
});

test('a pulley keeps its slack through a change of ratio', () => {
  const rig = tied(PULLEY);
  const sim = edit(advance(new Simulation(rig), 1), rig, { ratio: 4 });
  expect(sim.read('rope.length')).toBeCloseTo(5, 3);
  expect(greatestPull(sim)).toBe(0);
});
