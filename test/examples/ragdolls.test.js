// Each ragdoll example shows what its description says.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRig, simulate } from '../../nodes/index.ts';
import { advance, rangeOf } from '../nodes/rigs.js';

const open = (name) =>
  simulate(parseRig(readFileSync(new URL(`../../examples/ragdolls/${name}.rig.json`, import.meta.url))).rig);

test('the runner is hit, falls further on, gets up, and starts again', () => {
  const sim = open('runner');
  expect(advance(sim, 0.7).read('runner.limp')).toBe(false);
  const [x, y] = advance(sim, 2.3).read('runner.position');
  expect(x).toBeGreaterThan(1.5);
  expect(y).toBeLessThan(0.5);
  expect(advance(sim, 2.5).read('runner.speed')).toBeGreaterThan(3);
  expect(advance(sim, 0.6).read('runner.position')[0]).toBeLessThan(-2.5);
});

test('the walker falls down the stairs', () => {
  expect(advance(open('stairs'), 5).read('walker.position')[1]).toBeLessThan(1);
});

test('one dummy goes limp in the arm, the other gives way, and both recover', () => {
  const sim = advance(open('punching-dummies'), 2);
  const heads = [];
  const [hand] = rangeOf(sim, 1, () => {
    heads.push(sim.read('powered/head.position')[2]);
    return sim.read('partial/left-hand.position')[2];
  });
  expect(hand).toBeLessThan(-0.3);
  expect(Math.min(...heads)).toBeLessThan(-0.12);
  advance(sim, 0.95);
  for (const part of ['partial/left-hand', 'powered/head'])
    expect(sim.read(`${part}.position`)[2]).toBeGreaterThan(-0.03);
});

test('the figure hangs until its rope is cut', () => {
  const sim = open('hanging');
  expect(advance(sim, 3).read('figure/left-hand.position')[1]).toBeGreaterThan(2.2);
  sim.setKey('Space', true);
  expect(advance(sim, 2).read('figure/left-hand.position')[1]).toBeLessThan(0.6);
});
