import { expect, test } from 'vitest';
import { addNode, connect, removeNodes, setMuted, setParams, setType } from '../../../nodes/document/edits.ts';
import { holdsIn, StepChecker } from '../../../nodes/lessons/checker.ts';
import { suggestChecks } from '../../../nodes/lessons/suggest-checks.ts';
import { bead, rigOf } from '../rigs.js';

const RIG = rigOf({ bob: bead([0, 1, 0]), spare: bead([1, 1, 0]), pivot: { type: 'hinge' } }, 'bob.body > pivot.b');
const MOTORISED = connect(addNode(RIG, { type: 'motor', params: { speed: 90 } }).rig, {
  from: 'motor.motor',
  to: 'pivot.motor',
});
const FAST = { kind: 'reading', node: 'bob', socket: 'speed', min: 1 };

/** Whether the last check is met after looks that are each `[time, speed]`. */
function after(checker, looks, rig = RIG) {
  return looks.map(([time, speed]) => checker.look({ rig, time, read: () => speed }).at(-1)).at(-1);
}

test('a hold starts again after a lapse or a restart, and neither a pause nor a jump fills it', () => {
  const held = (...looks) => after(new StepChecker([{ ...FAST, hold: 1 }]), looks);
  expect(held([0, 2], [0.5, 2], [1, 2], [1.5, 0])).toBe(true);
  expect(held([0, 2], [0.5, 2], [0.6, 0], [1, 2], [1.5, 2])).toBe(false);
  expect(held([5, 2], [5.5, 2], [0, 2], [0.4, 2])).toBe(false);
  expect(held([1, 2], [1, 2], [1, 2], [1, 2])).toBe(false);
  expect(held([0, 2], [30, 2])).toBe(false);
});

test('a reading counts only once the checks before it are met, and never when it is missing', () => {
  const checker = new StepChecker([{ kind: 'exists', node: 'any:motor' }, FAST]);
  expect(after(checker, [[0, 2]])).toBe(false);
  expect(
    after(
      checker,
      [
        [1, undefined],
        [2, NaN],
      ],
      MOTORISED,
    ),
  ).toBe(false);
  expect(after(checker, [[3, 2]], MOTORISED)).toBe(true);
});

test('a deed counts only for the node that is asked for', () => {
  const checker = new StepChecker([{ kind: 'dragged', node: 'bob' }]);
  checker.note({ kind: 'dragged', node: 'spare' }, RIG);
  checker.note({ kind: 'selected', node: 'bob' }, RIG);
  expect(after(checker, [[0]])).toBe(false);
  checker.note({ kind: 'dragged', node: 'bob' }, RIG);
  expect(after(checker, [[0]])).toBe(true);
});

test('a muted node is not there, and a default is a value', () => {
  const wired = { kind: 'wire', node: 'pivot', socket: 'motor' };
  expect([MOTORISED, setMuted(MOTORISED, ['motor'], true)].map((rig) => holdsIn(rig, wired))).toEqual([true, false]);
  expect(holdsIn(RIG, { kind: 'value', node: 'bob', socket: 'mass', min: 1, max: 1 })).toBe(true);
  expect(holdsIn(MOTORISED, { kind: 'value', node: 'motor', socket: 'maxForce', max: 5 })).toBe(false);
});

test.each([
  ['a small change of a value', setParams(RIG, ['bob'], { mass: 1.01 }), ['value']],
  ['one part of a vector', setParams(RIG, ['bob'], { position: [0, 2, 0] }), ['value']],
  ['a switch', setParams(RIG, ['pivot'], { enabled: false }), ['value']],
  ['a new type', setType(RIG, ['pivot'], 'ball'), ['type']],
  ['a deletion', removeNodes(RIG, ['spare']), ['gone']],
  ['a third body', addNode(RIG, { type: 'body' }).rig, ['exists']],
  ['a new motor', MOTORISED, ['exists', 'wire']],
  ['a plot', { ...RIG, plots: ['pivot.position'] }, ['plotted']],
])('the checks suggested for %s fail before it and pass after', (_, done, kinds) => {
  const suggested = suggestChecks(RIG, RIG, done, [{ kind: 'selected', node: 'bob' }]);
  const checks = suggested.filter(({ incidental }) => !incidental).map(({ check }) => check);
  expect(checks.map(({ kind }) => kind)).toEqual(kinds);
  for (const check of checks) expect([holdsIn(RIG, check), holdsIn(done, check)]).toEqual([false, true]);
});

test('a node that an earlier step added is named by its type', () => {
  const [{ check }] = suggestChecks(RIG, MOTORISED, setParams(MOTORISED, ['motor'], { speed: 200 }), []);
  expect(check).toEqual({ kind: 'value', node: 'any:motor', socket: 'speed', min: 190, max: 210 });
});
