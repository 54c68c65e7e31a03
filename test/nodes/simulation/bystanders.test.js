import { expect, test } from 'vitest';
import { setParams } from '../../../nodes/document/edits.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, rigOf } from '../rigs.js';

const cube = (position, params) => ({ type: 'body', size: [0.4, 0.4, 0.4], position, ...params });

/** A deck that rises by 2 m in 2 s. */
const hoist = (nodes, ...wires) =>
  rigOf(
    {
      world: { type: 'world', ground: true },
      deck: { type: 'body', size: [2, 0.2, 2], position: [0, 0.2, 0] },
      rail: { type: 'slider', axis: [0, 1, 0] },
      motor: { type: 'motor', speed: 1, maxForce: 1000 },
      ...nodes,
    },
    ...['deck.body > rail.b', 'motor.motor > rail.motor', ...wires],
  );

/** The bodies that are at their start after the edits, which are made at 2 s with no step between them. */
function sentBack(rig, ...ids) {
  const sim = new Simulation(rig);
  const start = sim.bodies();
  advance(sim, 2);
  for (const id of ids) sim.update((rig = setParams(rig, [id], { centerOfMass: [0, 0, 0] })));
  const isHome = ({ position }, i) => position.every((value, axis) => Math.abs(value - start[i].position[axis]) < 1e-9);
  return sim
    .bodies()
    .filter(isHome)
    .map(({ id }) => id)
    .sort();
}

const LOADED = hoist({ crate: cube([0, 0.6, 0]), parcel: cube([0, 1.1, 0]), stray: cube([5, 3, 0]) });

test.each(['deck', 'crate', 'parcel'])('a hoist and its stack of loads go back together when %s is edited', (id) => {
  expect(sentBack(LOADED, id)).toEqual(['crate', 'deck', 'parcel']);
});

test('they do so in a world that another edit has just built', () => {
  expect(sentBack(LOADED, 'stray', 'deck')).toEqual(['crate', 'deck', 'parcel', 'stray']);
});

test('a body that has slid to where the deck returns goes back too, unless the two cannot touch', () => {
  const slid = (params) => hoist({ puck: cube([-4, 0.2, 0], { velocity: [2, 0, 0], friction: 0, ...params }) });
  expect(sentBack(slid(), 'deck')).toEqual(['deck', 'puck']);
  expect(sentBack(setParams(slid(), ['deck'], { collide: false }), 'deck')).toEqual(['deck']);
});

test('a load that has slid off the deck takes it back, to have something to start on', () => {
  const rig = hoist({ puck: cube([0, 0.5, 0], { velocity: [4, 0, 0], friction: 0 }) });
  expect(sentBack(rig, 'puck')).toEqual(['deck', 'puck']);
});

test('a load that the deck has caught on a rope in the run goes back with it', () => {
  const nodes = {
    catch: cube([3, 0.2, 0]),
    zone: { type: 'zone', size: [1, 1, 1], position: [3, 0.2, 0] },
    sling: { type: 'rope', attached: false, anchorA: [0, 0.2, 0], anchorB: [3, 0.2, 0] },
  };
  const rig = hoist(nodes, 'deck.body > sling.a', 'zone.nearest > sling.b', 'zone.occupied > sling.attach');
  expect([sentBack(rig), sentBack(rig, 'deck')]).toEqual([[], ['catch', 'deck']]);
});
