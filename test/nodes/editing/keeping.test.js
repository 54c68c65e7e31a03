// Edits that change one thing, and keep the rest of the mechanism as it was.
import { expect, test } from 'vitest';
import { setParam } from '../../../editor/fields/set-param.ts';
import { extractRig, insertRig } from '../../../nodes/document/fragments.ts';
import { withOutsideWires } from '../../../nodes/editing/outside-wires.ts';
import { swapEnds } from '../../../nodes/editing/swap-ends.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { paramsOf, rigOf, run } from '../building/rigs.js';
import { closeTo } from '../rigs.js';

test.each([
  ['hinge', { anchor: [0, 3, 0] }, { min: -20, max: 70 }],
  ['hinge', { anchor: [0, 3, 0], normalB: [0.2, 1, 0] }, { min: -20, max: 70 }],
  ['slider', { axis: [1, -1, 0] }, { min: -0.1, max: 0.6 }],
  ['rod', { anchorA: [0, 4, 0] }, undefined],
])('a %s with %j moves and reads the same with its ends swapped', (type, params, limit) => {
  const rig = rigOf(
    { arm: ['body', { position: [1, 3, 0] }], joint: [type, params], ...(limit && { stop: ['limit', limit] }) },
    ['arm.body>joint.b', ...(limit ? ['stop.limit>joint.limit'] : [])],
  );
  const swapped = swapEnds(rig, 'joint');
  expect(swapped.wires.filter(({ from }) => from === 'arm.body')).toEqual([{ from: 'arm.body', to: 'joint.a' }]);
  const [before, after] = [rig, swapped].map((each) => run(new Simulation(each), 1));
  for (const reading of ['arm.position', 'joint.position']) {
    expect(after.read(reading)).toSatisfy(closeTo(before.read(reading), 2e-3));
  }
});

test('a duplicate is fed as its original is, and a duplicate part stays on its body', () => {
  const nodes = { cart: ['body'], lamp: ['part'], tyre: ['body'], axle: ['hinge'], engine: ['motor'] };
  const rig = rigOf(nodes, ['lamp.part>cart.parts', 'cart.body>axle.a', 'tyre.body>axle.b', 'engine.motor>axle.motor']);
  const newWires = (...ids) => {
    const inserted = insertRig(rig, extractRig(rig, ids));
    const { wires } = withOutsideWires(inserted.rig, inserted.ids);
    return wires.slice(rig.wires.length).map(({ from, to }) => `${from}>${to}`);
  };
  expect(newWires('tyre', 'axle')).toEqual(['tyre-2.body>axle-2.b', 'cart.body>axle-2.a', 'engine.motor>axle-2.motor']);
  expect(newWires('lamp')).toEqual(['lamp-2.part>cart.parts']);
  expect(newWires('engine')).toEqual([]);
});

test.each(['body', 'part'])('a %s keeps its bulk from shape to shape', (type) => {
  const reshaped = (params, ...shapes) =>
    paramsOf(
      shapes.reduce((rig, shape) => setParam(rig, ['it'], 'shape', () => shape), rigOf({ it: [type, params] })),
      'it',
    );
  const post = { size: [0.2, 3, 0.2] };
  expect(reshaped(post, 'cylinder')).toEqual({ shape: 'cylinder', radius: 0.1, length: 3 });
  expect(reshaped(post, 'capsule')).toEqual({ shape: 'capsule', radius: 0.1, length: 2.8 });
  expect(reshaped(post, 'cylinder', 'capsule', 'hull', 'box').size).toEqual(post.size);
});

test('a loose body on the ground stays on it as it is resized', () => {
  const heightOf = (params, name, value, { ground = true, wires = [] } = {}) => {
    const rig = rigOf({ it: ['body', params], pin: ['hinge'], world: ['world', { ground }] }, wires);
    return paramsOf(
      setParam(rig, ['it'], name, () => value),
      'it',
    ).position[1];
  };
  const standing = { position: [1, 0.5, 0] };
  expect(heightOf(standing, 'size', [2, 3, 0.1])).toBe(1.5);
  expect(heightOf({ ...standing, shape: 'sphere', radius: 0.5 }, 'radius', 0.2)).toBe(0.2);
  expect(heightOf({ position: [0, 2, 0] }, 'size', [2, 3, 0.1])).toBe(2);
  expect(heightOf(standing, 'size', [2, 3, 0.1], { ground: false })).toBe(0.5);
  expect(heightOf(standing, 'size', [2, 3, 0.1], { wires: ['it.body>pin.b'] })).toBe(0.5);
});

test('a body that is given a place or a turn takes along the end of its rope, and not the other end', () => {
  const rig = rigOf(
    {
      gate: ['body', { position: [0, 2, 0] }],
      crate: ['body', { position: [0, 0.5, 1] }],
      sling: ['rope', { anchorA: [0, 1.5, 0], anchorB: [0, 1, 1] }],
    },
    ['gate.body>sling.a', 'crate.body>sling.b'],
  );
  const typed = (name, value) =>
    paramsOf(
      setParam(rig, ['crate'], name, () => value),
      'sling',
    );
  expect(typed('position', [2, 0.5, 0.35])).toEqual({ anchorA: [0, 1.5, 0], anchorB: [2, 1, 0.35] });
  expect(typed('rotation', [0, 0, 90])).toEqual({ anchorA: [0, 1.5, 0], anchorB: [-0.5, 0.5, 1] });
});
