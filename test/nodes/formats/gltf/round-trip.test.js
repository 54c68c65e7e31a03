import fc from 'fast-check';
import { expect, test } from 'vitest';
import { simulate } from '../../../../nodes/index.ts';
import { rigOf } from '../../rigs.js';
import { read, written } from './kit.js';

/** The farthest that any number of any body's pose differs, over a run of both. */
function driftBetween(first, second, seconds = 1) {
  const runs = [first, second].map(simulate);
  expect(runs.flatMap(({ problems }) => problems.filter(({ severity }) => severity === 'error'))).toEqual([]);
  let drift = 0;
  for (let step = 0; step < 60 * seconds; step++) {
    const [ours, theirs] = runs.map((run) => (run.step(), run.bodies()));
    expect(theirs.map(({ id }) => id)).toEqual(ours.map(({ id }) => id));
    ours.forEach(({ position, quaternion }, i) => {
      const side = Math.sign(quaternion.reduce((sum, part, k) => sum + part * theirs[i].quaternion[k], 0));
      const other = [...theirs[i].position, ...theirs[i].quaternion.map((part) => side * part)];
      drift = Math.max(drift, ...[...position, ...quaternion].map((value, k) => Math.abs(value - other[k])));
    });
  }
  return drift;
}

const outAndIn = async (rig) => (await read((await written(rig)).json)).rig;

const FRAME = { anchor: [0.1, 2, 0], axis: [1, 0.5, 2], normal: [0, 1, 0.3] };
const ENDS = { anchorA: [0, 2.2, 0], anchorB: [0.4, 1.9, 0.1] };
const frameOf = (type) => (['rod', 'rope', 'spring'].includes(type) ? ENDS : FRAME);

/** A tumbling arm, joined to a base that swings on a hinge. */
function joined({ type, ...params }, ...drives) {
  const motion = { velocity: [0.5, 1, -1], spin: [90, -120, 60], rotation: [10, 20, 30] };
  return rigOf(
    {
      base: { type: 'body', size: [0.3, 0.2, 0.2], position: [-0.2, 2.2, 0], rotation: [0, 40, 0], mass: 5 },
      arm: { type: 'body', size: [0.6, 0.1, 0.2], position: [0.5, 1.9, 0.1], mass: 2, ...motion },
      mount: { type: 'hinge', anchor: [-0.2, 2.5, 0] },
      joint: { type, ...frameOf(type), ...params },
      ...Object.fromEntries(drives.map((drive, i) => [`drive${i}`, drive])),
    },
    ...['base.body > mount.b', 'base.body > joint.a', 'arm.body > joint.b'],
    ...drives.map(({ type: kind }, i) =>
      kind === 'motor' ? `drive${i}.motor > joint.motor` : `drive${i}.limit > joint.limit`,
    ),
  );
}

const KINDS =
  'weld hinge slider ball cylindrical universal pinSlot planar rectangular cartesian parallel free rod rope spring'.split(
    ' ',
  );

test.each(KINDS)('a %s comes back as itself, and moves the same', async (type) => {
  const rig = joined({ type });
  const back = await outAndIn(rig);
  expect(back.nodes.find(({ id }) => id === 'joint').type).toBe(type);
  expect(driftBetween(rig, back)).toBeLessThan(1e-4);
});

const limit = (params) => ({ type: 'limit', ...params });
const motor = (params) => ({ type: 'motor', ...params });
const HINGE = { type: 'hinge' };

test.each([
  ['a stop', HINGE, limit({ min: -10, max: 20 })],
  ['a stop on one side', { type: 'slider' }, limit({ min: -0.1 })],
  ['a soft stop', HINGE, limit({ min: -5, max: 5, stiffness: 20, damping: 0.5 })],
  ['a cone with twist', { type: 'ball' }, { type: 'coneLimit', swing: 15, twistMin: -10, twistMax: 5 }],
  ['a soft cone', { type: 'ball' }, { type: 'coneLimit', swing: 10, stiffness: 30, damping: 1 }],
  ['a speed motor', HINGE, motor({ speed: 120 })],
  ['a capped motor', { type: 'slider' }, motor({ speed: 1, maxForce: 6 })],
  ['a spring motor', HINGE, motor({ mode: 'spring', target: 30, stiffness: 15, damping: 1, speed: 10 })],
  ['a motor by acceleration', HINGE, motor({ mode: 'spring', model: 'acceleration', stiffness: 90, damping: 3 })],
  ['a motor by frequency', HINGE, motor({ mode: 'spring', target: 20, frequency: 2, dampingRatio: 0.3 })],
  ['a motor on a second freedom', { type: 'cylindrical' }, motor({ freedom: 'rx', speed: -90 })],
  ['a reversed freedom', { type: 'cylindrical', reversed: ['rx'] }, motor({ freedom: 'rx', speed: -90 })],
  ['a telescope', { type: 'rod' }, limit({ min: 0.4, max: 0.6 })],
  ['a spring with a stop', { type: 'spring', damping: 2 }, limit({ max: 0.6 })],
  ['a six-DOF joint', { type: 'sixDof', free: ['z', 'ry', 'x'] }, limit({ min: -0.05, max: 0.1 })],
  ['pins in the other order', { type: 'sixDof', free: ['rz', 'ry'] }, limit({ min: -5, max: 25 })],
  ['a steered wheel', { type: 'wheel', steers: true, stiffness: 500, damping: 20 }, motor({ speed: 200 })],
])('%s is carried', async (_, joint, drive) => {
  const rig = joined(joint, drive);
  expect(driftBetween(rig, joined(joint))).toBeGreaterThan(0.01);
  expect(driftBetween(rig, await outAndIn(rig))).toBeLessThan(1e-4);
});

