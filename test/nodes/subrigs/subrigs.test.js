import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { whyNotConnect } from '../../../nodes/analysis/why-not-connect.ts';
import { setParams } from '../../../nodes/document/edits.ts';
import { extractRig, insertRig } from '../../../nodes/document/fragments.ts';
import { mergeRigs } from '../../../nodes/document/merge.ts';
import { unpack } from '../../../nodes/editing/unpack.ts';
import { rigSchema } from '../../../nodes/file/schema.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { parseRig, simulate, stringifyRig } from '../../../nodes/index.ts';
import { groupNodes } from '../../../nodes/subrigs/group.ts';
import { setSubrig } from '../../../nodes/subrigs/library.ts';
import { advance, bead, closeTo, GRAVITY, rigOf } from '../rigs.js';

/** An arm of 1 m that a motor turns about z. */
const ARM = rigOf(
  {
    hand: bead([1, 0, 0]),
    pivot: { type: 'hinge', anchor: [0, 0, 0] },
    drive: { type: 'motor' },
    ...{ speed: { type: 'input', number: 90 }, base: { type: 'input' }, stop: { type: 'input' } },
    ...{ angle: { type: 'output' }, tip: { type: 'output' } },
  },
  ...['hand.body > pivot.b', 'drive.motor > pivot.motor', 'speed.number > drive.speed', 'base.body > pivot.a'],
  ...['stop.limit > pivot.limit', 'pivot.position > angle.number', 'hand.body > tip.body'],
);

const withSubrigs = (rig, subrigs) => ({ ...rig, subrigs: new Map(Object.entries(subrigs)) });
const arms = (nodes, ...wires) => withSubrigs(rigOf(nodes, ...wires), { arm: ARM });
const arm = (params) => ({ type: 'subrig:arm', ...params });
const messages = (rig) => analyze(rig).problems.map(({ message }) => message);
const editArm = (rig, id, params) => setSubrig(rig, 'arm', setParams(rig.subrigs.get('arm'), [id], params));

function run(rig, seconds) {
  const simulation = advance(new Simulation(rig), seconds);
  expect(simulation.problems).toEqual([]);
  return simulation;
}

describe('copies of a sub-rig', () => {
  test('each have their own placement and inputs', () => {
    const simulation = run(arms({ a: arm(), b: arm({ position: [0, 5, 0], rotation: [0, 90, 0], speed: 30 }) }), 1);
    expect(simulation.read('a/hand.position')).toSatisfy(closeTo([0, 1, 0], 1e-3));
    expect(simulation.read('b/hand.position')).toSatisfy(closeTo([0, 5.5, -Math.sqrt(0.75)], 1e-3));
    expect(simulation.read('b.angle')).toBeCloseTo(30, 1);
  });

  test('take bodies, limits and readings from outside and from each other', () => {
    const rig = arms(
      { a: arm(), b: arm({ position: [1, 0, 0] }), stop: { type: 'limit', max: 45 } },
      ...['a.tip > b.base', 'stop.limit > a.stop', 'a.angle > b.speed'],
    );
    const simulation = run(rig, 1);
    expect(simulation.read('a.angle')).toBeCloseTo(45, 1);
    expect(simulation.read('b/pivot.speed')).toBeCloseTo(45, 1);
    expect(simulation.read('a/pivot.forceVector')[1]).toBeCloseTo(2 * GRAVITY, -1);
  });

  test('may feed each other both ways', () => {
    const simulation = run(arms({ a: arm(), b: arm() }, 'a.angle > b.speed', 'b.angle > a.speed'), 0.2);
    expect(simulation.bodies()).toHaveLength(2);
  });

  test('pass a set input on, and all follow an edit of the sub-rig without starting again', () => {
    const rig = arms({ a: arm(), b: arm() });
    const simulation = run(rig, 0.5);
    simulation.set('a.speed', -10);
    expect(advance(simulation, 0.1).read('a/pivot.speed')).toBeCloseTo(-10, 2);
    simulation.update(editArm(rig, 'drive', { maxForce: 0 }));
    advance(simulation, 0.05);
    expect([simulation.read('a/pivot.effort'), simulation.read('b/pivot.effort')]).toEqual([0, 0]);
    expect(simulation.read('b.angle')).toBeGreaterThan(50);
  });

  test('show their inputs with the units of what those feed, and refuse what their parts would', () => {
    const rig = arms({ a: arm(), cone: { type: 'coneLimit' } });
    expect(viewRig(rig).node('a').inputs).toContainEqual(
      expect.objectContaining({ name: 'speed', unit: '°/s', value: 90 }),
    );
    expect(whyNotConnect(rig, 'cone.limit', 'a.stop')).toMatch(/cannot swing in a cone/);
    expect(whyNotConnect(ARM, 'speed.body', 'pivot.a')).toMatch(/carries a number already/);
  });

  test('nest, with one placement inside the other, and tie ropes to their own origin', () => {
    const inner = rigOf(
      { bob: bead([0, -1, 0]), line: { type: 'rope' }, tail: { type: 'chain', links: 1 } },
      'bob.body > line.b',
    );
    const pair = rigOf({ left: { type: 'subrig:inner', position: [2, 0, 0] } });
    const rig = withSubrigs(rigOf({ top: { type: 'subrig:pair', position: [0, 9, 0], rotation: [0, 90, 0] } }), {
      inner,
      pair,
    });
    expect(simulate(rig).read('top/left/tail/link-1.position')).toSatisfy(closeTo([0, 12, -3], 1e-6));
    expect(run(rig, 1).read('top/left/bob.position')).toSatisfy(closeTo([0, 8, -2], 1e-3));
  });

  test('pass an input to a generated part', () => {
    const whip = rigOf({ tail: { type: 'chain' }, cut: { type: 'input' } }, 'cut.flag > tail/pin-2.release');
    const simulation = run(withSubrigs(rigOf({ whip: { type: 'subrig:whip' } }), { whip }), 0.1);
    simulation.set('whip.cut', true);
    expect(advance(simulation, 0.1).read('whip/tail/pin-2.attached')).toBe(false);
  });

  test('run by themselves with their defaults, as they do while being edited', () => {
    expect(run(ARM, 0.5).read('pivot.position')).toBeCloseTo(45, 1);
  });
});

