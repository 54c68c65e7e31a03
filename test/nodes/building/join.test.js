import { expect, test } from 'vitest';
import { distance } from '../../../engine/math/vector.ts';
import { addDrive, joinSpots } from '../../../nodes/building/join.ts';
import { findNodeType, NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import { setLabel } from '../../../nodes/document/edits.ts';
import { idForType } from '../../../nodes/document/ids.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { paramsOf, rigOf, run } from './rigs.js';

const spot = (body, point) => ({ body, point, axis: [0, 0, 1] });
const disc = (radius, x) => [
  'body',
  { shape: 'cylinder', radius, length: 0.1, rotation: [90, 0, 0], position: [x, 0, 0], collide: false },
];
const PAIR = rigOf({ left: ['body', { position: [0, 2, 0] }], right: ['body', { position: [2, 2, 0] }] });

test.each(NODE_TYPES.filter(({ joint }) => joint && joint.kind !== 'coupling'))('a $type works as it comes', (type) => {
  for (const second of [spot('right', [1.5, 2, 0]), spot(undefined, [1, 4, 0])]) {
    const simulation = run(new Simulation(joinSpots(PAIR, type, spot('left', [0.5, 2, 0]), second).rig), 0.1);
    expect(simulation.problems).toEqual([]);
    expect(simulation.read(`${idForType(type.type)}.gap`)).toBeLessThan(1e-3);
  }
});

test('the body that can move becomes b, whichever is clicked first', () => {
  const rig = rigOf({ post: ['body', { motion: 'static' }], door: ['body', { position: [1, 0, 0] }] });
  const joined = joinSpots(rig, findNodeType('hinge'), spot('post', [0.5, 0, 0]), spot('door', [1.2, 0, 0])).rig;
  expect(joined.wires).toContainEqual({ from: 'door.body', to: 'hinge.b' });
  expect(paramsOf(joined, 'hinge').anchor).toEqual([0.5, 0, 0]);
});

test.each([[[0, 0, 1]], [undefined]])('a slot or a slide runs along its holder, in the plane %j', (plane) => {
  const rig = rigOf({
    arm: ['body', { size: [2, 0.1, 0.1], rotation: [0, 0, 30] }],
    block: ['body', { size: [0.3, 0.2, 0.2] }],
    post: ['body', { size: [3, 0.1, 0.1], rotation: [0, 0, 90] }],
  });
  const joined = (type, held, holder) =>
    paramsOf(
      joinSpots(rig, findNodeType(type), spot(held, [0, 0, 0]), spot(holder, [1, 1, 0]), plane).rig,
      idForType(type),
    );
  expect(joined('pinSlot', 'arm', 'post')).toMatchObject({ axis: [0, 1, 0], normal: [0, 0, 1] });
  expect(joined('pinSlot', 'arm')).toMatchObject({ axis: [1, 0, 0], normal: [0, 0, 1] });
  expect(joined('slider', 'block', 'post').axis).toEqual([0, 1, 0]);
});

test.each([
  ['straight above a face', {}, [0.1, 4, 0.5], [0, 1, 0]],
  ['straight beside a face', {}, [-2, 2.1, 0.5], [1, 0, 0]],
  ['aslant', {}, [2, 4, 0.5], [0, 0, 1]],
  ['below', {}, [0, 0, 0.5], [0, 0, 1]],
  ['on the first', {}, [0, 2, 0.5], [0, 0, 1]],
  ['straight above an edge', { isOnEdge: true }, [0, 4, 0.5], [0, 0, 1]],
])('a slider whose second click is in empty space, %s', (_, edge, point, axis) => {
  const first = { ...spot('left', [0, 2, 0.5]), ...edge };
  const { rig } = joinSpots(PAIR, findNodeType('slider'), first, spot(undefined, point));
  expect(paramsOf(rig, 'slider').axis ?? [0, 0, 1]).toEqual(axis);
});

test('gears and racks roll without slipping', () => {
  const bodies = {
    big: disc(0.6, 0),
    small: disc(0.3, 0.9),
    bar: ['body', { position: [0, -0.7, 0], size: [3, 0.2, 0.1], collide: false }],
  };
  const joints = { h1: ['hinge'], h2: ['hinge', { axis: [0, 0, -1] }], rail: ['slider', { axis: [1, 0, 0] }] };
  let rig = rigOf({ ...bodies, ...joints }, ['big.body>h1.b', 'small.body>h2.b', 'bar.body>rail.b']);
  rig = joinSpots(rig, findNodeType('gear'), spot('big'), spot('small')).rig;
  rig = joinSpots(rig, findNodeType('rack'), spot('bar'), spot('big')).rig;
  const simulation = run(new Simulation(addDrive(rig, 'h1', findNodeType('motor')).rig), 1);
  const rim = (simulation.read('big.spin')[2] * Math.PI * 0.6) / 180;
  expect(rim).toBeGreaterThan(0.5);
  expect(simulation.read('small.spin')[2]).toBeCloseTo(-2 * simulation.read('big.spin')[2], 3);
  expect(distance(simulation.read('bar.velocity'), [rim, 0, 0])).toBeLessThan(1e-4);
});

test('a gear between bodies that have no hinges is refused, with the mend', () => {
  expect(joinSpots(PAIR, findNodeType('gear'), spot('left'), spot('right')).refusal).toMatch(
    /hinge. Add those joints first/,
  );
});

test('a drive is named after its joint, by the name on the joint’s card', () => {
  const rig = rigOf({ arm: ['body'], 'hinge-2': ['hinge'] }, ['arm.body>hinge-2.b']);
  const add = (to, type) => addDrive(to, 'hinge-2', findNodeType(type));
  expect(add(rig, 'motor').id).toBe('hinge-2-motor');
  expect(add(add(rig, 'limit').rig, 'limit').id).toBe('hinge-2-limit-2');
  expect(add(setLabel(rig, 'hinge-2', 'Elbow (left)'), 'breakage').id).toBe('elbow-left-breakage');
});
