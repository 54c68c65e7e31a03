import { describe, expect, test } from 'vitest';
import { joinAddress, ownerOf, splitAddress } from '../../../nodes/document/address.ts';
import * as edits from '../../../nodes/document/edits.ts';
import { extractRig, insertRig } from '../../../nodes/document/fragments.ts';
import { nodeById, wiresInto, wiresOutOf } from '../../../nodes/document/lookup.ts';
import * as presentation from '../../../nodes/document/presentation.ts';
import { EMPTY_RIG } from '../../../nodes/document/rig.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { doorText } from '../file/door.js';

const { addNode, addNodes, connect, disconnect, removeNodes, setLabel, setMuted, setParams, setType } = edits;
const { addAnnotation, moveCards, removeAnnotations, setCards, setDetails, showSocket, updateAnnotation } =
  presentation;

function frozen(value) {
  if (typeof value === 'object' && value) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
const door = frozen(parseRig(doorText()).rig);
const note = { kind: 'note', text: 'Oil me', position: [1, 2], size: [30, 40] };

test('an address reaches a generated part through its owner', () => {
  expect(splitAddress('chain/pin-3.force')).toEqual({ node: 'chain/pin-3', socket: 'force' });
  expect(ownerOf(joinAddress('chain/pin-3', 'force'))).toBe('chain');
});

describe('new ids', () => {
  test('are readable and free', () => {
    const wanted = ['door', 'door', 'door-2', 'Tür (links)', '!', '__proto__', undefined];
    const { ids } = addNodes(
      door,
      wanted.map((id) => ({ type: 'body', id })),
    );
    expect(ids).toEqual(['door-2', 'door-3', 'door-4', 'Tür-links', 'node', '__proto__', 'body']);
  });

  test('do not pick up a dangling wire', () => {
    expect(addNode(connect(door, { from: 'body.body', to: 'pivot.a' }), { type: 'body' }).id).toBe('body-2');
  });
});

test('a node goes with its card and its wires, those of its parts too', () => {
  const rig = removeNodes(
    connect(setCards(door, ['door'], { collapsed: true }), { from: 'door/leaf.body', to: 'pivot.a' }),
    ['door'],
  );
  expect(nodeById(rig, 'door')).toBeUndefined();
  expect(rig.wires).toEqual([{ from: 'stop.limit', to: 'pivot.limit' }]);
  expect([rig.layout.has('door'), rig.cards.size]).toEqual([false, 0]);
});

test('parameters are set and reset on many nodes, and the rest is shared', () => {
  const rig = setParams(door, ['door', 'stop'], { mass: undefined, ['__proto__']: 1 });
  expect(Object.keys(nodeById(rig, 'door').params)).toEqual(['position', 'size', '__proto__']);
  expect(Object.keys(nodeById(rig, 'stop').params)).toContain('__proto__');
  expect(nodeById(rig, 'pivot')).toBe(nodeById(door, 'pivot'));
  expect(rig.wires).toBe(door.wires);
});

test('a wire joins the others on its input, or replaces them', () => {
  const wire = { from: 'other.limit', to: 'pivot.limit' };
  expect(wiresInto(connect(door, wire), 'pivot')).toHaveLength(3);
  const replaced = connect(door, wire, { replace: true });
  expect(wiresInto(replaced, 'pivot')).toEqual([door.wires[0], wire]);
  expect(wiresOutOf(replaced, 'stop')).toEqual([]);
});

test.each([
  ['a label', (rig) => setLabel(rig, 'door', 'Front'), (rig) => setLabel(rig, 'door', '')],
  ['muting', (rig) => setMuted(rig, ['door'], true), (rig) => setMuted(rig, ['door'], false)],
  ['a type', (rig) => setType(rig, ['pivot'], 'ball'), (rig) => setType(rig, ['pivot'], 'hinge')],
  [
    'a vector',
    (rig) => setParams(rig, ['door'], { spin: [0, 1, 0] }),
    (rig) => setParams(rig, ['door'], { spin: undefined }),
  ],
  ['a wire', (rig) => connect(rig, { from: 'a.b', to: 'c.d' }), (rig) => disconnect(rig, [{ from: 'a.b', to: 'c.d' }])],
  ['a move', (rig) => moveCards(rig, [['door', [5, 5]]]), (rig) => moveCards(rig, [['door', [0, 0]]])],
  [
    'collapsing',
    (rig) => setCards(rig, ['door'], { collapsed: true }),
    (rig) => setCards(rig, ['door'], { collapsed: false }),
  ],
  [
    'a socket',
    (rig) => showSocket(rig, 'door', 'inputs', 'mass', true),
    (rig) => showSocket(rig, 'door', 'inputs', 'mass', false),
  ],
  ['a description', (rig) => setDetails(rig, { description: 'Shut' }), (rig) => setDetails(rig, { description: '' })],
])('%s changes the rig once, and leaves no trace when taken back', (_name, change, takeBack) => {
  const changed = change(door);
  expect(changed).not.toEqual(door);
  expect(change(changed)).toBe(changed);
  expect(takeBack(changed)).toStrictEqual(door);
  expect(takeBack(door)).toBe(door);
});

test('annotations are added, changed and removed', () => {
  const { rig, id } = addAnnotation(addAnnotation(door, note).rig, note);
  expect(updateAnnotation(rig, id, { position: [1, 2] })).toBe(rig);
  expect(removeAnnotations(updateAnnotation(rig, id, { text: 'Done' }), ['note']).annotations).toEqual([
    { ...note, id: 'note-2', text: 'Done' },
  ]);
});

describe('a pasted selection', () => {
  test('keeps its inner wires, under new ids', () => {
    const { rig, ids } = insertRig(door, extractRig(door, ['door', 'pivot']), [10, 20]);
    expect([...ids.values()]).toEqual(['door-2', 'pivot-2']);
    expect(rig.wires).toEqual([...door.wires, { from: 'door-2.body', to: 'pivot-2.b' }]);
    expect(rig.layout.get('pivot-2')).toEqual([310, 100]);
  });

  test('keeps its ids where they are free', () => {
    const source = addAnnotation(door, note).rig;
    const { rig } = insertRig(EMPTY_RIG, extractRig(source, ['door', 'pivot', 'stop'], ['note']));
    expect({ ...rig, name: door.name }).toEqual(source);
  });
});
