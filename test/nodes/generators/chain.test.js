import { describe, expect, test } from 'vitest';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { whyNotConnect } from '../../../nodes/analysis/why-not-connect.ts';
import { setParams } from '../../../nodes/document/edits.ts';
import { simulate } from '../../../nodes/index.ts';
import { advance, bead, closeTo, GRAVITY, rangeOf, rigOf } from '../rigs.js';

const hanging = (params) => ({ type: 'chain', start: [0, 5, 0], end: [0, 3, 0], links: 5, mass: 10, ...params });
const messages = (rig) => simulate(rig).problems.map(({ message }) => message);

describe('a chain', () => {
  test('carries in each pin the weight of all that hangs below it', () => {
    const rig = rigOf({ chain: hanging(), load: bead([0, 3, 0], { mass: 7 }) }, 'load.body > chain.b');
    const simulation = advance(simulate(rig), 1);
    expect(simulation.problems).toEqual([]);
    for (const pin of [1, 3, 6]) {
      expect(simulation.read(`chain/pin-${pin}.force`)).toBeCloseTo((7 + 2 * (6 - pin)) * GRAVITY, 1);
    }
    expect(simulation.read('chain.force')).toBeCloseTo(17 * GRAVITY, 1);
  });

  test('with slack, settles in a catenary', () => {
    // y = c cosh(x / c) with c = 2, from x = -2 to 2.
    const [length, sag] = [4 * Math.sinh(1), 2 * (Math.cosh(1) - 1)];
    const chain = { type: 'chain', start: [-2, 5, 0], end: [2, 5, 0], pinEnd: true, links: 21, slack: length - 4 };
    const simulation = advance(simulate(rigOf({ chain: { ...chain, linearDamping: 2 } })), 8);
    expect(simulation.read('chain/link-11.position')).toSatisfy(closeTo([0, 5 - sag, 0], 0.01));
  });

  test('runs down and falls asleep', () => {
    const simulation = advance(simulate(rigOf({ chain: hanging({ end: [0.5, 3, 0] }) })), 90);
    expect(simulation.read('chain/link-5.asleep')).toBe(true);
  });

  test('gives its limit to every pin', () => {
    const nodes = { chain: hanging({ end: [2, 5, 0], joint: 'hinge' }), stop: { type: 'limit', min: -5, max: 5 } };
    const simulation = advance(simulate(rigOf(nodes, 'stop.limit > chain.limit')), 10);
    for (const pin of [1, 3, 5]) expect(simulation.read(`chain/pin-${pin}.position`)).toBeCloseTo(-5, 1);
  });

  test('breaks at the pin with the most load, and counts its breaks', () => {
    const nodes = { chain: hanging(), fuse: { type: 'breakage', force: 9 * GRAVITY } };
    const simulation = advance(simulate(rigOf(nodes, 'fuse.breakage > chain.breakage')), 0.5);
    expect(['chain/pin-1.broken', 'chain.broken', 'chain.breaks'].map((at) => simulation.read(at))).toEqual([
      true,
      true,
      1,
    ]);
  });

  test('can be wired at one pin, at one link, and at its last link', () => {
    const rig = rigOf(
      {
        chain: hanging({ joint: 'hinge' }),
        bend: { type: 'motor', mode: 'servo', target: 30 },
        ...{ load: bead([0, 3, 0]), tag: bead([0, 4, 0]), hook: { type: 'ball' }, clip: { type: 'weld' } },
      },
      ...['bend.motor > chain/pin-3.motor', 'chain.last > hook.a', 'load.body > hook.b'],
      ...['chain/link-3.body > clip.a', 'tag.body > clip.b'],
    );
    const simulation = advance(simulate(rig), 2);
    expect(simulation.problems).toEqual([]);
    expect(simulation.read('chain/pin-3.position')).toBeCloseTo(30, 1);
    expect(simulation.read('load.position')[1]).toBeGreaterThan(2.9);
    expect(
      viewRig(rig)
        .node('chain')
        .outputs.find(({ name }) => name === 'last').wired,
    ).toBe(true);
  });

  test('hangs from the end of another', () => {
    const rig = rigOf({ a: hanging({ start: [0, 3, 0], end: [0, 1, 0] }), b: hanging() }, 'b.last > a.a');
    expect(advance(simulate(rig), 1).read('b/pin-1.force')).toBeCloseTo(20 * GRAVITY, 1);
  });

  test('passes a live value to its parts, whether it is set or edited', () => {
    const rig = rigOf({ chain: hanging({ end: [2, 5, 0] }) });
    const [set, edited] = [advance(simulate(rig), 0.2), advance(simulate(rig), 0.2)];
    set.set('chain.jointFriction', 1000);
    expect(edited.update(setParams(rig, ['chain'], { jointFriction: 1000 }))).toBe('live');
    for (const simulation of [set, edited]) {
      expect(rangeOf(advance(simulation, 0.2), 0.2, () => simulation.read('chain/link-5.speed'))[1]).toBeLessThan(1e-3);
    }
  });
});

describe('the problems of a generator', () => {
  test('too many bodies are refused at once, and the rest runs', () => {
    const rig = rigOf({ chain: hanging({ links: 1e9, slack: 1e9 }), other: bead([0, 0, 0]) });
    expect(messages(rig)).toEqual([
      '"chain": it would make 1,000,000,000 bodies, and a rig may generate 50,000 at most. Lower its counts.',
    ]);
    expect(simulate(rig).bodies()).toHaveLength(1);
  });

  test('what its parts share is said once, on the generator', () => {
    const rig = rigOf({ chain: hanging(), stop: { type: 'limit', min: 10 } }, 'stop.limit > chain.limit');
    const { problems } = simulate(rig);
    expect(problems).toMatchObject([{ node: 'chain', message: expect.stringMatching(/pin-1.*4 more in "chain"/) }]);
  });

  test('a limit that fits none of its pins is reported once, and is refused in the editor', () => {
    const nodes = { chain: hanging({ joint: 'hinge' }), cone: { type: 'coneLimit' } };
    expect(messages(rigOf(nodes, 'cone.limit > chain.limit')).filter((text) => text.includes('cone.'))).toHaveLength(1);
    expect(whyNotConnect(rigOf(nodes), 'cone.limit', 'chain.limit')).toMatch(/cannot swing in a cone/);
  });

  test('what is wired to a faulty one is left out, and what is wired to a muted one is not', () => {
    const rest = { load: bead([0, 3, 0]), hook: { type: 'ball' } };
    for (const from of ['chain.last', 'chain/link-2.body']) {
      const wires = [`${from} > hook.a`, 'load.body > hook.b'];
      expect(messages(rigOf({ chain: hanging({ links: 0 }), ...rest }, ...wires))[1]).toMatch(
        /"hook".*depends on "chain"/,
      );
      expect(messages(rigOf({ chain: hanging({ muted: true }), ...rest }, ...wires))).toEqual([]);
    }
  });

  test('a part that it does not make, and all its bodies where one is wanted, are named', () => {
    const nodes = { chain: hanging(), hook: { type: 'ball' } };
    expect(messages(rigOf(nodes, 'chain/link-9.body > hook.b'))[0]).toMatch(/no node "chain\/link-9"/);
    expect(messages(rigOf(nodes, 'chain.bodies > hook.b'))[0]).toMatch(/takes one body, but this wire carries 5/);
  });
});
