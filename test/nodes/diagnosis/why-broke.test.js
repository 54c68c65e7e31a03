import { expect, test } from 'vitest';
import { applyMend } from '../../../nodes/diagnosis/mend.ts';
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