describe('the problems of sub-rigs', () => {
  test('recursion is an error that names the loop, and the rest runs', () => {
    const [a, b] = [rigOf({ x: { type: 'subrig:b' } }), rigOf({ x: { type: 'subrig:a' } })];
    const rig = withSubrigs(rigOf({ it: { type: 'subrig:a' }, other: bead([0, 0, 0]) }), { a, b });
    expect(simulate(rig).problems).toMatchObject([
      { severity: 'error', node: 'it', message: expect.stringMatching(/a → b → a/) },
    ]);
    expect(simulate(rig).bodies()).toHaveLength(1);
  });

  const tower = (levels, copies, leaf) =>
    withSubrigs(
      rigOf({ it: { type: `subrig:level-${levels}` } }),
      Object.fromEntries(
        Array.from({ length: levels }, (_, i) => {
          const inner = i === 0 ? leaf : { type: `subrig:level-${i}` };
          return [
            `level-${i + 1}`,
            rigOf(Object.fromEntries(Array.from({ length: copies }, (_, n) => [`n${n}`, inner]))),
          ];
        }),
      ),
    );

  test('nesting that would make too much, or goes too deep, is refused before anything is made', () => {
    expect(messages(tower(10, 10, bead([0, 0, 0])))).toEqual([
      expect.stringMatching(/would make 10,000,000,000 bodies/),
    ]);
    expect(analyze(tower(10, 10, bead([0, 0, 0]))).nodes.size).toBe(1);
    expect(messages(tower(3, 10, { type: 'chain', links: 51 }))).toEqual([expect.stringMatching(/51,000 bodies/)]);
    expect(messages(tower(9, 10, { type: 'motor' }))).toEqual([expect.stringMatching(/nodes, and a rig may generate/)]);
    expect(messages(tower(5000, 1, bead([0, 0, 0])))).toEqual([expect.stringMatching(/more than 32 deep/)]);
    expect(messages(tower(32, 1, bead([0, 0, 0])))).toEqual([]);
  });

  test('a missing sub-rig, a fault inside one and a world inside one are each named on the copy', () => {
    expect(messages(arms({ a: { type: 'subrig:arn' } }))).toEqual([
      '"a": the rig has no sub-rig "arn". Did you mean "arm"?',
    ]);
    const faulty = analyze(editArm(arms({ a: arm() }), 'hand', { mass: -1 }));
    expect(faulty.problems).toMatchObject([{ node: 'a', message: expect.stringMatching(/^"a\/hand": mass is -1/) }]);
    const worldly = withSubrigs(rigOf({ a: arm() }), { arm: rigOf({ w: { type: 'world' } }) });
    expect(messages(worldly)).toEqual([expect.stringMatching(/no world of its own/)]);
  });
});

