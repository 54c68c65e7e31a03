import { expect, test } from 'vitest';
import { refitWords } from '../../../editor/fields/refit-words.ts';
import { connect } from '../../../nodes/document/edits.ts';
import { fitToWire } from '../../../nodes/editing/fit-to-wire.ts';
import { bareGate, withDrives } from '../../nodes/diagnosis/machines.js';
import { rigOf } from '../../nodes/rigs.js';

const WIRE = { from: 'bob.body', to: 'joint.b' };

function wordsFor(joint) {
  const rig = rigOf({ bob: { type: 'body' }, joint });
  return refitWords(rig, fitToWire(connect(rig, WIRE), WIRE), WIRE.to);
}

test('a wire that sizes a spring says which values it changed', () => {
  expect(wordsFor({ type: 'spring' })).toMatch(/“joint” now has stiffness 50\sN\/m and damping 5\sN·s\/m\.$/);
  expect(wordsFor({ type: 'spring', stiffness: 80 })).toMatch(/now has damping 5\sN·s\/m\.$/);
  expect(wordsFor({ type: 'spring', stiffness: 80, damping: 1 })).toBeUndefined();
  expect(wordsFor({ type: 'hinge' })).toBeUndefined();
});

test.each([
  [['motor'], 'breakage', /^So that a heavy load can snap the rope, “rope-motor” now has max force 10\skN\.$/],
  [[], 'motor', /^$/],
  [['motor'], 'limit', /^$/],
])('a rope that has %j and gets a %s says what else changed', (present, added, words) => {
  const before = withDrives(bareGate(), ...present);
  expect(refitWords(before, withDrives(before, added), `rope.${added}`) ?? '').toMatch(words);
});
