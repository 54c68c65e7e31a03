import { expect, test } from 'vitest';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { whyNotConnect } from '../../../nodes/analysis/why-not-connect.ts';
import { setParams, setType } from '../../../nodes/document/edits.ts';
import { moveCards } from '../../../nodes/document/presentation.ts';
import { bead, rigOf } from '../rigs.js';

const rigWith = (type, drive) =>
  rigOf(
    {
      load: bead([1, 2, 3]),
      joint: { type },
      drive: { type: 'motor', ...drive },
      rail: { type: 'slider' },
      tie: { type: 'weld' },
      go: { type: 'key' },
      mesh: { type: 'gear' },
    },
    'load.body > joint.b',
    'drive.motor > joint.motor',
  );
const inputOf = (rig, id, name) =>
  viewRig(rig)
    .node(id)
    .inputs.find((input) => input.name === name);

test('labels, units and defaults follow the wiring', () => {
  expect(inputOf(rigWith('hinge'), 'drive', 'maxForce')).toMatchObject({
    label: 'Max torque',
    unit: 'N·m',
    value: null,
  });
  expect(inputOf(rigWith('slider'), 'drive', 'maxForce')).toMatchObject({ label: 'Max force', unit: 'N' });
  expect(inputOf(rigWith('hinge', { mode: 'servo' }), 'drive', 'speed')).toMatchObject({ unit: '°/s', value: 90 });
  expect(inputOf(rigWith('slider', { mode: 'servo' }), 'drive', 'speed')).toMatchObject({ unit: 'm/s', value: 1 });
  expect(inputOf(rigWith('cylindrical', { freedom: 'rx' }), 'drive', 'speed')).toMatchObject({ unit: '°/s', value: 0 });
  expect(inputOf(rigWith('pinSlot'), 'drive', 'freedom').choices.map(({ value }) => value)).toEqual([
    'main',
    'x',
    'ry',
  ]);
});

test('a check’s bounds are in the unit of its reading, and follow it', () => {
  const rig = rigOf(
    { load: bead([1, 2, 3]), joint: { type: 'hinge' }, goal: { type: 'check' }, spare: { type: 'check' } },
    'load.body > joint.b',
    'joint.position > goal.value',
  );
  expect(['min', 'max'].map((name) => inputOf(rig, 'goal', name).unit)).toEqual(['°', '°']);
  expect(inputOf(setType(rig, ['joint'], 'slider'), 'goal', 'max').unit).toBe('m');
  expect(inputOf(rig, 'spare', 'max').unit).toBe('');
});

test('a parameter says whether it applies, and what stands in for it', () => {
  const rig = rigWith('hinge');
  expect([inputOf(rig, 'load', 'size').applies, inputOf(rig, 'load', 'radius').applies]).toEqual([false, true]);
  expect(inputOf(rig, 'joint', 'anchor')).toMatchObject({ value: null, automatic: [1, 2, 3], isSet: false });
  expect(inputOf(rig, 'joint', 'b')).toMatchObject({ wired: true, sources: ['load.body'] });
});

test('an edit renews only the views that it changes', () => {
  const rig = rigWith('hinge');
  const ids = ['load', 'joint', 'drive'];
  const before = ids.map((id) => viewRig(rig).node(id));
  expect(viewRig(moveCards(rig, [['load', [5, 5]]]))).toBe(viewRig(rig));
  const moved = viewRig(setParams(rig, ['load'], { position: [0, 0, 0] }));
  expect(ids.map((id, i) => moved.node(id) === before[i])).toEqual([false, false, true]);
});

test.each([
  ['load.body', 'joint.motor', /takes a motor, but this wire carries a body/],
  ['load.position', 'drive.speed', /takes a number/],
  ['go.down', 'load.mass', /only at the start/],
  ['joint.forceVector', 'load.position', /Make the body kinematic/],
  ['go.down', 'drive.freedom', /cannot be wired/],
  ['drive.motor', 'rail.motor', /both a turn/],
  ['drive.motor', 'tie.motor', /no free motion/],
  ['tie.joint', 'mesh.a', /no free motion/],
  ['load.body', 'joint.a', /joined to itself/],
  ['load.body', 'joint.b', /already/],
])('%s cannot feed %s', (from, to, reason) => {
  expect(whyNotConnect(rigWith('hinge'), from, to)).toMatch(reason);
});

test.each([
  ['go.down', 'drive.speed'],
  ['joint.position', 'drive.speed'],
  ['load.body', 'rail.b'],
  ['load.position', 'rail.anchor'],
  ['joint.joint', 'mesh.a'],
])('%s can feed %s', (from, to) => {
  expect(whyNotConnect(rigWith('hinge'), from, to)).toBeUndefined();
});
