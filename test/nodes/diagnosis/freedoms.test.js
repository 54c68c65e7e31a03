import { expect, test } from 'vitest';
import { Mobility } from '../../../engine/mobility/mobility.ts';
import { mechanismsOf } from '../../../engine/mobility/tree.ts';
import { fromRotationVector } from '../../../engine/math/quaternion.ts';
import { countFreedoms, filmFreedom } from '../../../nodes/diagnosis/freedoms.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, bead, rigOf } from '../rigs.js';
import { bennett, fourBar, linkage, SARRUS, SLIDER_CRANK, stewart } from './linkages.js';

const countOf = (rig) => countFreedoms(new Simulation(rig))[0];
const figures = ({ freedoms, redundant, freedomsNearby }) => [freedoms, redundant, freedomsNearby];

const TEXTBOOK = [
  ['four-bar', fourBar(), 1, 3],
  ['four-bar with a crooked hinge', fourBar(undefined, undefined, [0.1, 0.2, 1]), 0, 2],
  ['slider-crank', SLIDER_CRANK, 1, 3],
  ['Sarrus linkage', SARRUS, 1, 1],
  ['Bennett linkage', bennett(), 1, 3],
  ['Bennett linkage with a wrong link', bennett(1.1), 0, 2],
  ['Stewart platform', stewart('universal'), 6, 0],
  ['Stewart platform whose legs can spin', stewart('ball'), 12, 0],
  ['Stewart platform of rods', stewart('rod'), 0, 0],
];

test.each(TEXTBOOK)('a %s counts as in a textbook, at any size, place and angle', (_, joints, freedoms, redundant) => {
  for (let n = 0; n < 14; n++) {
    const size = n === 0 ? 1 : 10 ** ((n % 7) - 3);
    const turn = fromRotationVector([n * 0.7, n * n * 0.3, -n * 1.1]);
    const count = countOf(linkage(joints, { size, turn, shift: [n * 9, -n, n * 3] }));
    expect(figures(count), `variant ${n}`).toEqual([freedoms, redundant, freedoms]);
    expect(count.motions).toHaveLength(freedoms);
    expect(count.redundancies.reduce((sum, { repeated }) => sum + repeated, 0)).toBe(redundant);
  }
});

test.each(TEXTBOOK.filter((row) => row[2] > 0))('each freedom of a %s moves it with its joints closed', (_, joints) => {
  const sim = new Simulation(linkage(joints));
  const before = sim.bodies();
  const mobility = new Mobility(sim.world, mechanismsOf(sim.world)[0]);
  mobility.drivers.forEach((driver, i) => {
    const reached = [];
    for (const sense of [1, -1]) {
      mobility.travel(i, sense, 6, () => {
        for (const joint of sim.world.joints) expect(joint.gap).toBeLessThan(1e-5);
        for (const other of mobility.drivers.filter((each) => each !== driver))
          expect(other.joint.position(other.freedom)).toBeCloseTo(0, 1);
        reached.push(driver.joint.position(driver.freedom));
      });
    }
    expect(Math.max(...reached) - Math.min(...reached)).toBeGreaterThan(0.1);
  });
  expect(sim.bodies()).toEqual(before);
});

test('a Bennett linkage typed to four decimals, and in mid-swing, still has its freedom', () => {
  expect(figures(countOf(linkage(bennett(), { digits: 4 })))).toEqual([1, 3, 1]);
  expect(figures(countFreedoms(advance(new Simulation(linkage(bennett())), 0.3))[0])).toEqual([1, 3, 1]);
});

test('in a planar world a body has 3 freedoms, and a four-bar no redundancy', () => {
  expect(figures(countOf(linkage(fourBar(), { planar: true })))).toEqual([1, 0, 1]);
  expect(figures(countOf(linkage(SLIDER_CRANK, { planar: true })))).toEqual([1, 0, 1]);
  expect(countOf(rigOf({ world: { type: 'world', planar: true }, stone: bead([0, 0, 0]) })).freedoms).toBe(3);
});

