import { describe, expect, test } from 'vitest';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { bead, rigOf } from '../rigs.js';

const load = bead([0, -1, 0]);
const held = (joint, more = {}, ...wires) => rigOf({ load, joint, ...more }, 'load.body > joint.b', ...wires);
const limited = (joint, stop) => held(joint, { stop }, 'stop.limit > joint.limit');
const driven = (joint, drive) => held(joint, { drive: { type: 'motor', ...drive } }, 'drive.motor > joint.motor');
const coupled = (type, first, second) =>
  held(first, { other: second, mesh: { type } }, 'load.body > other.b', 'joint.joint > mesh.a', 'other.joint > mesh.b');
const [hinge, slider, weld] = ['hinge', 'slider', 'weld'].map((type) => ({ type }));
const FLAT = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [1, 1, 0],
];

describe('errors', () => {
  test.each([
    [
      'a motor on a freedom that the joint lacks',
      driven(hinge, { freedom: 'y' }),
      'drive',
      /no freedom y\. Set freedom to rx/,
    ],
    ['a motor on a weld', driven(weld), 'drive', /no free motion/],
    [
      'an orientation on a hinge',
      driven(hinge, { mode: 'servo', orientation: [0, 9, 0] }),
      'drive',
      /cannot turn every way/,
    ],
    ['a cone on a hinge', limited(hinge, { type: 'coneLimit' }), 'stop', /cannot swing/],
    ['min above max', limited(hinge, { type: 'limit', min: 5, max: -5 }), 'stop', /min \(5\) is above max/],
    [
      'a twist range the wrong way round',
      limited({ type: 'ball' }, { type: 'coneLimit', twistMin: 5, twistMax: 0 }),
      'stop',
      /Swap/,
    ],
    ['a gear on a weld', coupled('gear', hinge, weld), 'mesh', /"other" \(Weld\) has no free motion/],
    ['a rack of two hinges', coupled('rack', hinge, hinge), 'mesh', /does not slide/],
    [
      'a path of one point',
      held({
        type: 'path',
        points: [
          [0, 0, 0],
          [0, 0, 0],
        ],
      }),
      'joint',
      /needs 2 different points, but it has 1/,
    ],
    ['a body joined to itself', held(hinge, {}, 'load.body > joint.a'), 'joint', /itself/],
    ['two bodies in one socket', held(hinge, { other: load }, 'other.body > joint.b'), 'joint', /takes one wire/],
    ['a wire from nowhere', held(hinge, {}, 'laod.body > joint.a'), 'joint', /no node "laod"\. Did you mean "load"/],
    ['a wire to a misspelt input', held(hinge, {}, 'load.speed > joint.dampign'), 'joint', /Did you mean "damping"/],
    ['a flat hull', rigOf({ rock: { type: 'body', shape: 'hull', points: FLAT } }), 'rock', /no volume/],
    [
      'a dynamic mesh',
      rigOf({ hill: { type: 'body', shape: 'mesh', points: FLAT, triangles: [[0, 1, 2]] } }),
      'hill',
      /cannot be dynamic/,
    ],
    [
      'a triangle with no such point',
      rigOf({ hill: { type: 'part', shape: 'mesh', points: FLAT, triangles: [[0, 1, 4]] } }),
      'hill',
      /not among the 4/,
    ],
    ['an impossible inertia', rigOf({ top: { type: 'body', inertia: [1, 1, 1, 2, 0, 0] } }), 'top', /not positive/],
    [
      'a needle',
      rigOf({ needle: { type: 'body' }, tip: { type: 'part', position: [1e9, 1e9, -1] } }, 'tip.part > needle.parts'),
      'needle',
      /too slender/,
    ],
    ['a second world', rigOf({ earth: { type: 'world' }, moon: { type: 'world' } }), 'moon', /one world/],
    ['a reading in a mass', held(hinge, {}, 'joint.force > load.mass'), 'load', /only at the start/],
    [
      'one limit on a turn and a slide',
      held(
        hinge,
        { rail: slider, stop: { type: 'limit' } },
        'load.body > rail.b',
        'stop.limit > joint.limit',
        'stop.limit > rail.limit',
      ),
      'stop',
      /both a turn \("joint"\) and a slide \("rail"\)/,
    ],
  ])('%s', (_, rig, node, message) => {
    const errors = viewRig(rig).problems.filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([{ node, message: expect.stringMatching(message) }]);
    expect(errors[0].message).toContain(`"${node}"`);
  });
});

