import { expect, test } from 'vitest';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { addNodes, connect } from '../../../nodes/document/edits.ts';
import { EMPTY_RIG } from '../../../nodes/document/rig.ts';

const wired = (rig, ...wires) =>
  wires.map((wire) => wire.split('>')).reduce((before, [from, to]) => connect(before, { from, to }), rig);
const TYPES = { load: 'body', rail: 'slider', pivot: 'hinge', drive: 'motor', pick: 'select', keys: 'keyAxis' };
const PARTS = addNodes(
  EMPTY_RIG,
  Object.entries(TYPES).map(([id, type]) => ({ id, type })),
).rig;
const FEEDING = wired(PARTS, 'load.body>rail.b', 'load.body>pivot.b', 'pick.value>drive.speed');

function units(rig, id) {
  const { inputs, outputs } = viewRig(rig).node(id);
  return [...inputs, ...outputs].filter(({ kind }) => kind === 'number').map(({ unit }) => unit);
}

test('a Select is in the unit of what it feeds, and follows when that changes', () => {
  expect(units(PARTS, 'pick')).toEqual(['', '', '']);
  expect(units(wired(FEEDING, 'drive.motor>rail.motor'), 'pick')).toEqual(['m/s', 'm/s', 'm/s']);
  expect(units(wired(FEEDING, 'drive.motor>pivot.motor'), 'pick')).toEqual(['°/s', '°/s', '°/s']);
});

test('the unit reaches back along a chain, but not where uses differ or wires loop', () => {
  const chain = wired(FEEDING, 'drive.motor>rail.motor', 'keys.value>pick.ifTrue');
  expect(units(chain, 'keys')).toEqual(['m/s', 'm/s', 'm/s']);
  expect(units(wired(chain, 'pick.value>drive.maxForce'), 'pick')).toEqual(['', '', '']);
  expect(units(wired(PARTS, 'pick.value>pick.ifFalse'), 'pick')).toEqual(['', '', '']);
});
