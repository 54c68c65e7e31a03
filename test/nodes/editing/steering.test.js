import { expect, test } from 'vitest';
import { refitWords } from '../../../editor/fields/refit-words.ts';
import { facesOf } from '../../../editor/graph/scene/faces.ts';
import { addDrive } from '../../../nodes/building/join.ts';
import { findNodeType } from '../../../nodes/catalog/node-types.ts';
import { addNode, connect } from '../../../nodes/document/edits.ts';
import { idForType } from '../../../nodes/document/ids.ts';
import { fitToWire } from '../../../nodes/editing/fit-to-wire.ts';
import { startingParams } from '../../../nodes/editing/starting-values.ts';
import { simulate } from '../../../nodes/index.ts';
import { paramsOf } from '../building/rigs.js';
import { advance, rigOf } from '../rigs.js';

const wheelOn = (steers) =>
  rigOf(
    {
      tyre: { type: 'body', shape: 'cylinder', radius: 0.3, length: 0.2, position: [0, 1, 0], rotation: [90, 0, 0] },
      strut: { type: 'wheel', axis: [0, 0, -1], steers },
    },
    'tyre.body > strut.b',
  );
const withMotor = (rig) => addDrive(rig, 'strut', findNodeType('motor')).rig;

function wired(rig, type, output, to, params = startingParams(rig, type)) {
  const added = addNode(rig, { id: idForType(type), type, params });
  const wire = { from: `${added.id}.${output}`, to };
  return fitToWire(connect(added.rig, wire), wire);
}

const keysOf = (rig) => rig.nodes.filter(({ type }) => type === 'keyAxis').map(({ params }) => params.positive);

test('a wheel that steers is steered by its first motor and driven by its second, each with the keys for it', () => {
  const steered = wired(withMotor(wheelOn(true)), 'keyAxis', 'value', 'strut-motor.target');
  const sim = simulate(wired(withMotor(steered), 'keyAxis', 'value', 'strut-motor-2.speed'));
  expect(sim.scene().controls.map(({ label }) => label)).toEqual(['steer', 'drive']);
  sim.setKey('ArrowLeft', true);
  sim.setKey('ArrowUp', true);
  advance(sim, 1);
  // Seen from above, a positive turn about y is to the left.
  expect([sim.read('strut.ry'), sim.read('strut.rxSpeed')]).toEqual([expect.closeTo(30, 1), expect.closeTo(600, 1)]);
});

test('the card of a wheel that steers offers steering in the place of a motor', () => {
  const offersOf = (rig) =>
    facesOf(rig)
      .get('strut')
      .rows.flatMap(({ offers = [] }) => offers.map(({ label }) => label));
  expect([true, false].map((steers) => offersOf(wheelOn(steers))[1])).toEqual(['Steering', 'Motor']);
});

test('the steering servo is told of once', () => {
  const once = withMotor(wheelOn(true));
  expect(refitWords(wheelOn(true), once, 'strut.motor')).toContain('“strut-motor” is a servo that steers');
  expect(refitWords(once, withMotor(once), 'strut.motor')).toBeUndefined();
});

test('a motor drives a wheel that does not steer, and any wheel if it has been given a speed', () => {
  for (const rig of [withMotor(wheelOn(false)), wired(wheelOn(true), 'motor', 'motor', 'strut.motor', { speed: 200 })])
    expect(Object.keys(paramsOf(rig, rig.nodes.at(-1).id)).sort()).toEqual(['maxForce', 'speed']);
});

test('a steering axis keeps keys that were chosen for it, and takes none that are in use', () => {
  const rig = withMotor(wheelOn(true));
  expect(keysOf(wired(rig, 'keyAxis', 'value', 'strut-motor.target', { positive: 'KeyJ', negative: 'KeyL' }))).toEqual([
    'KeyJ',
  ]);
  const taken = addNode(rig, { type: 'key', params: { key: 'ArrowLeft' } }).rig;
  expect(keysOf(wired(taken, 'keyAxis', 'value', 'strut-motor.target'))).toEqual(['ArrowUp']);
});