describe('warnings', () => {
  test.each([
    ['anchors apart', held({ ...hinge, anchorB: [0, -1.25, 0] }), /starts 0\.25 m apart/],
    ['axes out of line', held({ ...hinge, axisB: [1, 0, 1] }), /45° out of line/],
    ['a rod of another length', held({ type: 'rod', length: 2 }), /start 1 m apart but its length is 2 m/],
    ['a rope that is too short', held({ type: 'rope', length: 0.5 }), /length is 0\.5 m/],
    [
      'a limit that leaves out zero',
      limited(hinge, { type: 'limit', min: 10 }),
      /starts at 0°, outside the limit "stop"/,
    ],
    [
      'a door ajar past its stop',
      limited({ ...hinge, normalB: [-1, 0, 0] }, { type: 'limit', max: 45 }),
      /starts at 90°/,
    ],
    [
      'a limb outside its cone',
      limited({ type: 'ball' }, { type: 'coneLimit', swing: 10, centerY: 30 }),
      /outside the cone/,
    ],
    [
      'an anchor off its path',
      held({
        type: 'path',
        points: [
          [-1, 0, 0],
          [1, 0, 0],
        ],
      }),
      /1 m from the path/,
    ],
    [
      'an anchor past the end of its path',
      held({
        type: 'path',
        points: [
          [2, -1, 0],
          [5, -1, 0],
        ],
      }),
      /2 m from the path/,
    ],
    ['a joint with no body', rigOf({ joint: hinge }), /Wire a body to B/],
    [
      'a joint between things that never move',
      rigOf({ post: { type: 'body', motion: 'static' }, joint: hinge }, 'post.body > joint.b'),
      /neither side/,
    ],
    ['a misspelt parameter', rigOf({ load: { type: 'body', mas: 3 } }), /"mas".*Did you mean "mass"/],
    ['a parameter named by its label', rigOf({ drive: { type: 'motor', maxTorque: 3 } }), /Did you mean "maxForce"/],
    ["another engine's name", rigOf({ joint: { type: 'revolute' } }), /Did you mean "hinge"/],
    ['a bad colour', rigOf({ load: { type: 'body', color: 'sky' } }), /must be a colour/],
  ])('%s', (_, rig, message) => {
    expect(viewRig(rig).problems).toMatchObject([{ severity: 'warning', message: expect.stringMatching(message) }]);
  });

  test.each([
    ['a slider that starts along its rail', held({ ...slider, anchorB: [0, -1, 3] })],
    ['a door ajar', held({ ...hinge, normalB: [1, 1, 0] })],
    [
      'a bent universal joint',
      held({ type: 'universal', axis: [1, 0, 0], normal: [0, 1, 0], axisB: [1, 1, -1], normalB: [0, 1, 1] }),
    ],
    ['a slack rope', held({ type: 'rope', length: 3 })],
    [
      'an anchor between the points of its path',
      held({
        type: 'path',
        points: [
          [-70, -1, 0],
          [33, -1, 0],
        ],
      }),
    ],
    [
      'names in other cases',
      rigOf({ load: { type: 'Body', Mass: 2 }, joint: { type: 'six-dof' } }, 'load.Body > joint.B'),
    ],
    [
      'feedback through a reading',
      held(hinge, { drive: { type: 'motor' } }, 'drive.motor > joint.motor', 'joint.position > drive.speed'),
    ],
    ['a wire given twice', held(hinge, {}, 'load.body > joint.b')],
  ])('none for %s', (_, rig) => {
    expect(viewRig(rig).problems).toEqual([]);
  });
});

test('a fault leaves out what depends on it, says so, and spares the rest', () => {
  const view = viewRig(
    held(hinge, { bad: bead([0, 0, 0], { mass: -1 }), tie: weld }, 'bad.body > tie.a', 'load.body > tie.b'),
  );
  expect(['bad', 'tie', 'load', 'joint'].map((id) => view.node(id).status)).toEqual([
    'error',
    'blocked',
    'running',
    'running',
  ]);
  expect(view.node('tie').problems[0].message).toMatch(/depends on "bad"/);
});

test('a node fed by an unknown one is left out', () => {
  const view = viewRig(held(hinge, { future: { type: 'antigravity' } }, 'future.motor > joint.motor'));
  expect(view.node('joint').status).toBe('blocked');
  expect(view.problems.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
});

test('a muted node, even a faulty one, is as if it were not there', () => {
  const view = viewRig(limited(hinge, { type: 'limit', min: 'many', muted: true }));
  expect(view.problems).toEqual([]);
  expect(view.node('joint').status).toBe('running');
});

test('a joint that lacks only what is muted says so', () => {
  const joint = rigOf({ load: { ...load, muted: true }, joint: hinge }, 'load.body > joint.b');
  for (const [rig, node, muted] of [
    [joint, 'joint', 'load'],
    [coupled('gear', { ...hinge, muted: true }, hinge), 'mesh', 'joint'],
  ]) {
    expect(viewRig(rig).problems).toMatchObject([{ node, message: expect.stringContaining(`"${muted}" is muted`) }]);
  }
});

test('the fault of a wire comes before its address', () => {
  expect(viewRig(driven(weld, {})).problems[0].message).toMatch(
    /^"drive": "joint" \(Weld\) has no free motion.* See the wire from drive\.motor to joint\.motor\.$/,
  );
});

test('a rope has a length of its own only once it joins something', () => {
  const lengthIn = (rig) =>
    viewRig(rig)
      .node('joint')
      .inputs.find(({ name }) => name === 'length').automatic;
  expect([rigOf({ joint: { type: 'rope' } }), held({ type: 'rope' })].map(lengthIn)).toEqual([undefined, 1]);
});
