import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runChecks } from '../../../nodes/diagnosis/checks.ts';
import { applyMend } from '../../../nodes/diagnosis/mend.ts';
import { startWarnings } from '../../../nodes/diagnosis/warnings.ts';
import { addNode, connect } from '../../../nodes/document/edits.ts';
import { parseRig } from '../../../nodes/index.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, bead, rigOf } from '../rigs.js';

const FOLDER = new URL('../../../examples/', import.meta.url);
const EXAMPLES = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith('.rig.json'));
const messagesOf = (rig) => startWarnings(rig).map(({ message }) => message);
const box = (position, params) => ({ type: 'body', position, ...params });

test('bodies that start in each other or in the ground, unless they cannot touch', () => {
  const pair = { one: box([0, 2, 0]), other: box([0.75, 2, 0]) };
  expect(messagesOf(rigOf(pair))).toEqual([expect.stringContaining('"other": it starts 0.25 m deep in "one"')]);
  expect(messagesOf(rigOf({ ...pair, pin: { type: 'hinge' } }, 'one.body > pin.a', 'other.body > pin.b'))).toEqual([]);
  expect(
    messagesOf(rigOf({ world: { type: 'world', ground: true }, sunk: box([0, 0.4, 0]), on: box([1, 0.5, 0]) })),
  ).toEqual([expect.stringContaining('"sunk": it starts 0.1 m deep in the ground')]);
});

test('a deck that is hinged to one bar of a scissor is offered a pin-slot to the other, since a hinge would lock it', () => {
  const bar = (position, turn) => box(position, { size: [2, 0.1, 0.1], rotation: [0, 0, turn] });
  const bars = { rising: bar([0, 2, 0], 30), falling: bar([0, 2, 0], -30), deck: bar([0, 2.5, 0], 0) };
  const firstMendWith = (type) => {
    const joints = { cross: { type: 'hinge' }, top: { type, anchor: [-0.87, 2.5, 0] } };
    const wires = ['rising.body > cross.a', 'falling.body > cross.b', 'falling.body > top.a', 'deck.body > top.b'];
    return startWarnings(rigOf({ ...bars, ...joints }, ...wires))[0].mends[0]?.label;
  };
  expect(['hinge', 'pinSlot'].map(firstMendWith)).toEqual(['Join them with a pin-slot', 'Hinge them where they cross']);
});

test('a deck that lies on both arms of a scissor is joined to them at a click, and can still rise', () => {
  const bar = (position, turn) => box(position, { size: [2, 0.1, 0.1], rotation: [0, 0, turn] });
  const nodes = {
    rising: bar([0, 2, 0], 30),
    falling: bar([0, 2, 0], -30),
    deck: bar([0, 2.5, 0], 0),
    cross: { type: 'hinge' },
  };
  const rig = rigOf(nodes, 'rising.body > cross.a', 'falling.body > cross.b');
  const [{ message, mends }, ...others] = startWarnings(rig);
  expect(message).toMatch(/deep in "(rising|falling)" and in "(rising|falling)".*one end needs a pin-slot/);
  expect([others, mends.map(({ label }) => label)]).toEqual([[], ['Join it with a hinge and a pin-slot']]);
  const joined = applyMend(rig, mends[0]);
  expect(startWarnings(joined)).toEqual([]);
  const driven = connect(addNode(joined, { type: 'motor', params: { speed: 10 } }).rig, {
    from: 'motor.motor',
    to: 'cross.motor',
  });
  expect(advance(new Simulation(driven), 1).read('cross.position')).toBeCloseTo(10, 0);
});

test('bars that cross are first offered a hinge there, and other bodies that overlap are not', () => {
  const bar = (position, turn) => box(position, { size: [2, 0.1, 0.1], rotation: [0, 0, turn] });
  const mendsWith = (other) => startWarnings(rigOf({ one: bar([0, 2, 0], 0), other }))[0].mends;
  const rig = rigOf({ one: bar([0, 2, 0], 0), other: bar([0.75, 2.25, 0], 45) });
  const hinged = applyMend(rig, startWarnings(rig)[0].mends[0]);
  expect(hinged.nodes.at(-1)).toMatchObject({ type: 'hinge', params: { anchor: [0.5, 2, 0], axis: [0, 0, 1] } });
  expect(messagesOf(hinged)).toEqual([]);
  for (const other of [bar([1, 2, 0], 0), box([0, 2.3, 0])])
    expect(mendsWith(other).map(({ label }) => label)).toEqual(['Let them pass through each other']);
});

test('a joint that the weight will break, and not one that it nearly does', () => {
  const shelf = (torque) =>
    rigOf(
      {
        load: bead([2, 0, 0], { mass: 10 }),
        root: { type: 'weld', anchor: [0, 0, 0] },
        glue: { type: 'breakage', torque },
      },
      ...['load.body > root.b', 'glue.breakage > root.breakage'],
    );
  expect(messagesOf(shelf(190))).toEqual([
    expect.stringContaining('it carries 196 N·m, and "glue" breaks it above 190'),
  ]);
  expect(messagesOf(shelf(200))).toEqual([]);
});

test('an anchor far from both bodies, and not one between them', () => {
  const hinged = (anchor) =>
    rigOf(
      { one: box([10, 0, 0]), other: box([12, 0, 0]), pin: { type: 'hinge', anchor } },
      ...['one.body > pin.a', 'other.body > pin.b'],
    );
  expect(messagesOf(hinged([0, 0, 0]))).toEqual([expect.stringContaining('its anchor is 9.5 m from the nearer')]);
  expect(messagesOf(hinged([11, 0, 0]))).toEqual([]);
});

test.each(EXAMPLES)('%s raises no warning, and passes its checks', (file) => {
  const { rig } = parseRig(readFileSync(new URL(file, FOLDER), 'utf8'));
  expect(messagesOf(rig)).toEqual([]);
  expect(runChecks(rig).verdicts.filter(({ passed }) => !passed)).toEqual([]);
});

test('a part that belongs to no body', () => {
  const nodes = { gate: box([0, 2, 0]), bar: { type: 'part' } };
  expect(messagesOf(rigOf(nodes))).toEqual([expect.stringContaining('"bar": it belongs to no body')]);
  expect(messagesOf(rigOf(nodes, 'bar.part > gate.parts'))).toEqual([]);
});

test('bodies that overlap can be let through each other, whether or not they are joined', () => {
  const pair = { one: box([0, 2, 0]), other: box([0.75, 2, 0]) };
  const joined = rigOf({ ...pair, pin: { type: 'hinge', collide: true } }, 'one.body > pin.a', 'other.body > pin.b');
  for (const rig of [rigOf(pair), joined])
    expect(messagesOf(applyMend(rig, startWarnings(rig)[0].mends[0]))).toEqual([]);
});