test.each([
  ['damping', { type: 'hinge', damping: 0.5 }],
  ['friction', { type: 'hinge', friction: 1 }],
  ['a frame of its own for b', { type: 'hinge', normalB: [1, 1, 0], damping: 0.1 }],
  ['the springs of a weld', { type: 'weld', stiffness: 400, damping: 3, angularStiffness: 30, angularDamping: 0.2 }],
  ['a length', { type: 'rope', length: 0.8 }],
])('a joint keeps %s', async (_, joint) => {
  const rig = joined(joint);
  expect(driftBetween(rig, await outAndIn(rig))).toBeLessThan(1e-4);
});

test('shapes, masses, surfaces, filters and the ground are carried', async () => {
  const points = [
    [0, 0, 0],
    [0.5, 0, 0],
    [0, 0.5, 0],
    [0, 0, 0.5],
  ];
  const ramp = [
    [7, 0.5, -1],
    [7, 0.5, 1],
    [10, 0.1, 0],
  ];
  const rig = rigOf(
    {
      world: { type: 'world', ground: true },
      ball: { type: 'body', shape: 'sphere', radius: 0.2, position: [0, 1, 0], restitution: 0.7, color: '#12c4fe' },
      can: { type: 'body', shape: 'cylinder', position: [2, 0.6, 0], velocity: [0, 0, 2], friction: 0.1, density: 30 },
      pill: { type: 'body', shape: 'capsule', radius: 0.1, position: [4, 3, 0], gravityScale: 0.2, spin: [50, 80, 9] },
      knob: { type: 'part', size: [0.4, 0.1, 0.2], position: [0.2, 0.5, 0], rotation: [0, 30, 10] },
      rock: { type: 'body', shape: 'hull', points, position: [6, 0.2, 0] },
      ramp: { type: 'body', shape: 'mesh', motion: 'static', points: ramp, triangles: [[0, 1, 2]] },
      roller: { type: 'body', shape: 'sphere', radius: 0.1, position: [8, 0.6, 0] },
      ghost: { type: 'body', position: [0, 2, 3], collide: false, spin: [90, 9, 0], inertia: [1, 2, 2.5, 0.2, 0, 0.1] },
      lift: { type: 'body', motion: 'kinematic', position: [-3, 0.6, 0], velocity: [0, 0.2, 0], groups: [4] },
      sinker: { type: 'body', position: [-3, 2, 0], ignores: [4], centerOfMass: [0.1, 0, 0] },
    },
    'knob.part > pill.parts',
  );
  const back = await outAndIn(rig);
  expect(driftBetween(rig, back)).toBeLessThan(1e-4);
  expect(back.nodes.find(({ id }) => id === 'ball').params.color).toBe('#12c4fe');
  expect(back.assets).toBeUndefined();
});

test('a servo reaches its target, and what is changed or left out is listed', async () => {
  const rig = joined(HINGE, motor({ mode: 'servo', target: 40, speed: 200 }), limit({ min: -400, max: 90 }));
  const run = simulate(await outAndIn(rig));
  for (let step = 0; step < 180; step++) run.step();
  expect(run.read('joint.position')).toBeCloseTo(40, 0);
  expect((await written(rig)).losses).toEqual([
    '"joint": A stop beyond half a turn is left out.',
    expect.stringMatching(/^"joint": A servo becomes a drive/),
  ]);
});

test('random chains move the same', async () => {
  const triple = (most) =>
    fc.array(
      fc.integer({ min: -100, max: 100 }).map((n) => (n * most) / 100),
      { minLength: 3, maxLength: 3 },
    );
  const link = fc.record({
    type: fc.constantFrom(...KINDS),
    shape: fc.constantFrom('box', 'sphere', 'capsule', 'cylinder'),
    rotation: triple(180),
    spin: triple(100),
    axis: triple(1).filter((axis) => Math.hypot(...axis) > 0.1),
    mass: fc.integer({ min: 1, max: 20 }),
  });
  const property = fc.asyncProperty(fc.array(link, { minLength: 1, maxLength: 4 }), async (links) => {
    const nodes = links.flatMap(({ type, axis, ...body }, i) => [
      [`b${i}`, { type: 'body', ...body, position: [i + 1, 0, 0], collide: false }],
      [`j${i}`, { type, ...(frameOf(type) === FRAME && { axis, anchor: [i + 0.5, 0, 0] }) }],
    ]);
    const wires = links.flatMap((_, i) => [`b${i}.body > j${i}.b`, ...(i > 0 ? [`b${i - 1}.body > j${i}.a`] : [])]);
    const rig = rigOf(Object.fromEntries(nodes), ...wires);
    expect(driftBetween(rig, await outAndIn(rig), 0.5)).toBeLessThan(1e-4);
  });
  await fc.assert(property, { seed: 9, numRuns: 30, endOnFailure: true });
});
