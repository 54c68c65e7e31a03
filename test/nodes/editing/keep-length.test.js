import { expect, test } from 'vitest';
import { setParam } from '../../../editor/fields/set-param.ts';
import { nodeById } from '../../../nodes/document/lookup.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, closeTo, rigOf } from '../rigs.js';

/** A 10 kg crate on the ground, roped to a beam 1 m above it that rises by 2 m. */
const hoist = (rope = {}, nodes = {}, load = 'crate.body') =>
  rigOf(
    {
      world: { type: 'world', ground: true },
      beam: { type: 'body', size: [0.2, 0.2, 0.2], position: [0, 1.5, 0], mass: 100 },
      rail: { type: 'slider', axis: [0, 1, 0] },
      lift: { type: 'motor', mode: 'servo', target: 2, speed: 2, maxForce: 1e5 },
      crate: { type: 'body', position: [0, 0.5, 0], mass: 10 },
      sling: { type: 'rope', ...rope },
      ...nodes,
    },
    ...['beam.body > rail.b', 'lift.motor > rail.motor', 'beam.body > sling.a', `${load} > sling.b`],
  );
const attached = (rig, value) => setParam(rig, ['sling'], 'attached', () => value);
const lengthIn = (rig) => nodeById(rig, 'sling').params.length;

test('a rope that is loosened and attached later hauls its load up, without throwing it', () => {
  const sim = advance(new Simulation(attached(hoist(), false)), 2);
  sim.trigger('sling.attach');
  const heights = Array.from({ length: 300 }, () => advance(sim, 1 / 60).read('crate.position')[1]);
  expect(heights.at(-1)).toSatisfy(closeTo(2.49, 0.002));
  expect(Math.max(...heights)).toBeLessThan(2.6);
  expect(sim.read('sling.force')).toSatisfy(closeTo(98.1, 0.1));
});

test('its length is written only while it is loose, and one that was typed stays', () => {
  const loose = attached(hoist(), false);
  expect([lengthIn(loose), lengthIn(attached(loose, true))]).toEqual([1.01, undefined]);
  const typed = attached(hoist({ length: 3 }), false);
  expect([lengthIn(typed), lengthIn(attached(typed, true))]).toEqual([3, 3]);
});

test('a rope that learns its end in the run is measured then', () => {
  expect(lengthIn(attached(hoist({}, { zone: { type: 'zone' } }, 'zone.nearest'), false))).toBeUndefined();
});
