import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRotationVector, rotate } from '../../../engine/math/quaternion.ts';
import { add, distance } from '../../../engine/math/vector.ts';
import { carryBodies } from '../../../nodes/building/carry.ts';
import { stretchBody } from '../../../nodes/building/stretch.ts';
import { setParams } from '../../../nodes/document/edits.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { paramsOf, rigOf, run } from './rigs.js';

test.each(readdirSync('examples/joints'))('carrying all of %s, and its gravity, gives the same motion', (file) => {
  const { rig: opened } = parseRig(readFileSync(`examples/joints/${file}`));
  const idsOf = (type) => opened.nodes.filter((node) => node.type === type).map(({ id }) => id);
  const [turn, shift] = [
    [0.4, -1.1, 0.7],
    [3, 1, -2],
  ];
  const turned = (vector) => rotate(fromRotationVector(turn), vector);
  const rig = setParams(opened, idsOf('world'), { ground: false, planar: false, gravity: [0, -9.81, 0] });
  const carried = setParams(carryBodies(rig, idsOf('body'), { turn, shift }), idsOf('world'), {
    gravity: turned([0, -9.81, 0]),
  });

  const [before, after] = [rig, carried].map((each) => run(new Simulation(each), 0.3));
  expect(after.problems).toEqual(before.problems);
  before.bodies().forEach(({ position }, i) => {
    expect(distance(add(turned(position), shift), after.bodies()[i].position)).toBeLessThan(1e-3);
  });
});

const LINKED = rigOf(
  {
    post: ['body', { motion: 'static' }],
    upper: ['body', { position: [1, 0, 0] }],
    lower: ['body', { Position: [2, 0, 0] }],
    shoulder: ['hinge', { anchor: [0.5, 0, 0] }],
    elbow: ['hinge', { anchor: [1.5, 0, 0] }],
    tie: ['rope', { anchorA: [0, 0.5, 0], anchorB: [1, 0.5, 0] }],
  },
  [
    'post.body>shoulder.a',
    'upper.body>shoulder.b',
    'upper.body>elbow.a',
    'lower.body>elbow.b',
    'post.body>tie.a',
    'upper.body>tie.b',
  ],
);

test('a joint comes along only when all of its moving bodies do, and a rope stays tied to each body', () => {
  const moved = carryBodies(LINKED, ['upper'], { shift: [0, 1, 0] });
  expect(paramsOf(moved, 'shoulder')).toEqual({ anchor: [0.5, 1, 0] });
  expect(paramsOf(moved, 'elbow')).toBe(paramsOf(LINKED, 'elbow'));
  expect(paramsOf(moved, 'tie')).toEqual({ anchorA: [0, 0.5, 0], anchorB: [1, 1.5, 0] });
});

test('a parameter that was spelt another way is replaced, and not doubled', () => {
  expect(paramsOf(carryBodies(LINKED, ['lower'], { shift: [1, 0, 0] }), 'lower')).toEqual({ position: [3, 0, 0] });
});

test('going nowhere changes nothing', () => {
  expect(carryBodies(LINKED, ['lower'], { shift: [0, 0, 0], turn: [0, 0, 0] })).toBe(LINKED);
});

test('stretching keeps the opposite face in place, on a turned body too', () => {
  const rig = rigOf({ pill: ['body', { shape: 'capsule', radius: 0.5, length: 1, rotation: [0, 0, -90] }] });
  const { length, position } = paramsOf(stretchBody(rig, 'pill', [1, 2, 1], [0, -1, 0]), 'pill');
  expect([length, position]).toEqual([3, [1, 0, 0]]);
});

test('a part moves within its body, unless the body moves too', () => {
  const rig = rigOf({ cart: ['body', { rotation: [0, 0, 90] }], fin: ['part', { position: [1, 0, 0] }] }, [
    'fin.part>cart.parts',
  ]);
  expect(paramsOf(carryBodies(rig, ['fin'], { shift: [0, 2, 0] }), 'fin')).toEqual({ position: [3, 0, 0] });
  expect(paramsOf(carryBodies(rig, ['fin', 'cart'], { shift: [0, 2, 0] }), 'fin')).toEqual({ position: [1, 0, 0] });
});
