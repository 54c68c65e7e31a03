import { expect, test } from 'vitest';
import { addPart } from '../../../nodes/building/add-part.ts';
import { carryBodies } from '../../../nodes/building/carry.ts';
import { simulate } from '../../../nodes/index.ts';
import { describeScene } from '../../../nodes/scene/describe-scene.ts';
import { advance, closeTo, rigOf } from '../rigs.js';

const compound = (part, others = {}, ...wires) =>
  rigOf(
    {
      frame: { type: 'body', size: [0.1, 0.1, 0.1], density: 1000 },
      bar: { type: 'part', size: [0.1, 0.1, 0.1], ...part },
      ...others,
    },
    'bar.part > frame.parts',
    ...wires,
  );
const copiesIn = (rig, body = 0) => describeScene(rig).bodies[body].parts.slice(1);
const placesIn = (rig, body) => copiesIn(rig, body).flatMap(({ position }) => position);

test('a part repeats in a row, and every copy has its weight and its colour', () => {
  const rig = compound({ position: [1, 0, 0], count: 3, spacing: [0, 2, 0], color: '#102030' });
  expect(placesIn(rig)).toEqual([1, 0, 0, 1, 2, 0, 1, 4, 0]);
  expect(copiesIn(rig).map(({ color }) => color)).toEqual(Array(3).fill('#102030'));
  expect(simulate(rig).read('frame.mass')).toBeCloseTo(4);
});

test('a part repeats in a ring about a centre', () => {
  const rig = compound({
    position: [2, 0, 0],
    count: 3,
    spacing: [0, 0, 0],
    angle: 90,
    axis: [0, 0, 1],
    center: [1, 0, 0],
  });
  expect(placesIn(rig)).toSatisfy(closeTo([2, 0, 0, 1, 1, 0, 0, 0, 0], 1e-9));
});

test('the last copy holds up what falls on it', () => {
  const rig = compound(
    { size: [1, 1, 1], count: 4, spacing: [2, 0, 0] },
    { load: { type: 'body', position: [6, 1.2, 0] } },
  );
  rig.nodes[0].params.motion = 'static';
  expect(advance(simulate(rig), 1).read('load.position')[1]).toBeCloseTo(1, 1);
});

const SPIRAL = {
  position: [1, 0, 0],
  count: 4,
  spacing: [0.1, 0.2, 0.3],
  angle: 40,
  axis: [1, 2, 3],
  center: [0.5, 0, 1],
};

test('a mirror reflects every copy', () => {
  const rig = compound(SPIRAL, { mirror: { type: 'mirror' } }, 'frame.body > mirror.bodies');
  const flipped = placesIn(rig).map((value, i) => (i % 3 ? value : -value));
  expect(placesIn(rig, 1)).toSatisfy(closeTo(flipped, 1e-6));
});

test('scaling a body scales the spacing of its copies', () => {
  const rig = compound(SPIRAL);
  const doubled = placesIn(rig).map((value) => 2 * value);
  expect(placesIn(carryBodies(rig, ['frame'], { factor: 2 }))).toSatisfy(closeTo(doubled, 1e-6));
});

test('a part that is added to a body stands on top of it', () => {
  const { rig } = addPart(rigOf({ tower: { type: 'body', size: [2, 6, 2], position: [5, 3, 0] } }), 'tower');
  expect(copiesIn(rig)).toMatchObject([{ shape: { size: [1, 1, 1] }, position: [0, 3.5, 0] }]);
});
