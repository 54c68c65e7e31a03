import { expect, test } from 'vitest';
import { addNode, connect, disconnect, removeNodes, setLabel, setParams } from '../../../nodes/document/edits.ts';
import { nodeById } from '../../../nodes/document/lookup.ts';
import { mergeRigs } from '../../../nodes/document/merge.ts';
import { moveCards, setDetails } from '../../../nodes/document/presentation.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { stringifyRig } from '../../../nodes/file/stringify.ts';
import { doorText } from '../file/door.js';

const base = parseRig(doorText()).rig;
const throughFile = (rig) => parseRig(stringifyRig(rig)).rig;

const edits = [
  (rig) => setParams(rig, ['door'], { mass: 3 }),
  (rig) => setParams(rig, ['door'], { size: undefined, friction: 0 }),
  (rig) => setLabel(rig, 'door', 'Front'),
  (rig) => removeNodes(rig, ['stop']),
  (rig) => connect(addNode(rig, { type: 'motor' }).rig, { from: 'motor.motor', to: 'pivot.motor' }),
  (rig) => disconnect(rig, [base.wires[0]]),
  (rig) => moveCards(rig, [['door', [9, 9]]]),
  (rig) => setDetails(rig, { name: 'Gate' }),
];

test('edits to different values are both kept, and the same edit counts once', () => {
  for (const ours of edits) {
    for (const theirs of edits) {
      const both = ours === theirs ? ours(base) : theirs(ours(base));
      expect(stringifyRig(mergeRigs(base, ours(base), throughFile(theirs(base))))).toBe(stringifyRig(both));
    }
  }
});

test('nodes that they left alone stay the very same', () => {
  expect(nodeById(mergeRigs(base, base, throughFile(edits[0](base))), 'pivot')).toBe(nodeById(base, 'pivot'));
});

test.each([
  ['one value', setParams(base, ['door'], { mass: 1 }), setParams(base, ['door'], { mass: 2 })],
  ['a removed node', setParams(base, ['door'], { mass: 1 }), removeNodes(base, ['door'])],
  ['a new id', addNode(base, { id: 'new', type: 'body' }).rig, addNode(base, { id: 'new', type: 'rope' }).rig],
])('a disagreement about %s is not settled', (_name, one, other) => {
  expect([mergeRigs(base, one, other), mergeRigs(base, other, one)]).toEqual([undefined, undefined]);
});
