import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRig, simulate } from '../../nodes/index.ts';
import { advance, rangeOf } from '../nodes/rigs.js';

const { rig } = parseRig(readFileSync(new URL('../../examples/gameplay/tow-truck.rig.json', import.meta.url)));

function holding(sim, ...codes) {
  for (const code of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space'])
    sim.setKey(code, codes.includes(code));
  return sim;
}

test('at full throttle the truck tows its trailer at the speed of its tyres', () => {
  const sim = advance(holding(simulate(rig), 'ArrowUp'), 6);
  expect(sim.read('trailer/bed.velocity')[0]).toBeCloseTo((0.48 * 900 * Math.PI) / 180, 1);
  expect(sim.read('hitch.gap')).toBeLessThan(1e-3);
});

test('it takes a full circle at full lock, upright, with the trailer inside its cone', () => {
  const sim = holding(simulate(rig), 'ArrowUp', 'ArrowLeft');
  let turned = 0;
  advance(sim, 10, () => {
    turned += sim.read('truck/chassis.spin')[1] / 60;
    expect(Math.abs(sim.read('hitch.rx'))).toBeLessThan(10);
    expect(Math.abs(sim.read('hitch.ry'))).toBeLessThan(45);
  });
  expect(turned).toBeGreaterThan(360);
  expect(sim.read('trailer/bed.position')[1]).toBeCloseTo(0.6, 1);
});

test('in reverse the trailer folds as far as the cone, and no farther', () => {
  const sim = holding(simulate(rig), 'ArrowDown', 'ArrowLeft');
  const [, widest] = rangeOf(sim, 4, () => Math.abs(sim.read('hitch.ry')));
  expect(widest).toSatisfy((angle) => Math.abs(angle - 50) < 1);
});

test('Space leaves the trailer behind', () => {
  const sim = advance(holding(simulate(rig), 'Space'), 0.5);
  advance(holding(sim, 'ArrowUp'), 3);
  expect(sim.read('truck/chassis.position')[0]).toBeGreaterThan(8);
  expect(sim.read('trailer/bed.position')[0]).toBeLessThan(-5);
});
