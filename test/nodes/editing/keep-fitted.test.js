import { describe, expect, test } from 'vitest';
import { followWords } from '../../../editor/fields/refit-words.ts';
import { addDrive } from '../../../nodes/building/join.ts';
import { findNodeType } from '../../../nodes/catalog/node-types.ts';
import { startWarnings } from '../../../nodes/diagnosis/warnings.ts';
import { addNode, connect, removeNodes, setMuted, setParams } from '../../../nodes/document/edits.ts';
import { nodeById } from '../../../nodes/document/lookup.ts';
import { fitToWire } from '../../../nodes/editing/fit-to-wire.ts';
import { keepFitted } from '../../../nodes/editing/keep-fitted.ts';
import { switchedValue } from '../../../nodes/editing/switched-value.ts';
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
    ['with the typing of its speed', parts, [set('winch', { speed: -0.5 })], 2],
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
  const limitAfter = (...edits) => paramsOf(edited(gate(), ...edits), 'rope-limit');

  test('follows the slider’s limit and the rope’s hook', () => {
    expect(limitAfter(set('travel', { max: 1 }))).toEqual({ min: 0.92, max: 1.9 });
    expect(limitAfter(set('travel', { max: 1 }), set('rope', { anchorA: [0, 4.3, 0] }))).toEqual({
      min: 1.92,
      max: 2.9,
    });
  });

  test('keeps a bound that was typed or cleared, while the other follows', () => {
    expect(limitAfter(set('rope-limit', { max: 5 }), set('travel', { min: -1, max: 1 }))).toEqual({
      min: 0.92,
      max: 5,
    });
    expect(limitAfter(set('rope-limit', { min: undefined }), set('travel', { min: -1, max: 1 }))).toEqual({ max: 2.9 });
  });

  test('keeps a typed bound that the suggestion passes through', () => {
    const sweep = [1.1, 1, 0.9].map((max) => set('travel', { min: max - 1.5, max }));
    expect(limitAfter(set('rope-limit', { min: 0.92 }), ...sweep)).toEqual({ min: 0.92, max: 2.5 });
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
    expect(followWords(rig, keepFitted(before, rig)).replace(/\s/g, ' ')).toMatch(
      /^Added “rope-limit”, which keeps the rope between 0\.42 m and 1\.9 m long\..* when “rail” reaches its max\./,
    );
  });

  test('names the min stop of a slider that points down', () => {
    const flipped = [set('rail', { axis: [0, -1, 0] }), set('travel', { min: -1.5, max: 0 })];
    const before = withDrives(edited(bareGate(), ...flipped), 'motor');
    const { rig } = addDrive(before, 'rope', findNodeType('breakage'));
    expect(followWords(rig, keepFitted(before, rig))).toContain('“rail” reaches its min');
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
    expect(followWords(wired, keepFitted(before, wired))).toBe('Your limit takes the place of “rope-limit”.');
  });

  test.each([{ min: 0.5 }, { restitution: 0.5 }])('stays beside another once it has been given %j', (params) => {
    expect(limitsAfter(set('rope-limit', params))).toEqual(['rope-limit', 'own']);
  });

  test('does not come back once it is removed, nor twice once it is muted', () => {
    const removed = edited(gate(), (rig) => removeNodes(rig, ['rope-limit']), set('travel', { max: 1 }));
    expect(nodeById(removed, 'rope-limit')).toBeUndefined();
    const mute = (id, muted) => (rig) => setMuted(rig, [id], muted);
    const muted = edited(gate(), mute('rope-limit', true), mute('rope-motor', true), mute('rope-motor', false));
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

describe('a gate’s rope', () => {
  const tall = (height) => ({ ...PARTS.gate, size: [2, height, 0.2], position: [0, height / 2, 0] });

  test.each([
    [2.5, [], 2.5],
    [6, [], 6],
    [2, [set('travel', { min: 0, max: 4 })], 4],
  ])('has some left at the top, for a gate of %d m, in every order', (height, more, travel) => {
    const parts = rigOf({ ...PARTS, gate: tall(height), rope: { type: 'rope' } });
    for (const order of orders([...GUIDE, wire('gate.body', 'rope.b'), ...more])) {
      const rig = edited(parts, ...order);
      const { anchorA, anchorB } = paramsOf(rig, 'rope');
      expect([paramsOf(rig, 'travel').max, anchorA[1] - anchorB[1]]).toEqual([travel, travel + 0.5]);
    }
  });

  test('tells of a hook that moves', () => {
    const before = edited(rigOf({ ...PARTS, rope: { type: 'rope' } }), ...GUIDE, wire('gate.body', 'rope.b'));
    const longer = set('travel', { max: 4 })(before);
    expect(followWords(longer, keepFitted(before, longer))).toMatch(/^The rope’s hook moves/);
  });
});

describe('a winch’s new breakage', () => {
  const add = (id, type, params) => (rig) => addNode(rig, { id, type, params }).rig;
  const hoist = (mass) =>
    edited(
      rigOf({ ...PARTS, gate: { ...PARTS.gate, mass }, rope: { type: 'rope' } }),
      ...GUIDE,
      wire('gate.body', 'rope.b'),
    );
  const winched = (mass = 100) => withDrives(hoist(mass), 'motor', 'breakage');
  const strength = (rig) => paramsOf(rig, 'rope-breakage').force;
  const steered = (rig, speed) =>
    edited(rig, set('rope-motor', { speed }), add('keys', 'keyAxis'), wire('keys.value', 'rope-motor.speed'));

  /** Holds the key that hauls in (1), the one that pays out (−1) or neither, each for some seconds. */
  function work(rig, ...moves) {
    const sim = new Simulation(rig);
    for (const [way, seconds] of moves) {
      sim.setKey('ArrowUp', way > 0);
      sim.setKey('ArrowDown', way < 0);
      advance(sim, seconds);
    }
    return sim;
  }

  const cases = [0.5, 100, 4000].flatMap((mass) => [0.05, 0.25, 1].map((speed) => [mass, speed]));

  test.each(cases)('bears a gate of %d kg at %d m/s, and not a crate of five times that', (mass, speed) => {
    const rig = steered(winched(mass), -speed);
    const starts = [1, 0, 1, -1, 1, -1, 0, 1].map((way) => [way, 0.6]);
    const sim = work(rig, ...starts, [1, 2 / speed], [0, 0.5], [1, 0.5]);
    expect([sim.read('rope.broken'), sim.read('rail.position')]).toEqual([false, expect.closeTo(1.98, 2)]);

    const laden = edited(
      rig,
      add('crate', 'body', { size: [0.5, 0.5, 0.5], position: [0, 0.25, 0.4], mass: 5 * mass }),
      add('sling', 'rope', { anchorA: [0, 0.5, 0.4], anchorB: [0, 0.5, 0.4], length: 0.1 }),
      wire('gate.body', 'sling.a'),
      wire('crate.body', 'sling.b'),
    );
    expect(work(laden, [1, 4]).read('rope.broken')).toBe(true);
  });

  test('bears a tap on the other key, however short', () => {
    const rig = steered(winched(), -0.25);
    for (let steps = 1; steps < 10; steps++)
      expect(work(rig, [1, 0.5], [-1, steps / 60], [1, 0.3]).read('rope.broken')).toBe(false);
  });

  test('follows the speed that a key switches, with a winch to match, and that is told of', () => {
    const keyed = edited(winched(), add('key', 'key'), (rig) =>
      switchedValue(rig, { from: 'key.down', to: 'rope-motor.speed' }),
    );
    expect([strength(winched()), strength(keyed)]).toEqual([4400, 4400]);
    const faster = set('key', { scale: -1 })(keyed);
    expect(followWords(faster, keepFitted(keyed, faster)).replace(/\s/g, ' ')).toBe(
      'To bear the jerk of the winch as it starts and turns round, “rope-motor” now has max force 50 kN, and “rope-breakage” now has force 14 kN.',
    );
  });

  test('follows neither a heavier gate, nor the speed once it has been typed', () => {
    expect(strength(edited(winched(), set('gate', { mass: 600 })))).toBe(strength(winched()));
    expect(strength(edited(winched(), set('rope-breakage', { force: 3000 }), set('rope-motor', { speed: -1 })))).toBe(
      3000,
    );
  });

  test('bears the harder pull of a rope that slants', () => {
    const slanted = edited(hoist(100), set('rope', { anchorA: [1.2, 5, 0] }));
    const rig = steered(withDrives(slanted, 'motor', 'breakage'), -0.25);
    expect(strength(rig)).toBeLessThan(20_000);
    expect(work(rig, [1, 8], [-1, 0.5], [1, 2]).read('rope.broken')).toBe(false);
  });
});
