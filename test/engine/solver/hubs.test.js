// Bodies with many rows, which are factored by bodies.
import { expect, test } from 'vitest';
import { ActiveSet } from '../../../engine/solver/exact/active-set.ts';
import { BodyMethod } from '../../../engine/solver/exact/factoring/body-method.ts';
import { MethodChoice } from '../../../engine/solver/exact/factoring/method-choice.ts';
import { length, subtract } from '../../../engine/math/vector.ts';
import { Rows } from '../../../engine/solver/rows.ts';
import { G, Lab, weightless } from '../kit.js';

/** Weights on hinges, all round a hub. */
function spokes(world, hub, count, options) {
  return Array.from({ length: count }, (_, i) => {
    const [x, z] = [Math.cos((2 * Math.PI * i) / count), Math.sin((2 * Math.PI * i) / count)];
    const weight = world.lump([x, -0.5, z], 1 + (i % 3), 0.01, options);
    return world.join('hinge', hub, weight, { anchor: [x, 0, z], axis: [-z, 0, x] });
  });
}

test('a hub with 300 joints is factored, but a slab with 300 contacts is left to the sweeps', () => {
  const world = new Lab();
  const slab = world.box([4, 0.2, 4], { mass: 100 });
  const bodies = world.parts.store.data;
  const rows = new Rows();
  for (let block = 0; block < 300; block++) rows.add(bodies, 0, slab.at, 3);
  const choice = new MethodChoice(rows, new ActiveSet());
  expect(choice.fit(bodies, 0, 300, 40_000, 0)).toBe(true);
  expect(choice.method).toBeInstanceOf(BodyMethod);
  expect(choice.fit(bodies, 0, 300, 40_000, 300)).toBe(false);
});

test('each of 201 hinges on a light hub carries its own weight, and the hub carries all', () => {
  const world = new Lab();
  const hub = world.lump([0, 0, 0], 0.1, 0.05);
  const mount = world.join('hinge', undefined, hub, { axis: [0, 1, 0] });
  const hinges = spokes(world, hub, 201);
  world.run(0.5);
  expect(world.widestGap).toBeLessThan(1e-5);
  expect(mount.force / (402.1 * G)).toBeCloseTo(1, 3);
  hinges.forEach((hinge, i) => expect(hinge.force / ((1 + (i % 3)) * G)).toBeCloseTo(1, 3));
});

test('a tumbling hub with 30 swinging weights keeps its energy and its momenta', () => {
  const world = weightless();
  spokes(world, world.box([1, 0.2, 0.5], { mass: 20, collide: false, spin: [3, 9, 1] }), 30, { velocity: [0.3, 0, 0] });
  world.step();
  const { energy, momentum, angularMomentum } = world;
  world.run(5);
  expect(world.energy / energy).toBeCloseTo(1, 2);
  expect(length(subtract(world.momentum, momentum))).toBeLessThan(1e-9);
  expect(length(subtract(world.angularMomentum, angularMomentum))).toBeLessThan(1e-6 * length(angularMomentum));
});
