import { describe, expect, test } from 'vitest';
import { followWords } from '../../../editor/fields/refit-words.ts';
import { addDrive } from '../../../nodes/building/join.ts';
import { findNodeType } from '../../../nodes/catalog/node-types.ts';
import { startWarnings } from '../../../nodes/diagnosis/warnings.ts';
import { addNode, connect, removeNodes, setMuted, setParams } from '../../../nodes/document/edits.ts';
import { nodeById } from '../../../nodes/document/lookup.ts';
import { fitToWire } from '../../../nodes/editing/fit-to-wire.ts';
import { keepFitted } from '../../../nodes/editing/keep-fitted.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { bareGate, withDrives } from '../diagnosis/machines.js';
import { advance, rigOf } from '../rigs.js';

const paramsOf = (rig, id) => nodeById(rig, id).params;
const set = (id, params) => (rig) => setParams(rig, [id], params);
const wire = (from, to) => (rig) => fitToWire(connect(rig, { from, to }), { from, to });
const edited = (rig, ...edits) => edits.reduce((next, edit) => keepFitted(next, edit(next)), rig);
const orders = (items) =>
  items.length === 0 ? [[]] : items.flatMap((item, i) => orders(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));

const PARTS = {
  world: { type: 'world', ground: true },
  gate: { type: 'body', size: [2, 2, 0.2], position: [0, 1, 0], mass: 100 },
  rail: { type: 'slider', axis: [0, 1, 0] },
  travel: { type: 'limit' },
};
const GUIDE = [wire('gate.body', 'rail.b'), wire('travel.limit', 'rail.limit')];

describe('a winched gate comes out the same in every order', () => {
  const parts = { ...PARTS, rope: { type: 'rope' }, winch: { type: 'motor' }, strength: { type: 'breakage' } };
  const hoist = [
    wire('gate.body', 'rope.b'),
    wire('winch.motor', 'rope.motor'),
    wire('strength.breakage', 'rope.breakage'),
  ];

  test.each([
    ['of its wires', parts, [], 2],
    ['with the turning of its slider', { ...parts, rail: { type: 'slider' } }, [set('rail', { axis: [0, 1, 0] })], 2],
    [
      'with the sizing of its body',
      { ...parts, gate: { ...PARTS.gate, size: [1, 1, 1] } },
      [set('gate', { size: [2, 2, 0.2] })],
      2,
    ],
    ['with the typing of its travel', parts, [set('travel', { min: 0, max: 1.2 })], 1.2],
  ])('%s', (_, nodes, more, top) => {
    const [first, ...others] = orders([...GUIDE, ...hoist, ...more]).map((order) => edited(rigOf(nodes), ...order));
    for (const other of others) expect(other.nodes).toEqual(first.nodes);
    expect(startWarnings(first)).toEqual([]);
    const sim = advance(new Simulation(first), 10);
    expect([sim.read('rope.broken'), sim.read('rail.position')]).toEqual([false, expect.closeTo(top - 0.02, 2)]);
  });
});

describe('a rope’s limit', () => {
  const gate = () => withDrives(bareGate(), 'motor', 'breakage');
  const limitAfter = (...edits) => paramsOf(edited(gate(), ...edits), 'limit');

  test('follows the slider’s limit and the rope’s hook', () => {
    expect(limitAfter(set('travel', { max: 1 }))).toEqual({ min: 0.92, max: 1.9 });
    expect(limitAfter(set('travel', { max: 1 }), set('rope', { anchorA: [0, 4.3, 0] }))).toEqual({
      min: 1.92,
      max: 2.9,
    });
  });

  test('keeps a bound that was typed or cleared, while the other follows', () => {
    expect(limitAfter(set('limit', { max: 5 }), set('travel', { min: -1, max: 1 }))).toEqual({ min: 0.92, max: 5 });
    expect(limitAfter(set('limit', { min: undefined }), set('travel', { min: -1, max: 1 }))).toEqual({ max: 2.9 });
  });

  test('keeps a typed bound that the suggestion passes through', () => {
    const sweep = [1.1, 1, 0.9].map((max) => set('travel', { min: max - 1.5, max }));
    expect(limitAfter(set('limit', { min: 0.92 }), ...sweep)).toEqual({ min: 0.92, max: 2.5 });
  });

  test('leaves ends of the rope that were typed', () => {
    const resized = edited(gate(), set('gate', { size: [1, 1, 0.2] }));
    expect(paramsOf(resized, 'rope')).toEqual(paramsOf(bareGate(), 'rope'));
  });

  test.each([
    ['motor', 'breakage'],
    ['breakage', 'motor'],
  ])('is told of when it comes to a rope with a %s that gets a %s', (first, second) => {
    const before = withDrives(bareGate(), first);
    const { rig } = addDrive(before, 'rope', findNodeType(second));
    expect(followWords(rig, keepFitted(before, rig))).toMatch(/^A new limit halts/);
  });

  const withOwn = (rig) => addNode(rig, { id: 'own', type: 'limit', params: { min: 1 } }).rig;
  const limitsAfter = (...edits) =>
    edited(gate(), ...edits, withOwn, wire('own.limit', 'rope.limit'))
      .nodes.filter(({ type, id }) => type === 'limit' && id !== 'travel')
      .map(({ id }) => id);

  test('gives way to one that the user wires, and that is told of', () => {
    expect(limitsAfter()).toEqual(['own']);
    const before = withOwn(gate());
    const wired = wire('own.limit', 'rope.limit')(before);
    expect(followWords(wired, keepFitted(before, wired))).toBe('Your limit takes the place of “limit”.');
  });

  test.each([{ min: 0.5 }, { restitution: 0.5 }])('stays beside another once it has been given %j', (params) => {
    expect(limitsAfter(set('limit', params))).toEqual(['limit', 'own']);
  });

  test('does not come back once it is removed, nor twice once it is muted', () => {
    const removed = edited(gate(), (rig) => removeNodes(rig, ['limit']), set('travel', { max: 1 }));
    expect(nodeById(removed, 'limit')).toBeUndefined();
    const mute = (id, muted) => (rig) => setMuted(rig, [id], muted);
    const muted = edited(gate(), mute('limit', true), mute('motor', true), mute('motor', false));
    expect(muted.nodes).toHaveLength(gate().nodes.length);
  });
});

describe('a slider’s new limit', () => {
  test.each([
    ['standing', {}, { min: 0, max: 2 }],
    ['just above the ground', { gate: { ...PARTS.gate, position: [0, 1.3, 0] } }, { min: -0.3, max: 2 }],
    ['high above it', { gate: { ...PARTS.gate, position: [0, 5, 0] } }, { min: -1, max: 1 }],
    ['with no ground', { world: { type: 'world' } }, { min: -1, max: 1 }],
    ['on an axis that points down', { rail: { type: 'slider', axis: [0, -1, 0] } }, { min: -2, max: 0 }],
    ['on a level axis', { rail: { type: 'slider', axis: [1, 0, 0] } }, { min: -1, max: 1 }],
  ])('suits a gate %s', (_, nodes, range) => {
    expect(paramsOf(edited(rigOf({ ...PARTS, ...nodes }), ...GUIDE), 'travel')).toEqual(range);
  });

  test('is left alone once either bound has been typed', () => {
    const rig = edited(rigOf(PARTS), ...GUIDE, set('travel', { max: 1.5 }), set('gate', { position: [0, 1.5, 0] }));
    expect(paramsOf(rig, 'travel')).toEqual({ min: 0, max: 1.5 });
  });
});