describe('grouping', () => {
  const rig = rigOf(
    {
      world: { type: 'world' },
      ...{ cart: bead([4, 2, 1], { mass: 5 }), rail: { type: 'slider', axis: [1, 0, 0] }, push: { type: 'motor' } },
      ...{ bob: bead([5, 2, 1]), pivot: { type: 'hinge', anchor: [4, 2, 1] }, stop: { type: 'limit', min: -60 } },
      ...{
        line: { type: 'spring', stiffness: 1 },
        keys: { type: 'keyAxis', rest: 0.5 },
        tail: { type: 'chain', links: 2 },
      },
    },
    ...['cart.body > rail.b', 'push.motor > rail.motor', 'keys.value > push.speed', 'cart.body > pivot.a'],
    ...['bob.body > pivot.b', 'stop.limit > pivot.limit', 'bob.body > line.b', 'bob.body > tail.a'],
  );
  const ids = rig.nodes.map(({ id }) => id);

  test.each([[ids], [['bob', 'pivot', 'line']], [['cart', 'rail', 'push']], [['stop', 'keys', 'tail', 'bob']]])(
    '%j leaves the rig moving as it did, and so does unpacking again',
    (chosen) => {
      const grouped = groupNodes(rig, chosen);
      const place = (simulation, body) => simulation.bodies().find(({ id }) => id.endsWith(body)).position;
      const before = run(rig, 1);
      for (const after of [grouped.rig, unpack(grouped.rig, grouped.id).rig].map((each) => run(each, 1))) {
        for (const { id, position } of before.bodies()) expect(place(after, id)).toSatisfy(closeTo(position, 1e-4));
      }
      const { wires } = unpack(grouped.rig, grouped.id).rig;
      expect(wires.toSorted((a, b) => (a.to < b.to ? -1 : 1))).toEqual(
        rig.wires.toSorted((a, b) => (a.to < b.to ? -1 : 1)),
      );
    },
  );
});

describe('in files and on the clipboard', () => {
  const rig = parseRig(stringifyRig(arms({ a: arm({ speed: 5 }), other: bead([0, 0, 0]) }))).rig;

  test('a sub-rig is saved canonically, and fits the schema', () => {
    const text = stringifyRig(rig);
    const shuffled = { ...ARM, nodes: ARM.nodes.toReversed(), wires: ARM.wires.toReversed() };
    expect(stringifyRig(setSubrig(rig, 'arm', shuffled))).toBe(text);
    expect(parseRig(text).problems).toEqual([]);
    expect(new Ajv({ strict: false }).validate(rigSchema(), JSON.parse(text))).toBe(true);
  });

  test('what cannot be read in a sub-rig is reported at its line, and kept', () => {
    const text =
      '{ "format": "rigwright", "version": 1, "nodes": [],\n"subrigs": { "a": 3,\n"b": { "nodes": [\n7], "tint": 1 } } }';
    const { rig: read, problems } = parseRig(text);
    expect(problems.map(({ message }) => message.slice(0, 7))).toEqual(['Line 2:', 'Line 4:', 'Line 4:']);
    expect(JSON.parse(stringifyRig(read))).toMatchObject({
      subrigs: { b: { tint: 1 } },
      unreadable: [{ at: 'subrigs/a' }, { at: 'subrigs/b/nodes/0' }],
    });
  });

  test('a copy takes its sub-rig along, shares an equal one, and never overwrites another', () => {
    expect(extractRig(rig, ['other']).subrigs).toBeUndefined();
    const copied = parseRig(stringifyRig(extractRig(rig, ['a']))).rig;
    expect(insertRig(rig, copied).rig.subrigs).toBe(rig.subrigs);
    const different = editArm(rig, 'hand', { mass: 9 });
    const pasted = insertRig(insertRig(different, copied).rig, copied).rig;
    expect([...pasted.subrigs.keys()]).toEqual(['arm', 'arm-2']);
    expect(
      simulate(pasted)
        .bodies()
        .map(({ mass }) => mass),
    ).toEqual([1, 1, 9, 1]);
  });

  test('two edits within one sub-rig merge', () => {
    const [ours, theirs] = [editArm(rig, 'hand', { mass: 9 }), editArm(rig, 'drive', { maxForce: 2 })];
    expect(stringifyRig(mergeRigs(rig, ours, theirs))).toBe(stringifyRig(editArm(ours, 'drive', { maxForce: 2 })));
  });
});
