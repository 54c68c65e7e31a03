import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needOf, readingsOf } from '../../../editor/inspector/reading-order.ts';
import { inputAt, rigAtStep } from '../../../editor/lessons/teacher/rig-at-step.ts';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { parseRig } from '../../../nodes/index.ts';
import { rigOf } from '../../nodes/building/rigs.js';

const rig = rigOf({ bob: ['body'], coil: ['spring'] }, ['bob.body>coil.b']);
const lessonOf = (...steps) => ({ ...rig, steps: steps.map((step, index) => ({ id: `${index + 1}`, ...step })) });
const mass = (min, max) => ({ kind: 'value', node: 'bob', socket: 'mass', min, max });
const question = { kind: 'number' };

test('a step has the values of the steps before it, and of its own checks so far', () => {
  const lesson = lessonOf({ checks: [mass(1.9, 2.1)] }, { checks: [question, mass(2.9, 3.1), question] });
  const massAt = (id, count) => inputAt(rigAtStep(lesson, id, count).rig, 'bob.mass').value;
  expect(rigAtStep(lesson, '1').rig).toBe(lesson);
  expect([massAt('2', 0), massAt('2', 1), massAt('2', 3)]).toEqual([2, 2, 3]);
});

test('the value that reaches a reading is missing until the teacher has tried one', () => {
  const checks = [{ kind: 'reading', node: 'coil', socket: 'extension', max: 0.1 }];
  const lesson = lessonOf({ task: 'Raise the stiffness.', checks }, { checks: [] });
  expect(rigAtStep(lesson, '2').changes).toMatchObject([{ control: 'coil.stiffness', isMade: false }]);
  const tried = rigAtStep(lesson, '2', 0, { tried: () => 196 });
  expect([inputAt(tried.rig, 'coil.stiffness').value, tried.changes[0].isMade]).toEqual([196, true]);
});

test.each([
  { kind: 'value', node: 'lost', socket: 'mass', min: 2 },
  { kind: 'value', node: 'bob', socket: 'mass' },
  { kind: 'value', node: 'bob', socket: 'position', min: 90 },
  { kind: 'wire', node: 'coil', socket: 'motor' },
  { kind: 'exists', node: 'any:nonsense' },
  { kind: 'exists', node: 'any:body', min: 1e9 },
  { kind: 'type', node: 'coil', is: 'nonsense' },
])('%j changes nothing', (check) => {
  const lesson = lessonOf({ checks: [check] }, { checks: [] });
  expect(rigAtStep(lesson, '2').rig).toBe(lesson);
});

const FOLDER = new URL('../../../examples/lessons/', import.meta.url);

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.json')))('every edit of %s can be made', (name) => {
  const { rig: lesson } = parseRig(readFileSync(new URL(name, FOLDER)));
  const { changes } = rigAtStep(lesson, lesson.steps.at(-1).id, Infinity);
  expect(changes.filter(({ check, isMade }) => check.kind !== 'reading' && !isMade).map(({ check }) => check)).toEqual(
    [],
  );
});

test('the readings on the card come first, and those that need what the joint lacks come last', () => {
  const lesson = lessonOf({ checks: [{ kind: 'wire', from: 'any:motor', node: 'coil', socket: 'motor' }] });
  const [bare, driven] = [rig, rigAtStep(lesson, '1', 1).rig].map((each) => viewRig(each).node('coil'));
  const labels = readingsOf(bare).map(({ label }) => label);
  expect(labels.slice(0, 2)).toEqual(['Extension', 'Tension']);
  expect(labels.slice(-5)).toEqual(['Force xyz', 'Motor force', 'Stalled', 'At stop', 'Broken']);
  expect([needOf(bare, 'stalled'), needOf(driven, 'stalled')]).toEqual(['motor', undefined]);
});
