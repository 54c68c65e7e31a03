import fc from 'fast-check';
import { expect, test } from 'vitest';
import { massProperties } from '../../../engine/shapes/mass.ts';
import { fitHull } from '../../../nodes/building/fit-hull.ts';
import {
  addModelBody,
  collideByHull,
  collidesByHull,
  modelSize,
  resizeModel,
  wearModel,
} from '../../../nodes/building/wear-model.ts';
import { setParams } from '../../../nodes/document/edits.ts';
import { simulate } from '../../../nodes/index.ts';
import { advance, rigOf } from '../rigs.js';

const cornersOf = (...ranges) => ranges[0].flatMap((x) => ranges[1].flatMap((y) => ranges[2].map((z) => [x, y, z])));
const volumeOf = (points) => massProperties([{ shape: { type: 'hull', points } }]).volume;
const paramsOf = (rig, id) => rig.nodes.find((node) => node.id === id).params;

test('a box keeps its eight corners, a ball most of its volume, and a sheet gets some', () => {
  expect(fitHull(cornersOf([-1, 0, 2], [0, 0.2, 0.5], [3, 3.5, 4])).sort()).toEqual(
    cornersOf([-1, 2], [0, 0.5], [3, 4]).sort(),
  );
  const ball = Array.from({ length: 5000 }, (_, i) => {
    const y = 1 - (2 * i + 1) / 5000;
    return [Math.sqrt(1 - y * y) * Math.cos(2.39996 * i), y, Math.sqrt(1 - y * y) * Math.sin(2.39996 * i)];
  });
  expect(fitHull(ball)).toHaveLength(48);
  expect(volumeOf(fitHull(ball)) / ((4 / 3) * Math.PI)).toBeGreaterThan(0.84);
  expect(volumeOf(fitHull(cornersOf([0, 1], [0], [0, 1])))).toBeGreaterThan(0.01);
  expect([
    fitHull([]),
    fitHull([
      [1, 2, 3],
      [NaN, 0, 0],
    ]),
  ]).toEqual([[], []]);
});

test('any vertices give a hull that a body accepts', () => {
  const part = fc.integer({ min: -1000, max: 1000 });
  const squash = fc.constantFrom(0, 1e-7, 1e-3, 1);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(part, part, part), { minLength: 2, maxLength: 40 }),
      squash,
      squash,
      (cloud, flat, thin) => {
        const points = fitHull(cloud.map(([x, y, z]) => [(x + y * flat) / 700, (x + z * thin) / 900, x / 300]));
        fc.pre(points.length > 0);
        expect(simulate(rigOf({ a: { type: 'body', shape: 'hull', points } })).problems).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('a model is centred on its wearer, and its hull follows its size but not its turn', () => {
  const outline = cornersOf([10, 14], [0, 2], [-1, 1]);
  let rig = wearModel(rigOf({ crate: { type: 'body', size: [2, 1, 1] } }), 'crate', 'log', outline);
  expect(paramsOf(rig, 'crate')).toEqual({
    size: [2, 1, 1],
    model: 'log',
    modelScale: [0.5, 0.5, 0.5],
    modelPosition: [-6, -0.5, 0],
  });
  rig = resizeModel(collideByHull(rig, 'crate', outline), 'crate', outline, 4);
  expect(paramsOf(rig, 'crate').points.toSorted()).toEqual(cornersOf([-2, 2], [-1, 1], [-1, 1]).sort());
  expect(collidesByHull(setParams(rig, ['crate'], { modelRotation: [0, 90, 0] }), 'crate', outline)).toBe(false);
});

test('a new body comes to rest on the underside of its model, at a likely size', () => {
  const outline = cornersOf([-100, 100], [-20, 80], [-50, 50]);
  const { rig, id, rescaled } = addModelBody(rigOf({ world: { type: 'world', ground: true } }), 'bench', outline);
  expect([rescaled, modelSize(rig, id, outline)]).toEqual([true, 1]);
  expect(advance(simulate(rig), 2).read(`${id}.position`)[1]).toBeCloseTo(0.1, 2);
});

test.each([
  { type: 'spawn' },
  { type: 'body', muted: true },
  { type: 'body', mass: -1 },
  { type: 'body', shape: 'hull' },
])('%o can be dressed and fitted too', (node) => {
  const outline = cornersOf([0, 4], [0, 2], [-1, 1]);
  const rig = collideByHull(wearModel(rigOf({ a: node }), 'a', 'log', outline), 'a', outline);
  expect(paramsOf(rig, 'a').points).toHaveLength(8);
  expect(collidesByHull(rig, 'a', outline)).toBe(true);
});
