import { expect, test } from 'vitest';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { applyMend } from '../../../nodes/diagnosis/mend.ts';
import { weakWinch } from '../../../nodes/diagnosis/weak-winch.ts';
import { findBreak, whyBroke } from '../../../nodes/diagnosis/why-broke.ts';
import { bead, GRAVITY, rigOf } from '../rigs.js';

function ask(rig) {
  const [found] = whyBroke(findBreak(rig, 'joint', 3), 'joint');
  expect(findBreak(applyMend(rig, found.mends[0]), 'joint', 3), 'after the mend').toBeUndefined();
  return found;
}
const held = (nodes) => rigOf(nodes, 'load.body > joint.b', 'strength.breakage > joint.breakage');

test('a shelf breaks under the steady moment of its weight', () => {
  const { cause, headline } = ask(
    held({
      load: bead([2, 0, 0], { mass: 10 }),
      joint: { type: 'weld', anchor: [0, 0, 0] },
      strength: { type: 'breakage', force: 500, torque: 150 },
    }),
  );
  expect([cause, headline]).toEqual([
    'steady',
    '“joint” broke at 0.02 s: the torque on it was 196 N·m, and it breaks above 150 N·m.',
  ]);
});

test('a stone that falls on a shelf is a blow of m·v in one step', () => {
  const { cause, figures, details } = ask(
    held({
      load: { type: 'body', size: [2, 0.2, 2] },
      stone: bead([0, 2.2, 0], { mass: 5, collide: true }),
      joint: { type: 'weld' },
      strength: { type: 'breakage', force: 200 },
    }),
  );
  const speed = Math.sqrt(2 * GRAVITY * 2);
  expect([cause, details[0]]).toEqual(['blow', expect.stringContaining('“stone” hit “load” at')]);
  expect(figures.time).toBeCloseTo(speed / GRAVITY, 1);
  expect(figures.speed).toBeCloseTo(speed, 0);
  expect(figures.peak / (5 * speed * 60)).toBeCloseTo(1, 0);
  expect(figures.lasting).toBeCloseTo(6 * GRAVITY, 1);
});

test.each([
  [200, false],
  [30, true],
])('a blow on a shelf that bears %d N says whether the stone’s weight is too much too: %s', (force, isTooMuch) => {
  const { details } = ask(
    held({
      load: { type: 'body', size: [2, 0.2, 2] },
      stone: bead([0, 2.2, 0], { mass: 5, collide: true }),
      joint: { type: 'weld' },
      strength: { type: 'breakage', force },
    }),
  );
  expect(details[0].startsWith('It was a blow, but the steady load is too much')).toBe(isTooMuch);
});

test('a pendulum breaks on the way down, and must stand 3·m·g', () => {
  const { cause, figures, details } = ask(
    held({
      load: bead([1, 0, 0], { radius: 0.01 }),
      joint: { type: 'hinge', anchor: [0, 0, 0] },
      strength: { type: 'breakage', force: 22 },
    }),
  );
  expect([cause, details[0]]).toEqual(['steady', expect.stringContaining('as in a swing')]);
  expect(figures.peak).toBeCloseTo(3 * GRAVITY, 0);
});

test('a slack rope breaks as it snaps taut', () => {
  const { details } = ask(
    held({
      load: bead([0, -1, 0]),
      joint: { type: 'rope', anchorA: [0, 0, 0], length: 2 },
      strength: { type: 'breakage', force: 30 },
    }),
  );
  expect(details[0]).toBe('It was a blow. “joint” snapped taut.');
});

test('a winch that starts at once is named, with the way to soften it', () => {
  const nodes = {
    load: bead([0, -3, 0], { mass: 200 }),
    joint: { type: 'rope' },
    winch: { type: 'motor', speed: -0.5 },
    strength: { type: 'breakage', force: 5000 },
  };
  const rig = held(nodes);
  const { cause, details } = ask({ ...rig, wires: [...rig.wires, { from: 'winch.motor', to: 'joint.motor' }] });
  expect([cause, details[0]]).toEqual(['blow', expect.stringMatching(/“winch” started with a jerk. A Smooth/)]);
});