test('a singular pose has more freedoms than those near it', () => {
  expect(figures(countOf(linkage(fourBar([1, 0, 0], [3, 0, 0]))))).toEqual([2, 4, 1]);
  const taut = [
    ['hinge', null, 'left', [0, 0, 0], [0, 0, 1]],
    ['hinge', 'left', 'right', [1, 0, 0], [0, 0, 1]],
    ['hinge', 'right', null, [2, 0, 0], [0, 0, 1]],
  ];
  expect(figures(countOf(linkage(taut, { planar: true })))).toEqual([1, 1, 0]);
});

test.each([
  [[-2, -3], 1, 0],
  [[-1, -1, -1], 0, 0],
  [[-2, -0.5, 1], 1, 1],
])('three wheels geared by %j have %i freedoms and %i redundant', (ratios, freedoms, redundant) => {
  const [nodes, wires] = [{}, []];
  for (const i of [0, 1, 2]) {
    Object.assign(nodes, { [`wheel-${i}`]: bead([i, 0, 0]), [`axle-${i}`]: { type: 'hinge' } });
    wires.push(`wheel-${i}.body > axle-${i}.b`);
  }
  ratios.forEach((ratio, i) => {
    nodes[`mesh-${i}`] = { type: 'gear', ratio };
    wires.push(`axle-${i}.joint > mesh-${i}.a`, `axle-${(i + 1) % 3}.joint > mesh-${i}.b`);
  });
  expect(figures(countOf(rigOf(nodes, ...wires)))).toEqual([freedoms, redundant, freedoms]);
});

test('the second hinge of a door repeats the first, and the film of its swing keeps to its stops', () => {
  const rig = rigOf(
    {
      door: bead([0.5, 1, 0]),
      lower: { type: 'hinge', anchor: [0, 0.2, 0], axis: [0, 1, 0] },
      upper: { type: 'hinge', anchor: [0, 1.8, 0], axis: [0, 1, 0] },
      stop: { type: 'limit', min: 0, max: 45 },
    },
    ...['door.body > lower.b', 'door.body > upper.b', 'stop.limit > upper.limit'],
  );
  expect(countOf(rig).redundancies).toEqual([{ joint: 'upper', rows: 5, repeated: 5, loop: ['lower'] }]);
  const { frames, start } = filmFreedom(new Simulation(rig), 'door', 0);
  const angle = (Math.acos(frames.at(-1).poses[0] / 0.5) * 180) / Math.PI;
  expect([start, angle > 40 && angle <= 45]).toEqual([0, true]);
});

test('a rope counts while it is taut', () => {
  const hanging = (length) =>
    rigOf({ bob: bead([0, -1, 0]), rope: { type: 'rope', anchorA: [0, 0, 0], length } }, 'bob.body > rope.b');
  expect([1, 2].map((length) => countOf(hanging(length)).freedoms)).toEqual([5, 6]);
});

test('a net of 400 knots is counted', () => {
  const knot = (x, y) => [x + 0.3 * Math.sin(7 * x + y * y), y + 0.3 * Math.cos(x * x + 5 * y), Math.sin(x * y)];
  const [nodes, wires] = [{}, []];
  for (let i = 0; i < 400; i++) {
    const [x, y] = [i % 20, Math.floor(i / 20)];
    nodes[`k${i}`] = bead(knot(x, y));
    for (const other of [x > 0 && i - 1, y > 0 && i - 20].filter((each) => each !== false)) {
      nodes[`r${i}-${other}`] = { type: 'rod' };
      wires.push(`k${other}.body > r${i}-${other}.a`, `k${i}.body > r${i}-${other}.b`);
    }
  }
  expect(figures(countOf(rigOf(nodes, ...wires))).slice(0, 2)).toEqual([6 * 400 - 760, 0]);
});

test('a chain of 500 links is counted, and one of its freedoms is filmed', () => {
  const joints = Array.from({ length: 500 }, (_, i) => ['ball', i ? `l${i - 1}` : null, `l${i}`, [i, 0, 0], [1, 0, 0]]);
  const sim = new Simulation(linkage(joints));
  const [count] = countFreedoms(sim);
  expect(figures(count)).toEqual([1500, 0, 1500]);
  expect(count.motions[1]).toEqual({ node: 'j0', of: 'joint', freedom: 'ry' });
  expect(filmFreedom(sim, 'l0', 1).frames.length).toBeGreaterThan(10);
});