/** A gate on a rail, which a winch raises by a metre. */
const gate = ({ mass = 100, maxForce = 20_000, reel } = {}) =>
  rigOf(
    {
      load: { type: 'body', size: [2, 2, 0.1], mass },
      rail: { type: 'slider', axis: [0, 1, 0] },
      travel: { type: 'limit', min: 0, max: 1 },
      joint: { type: 'rope', anchorA: [0, 3, 0] },
      winch: { type: 'motor', speed: -0.5, maxForce },
      strength: { type: 'breakage', force: 6000 },
      ...(reel && { reel: { type: 'limit', ...reel } }),
    },
    ...['load.body > rail.b', 'travel.limit > rail.limit', 'load.body > joint.b', 'winch.motor > joint.motor'],
    ...['strength.breakage > joint.breakage', ...(reel ? ['reel.limit > joint.limit'] : [])],
  );

test.each([{}, { maxForce: null }, { reel: { min: 1 } }])('a winch (%j) that pulls on at a stop is halted', (given) => {
  const { details, mends } = ask(gate(given));
  expect(details[0]).toContain('“rail” had reached its stop, and “winch” went on driving');
  expect(mends[0].label).toBe('Stop the winch at 2.02 m');
});

test('a load that is too heavy to leave its stop is not blamed on the stop', () => {
  const [{ headline, details }] = whyBroke(findBreak(gate({ mass: 3000 }), 'joint', 3), 'joint');
  expect(headline).toContain('it breaks above 6 kN');
  expect(details[0]).toBe('It was a steady load, and not a blow.');
  expect(details[1]).toMatch(/“winch” drove with all of its 20 kN. The heaviest body .* is “load”, at 3/);
});

test('a crate that hangs from a gate is named, with its weight, when the gate’s rope gives way', () => {
  const { details, nodes } = ask(
    rigOf(
      {
        gate: { type: 'body', mass: 50 },
        crate: { type: 'body', position: [0, -2, 0], mass: 300 },
        joint: { type: 'rope', anchorA: [0, 3, 0] },
        sling: { type: 'rope' },
        strength: { type: 'breakage', force: 2200 },
      },
      ...['gate.body > joint.b', 'gate.body > sling.a', 'crate.body > sling.b', 'strength.breakage > joint.breakage'],
    ),
  );
  expect([details[1], nodes.at(-1)]).toEqual(['The heaviest load was “crate”: its 300 kg weigh 2.94 kN.', 'crate']);
});

test('a crate is named too when it is dragged, with less than its weight', () => {
  const rig = rigOf(
    {
      world: { type: 'world', ground: true },
      crate: { type: 'body', position: [0, 0.5, 0], mass: 300 },
      joint: { type: 'rope', anchorA: [8, 0.5, 0], length: 8.05 },
      winch: { type: 'motor', speed: -0.05, maxForce: null },
      strength: { type: 'breakage', force: 1000 },
    },
    ...['crate.body > joint.b', 'winch.motor > joint.motor', 'strength.breakage > joint.breakage'],
  );
  const [{ details, figures }] = whyBroke(findBreak(rig, 'joint', 3), 'joint');
  expect(figures.lasting).toBeLessThan(0.7 * 300 * 9.81);
  expect(details).toContain('The heaviest load was “crate”: its 300 kg weigh 2.94 kN.');
});

test('no load snaps a rope that is stronger than its winch, and that is said', () => {
  const weak = gate({ mass: 3000, maxForce: 5000 });
  expect(findBreak(weak, 'joint', 3)).toBeUndefined();
  expect(weakWinch(analyze(weak), 'joint')).toContain('gives way at 5 kN, before its rope would snap at 6 kN');
  for (const maxForce of [7000, null]) expect(weakWinch(analyze(gate({ maxForce })), 'joint')).toBeUndefined();
});
