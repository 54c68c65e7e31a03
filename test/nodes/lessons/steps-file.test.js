import { expect, test } from 'vitest';
import { mergeRigs } from '../../../nodes/document/merge.ts';
import { parseRig, stringifyRig } from '../../../nodes/index.ts';
import { changeStep, insertStep, moveStep, removeStep } from '../../../nodes/lessons/step-edits.ts';

const read = (steps) => parseRig(JSON.stringify({ format: 'rigwright', version: 1, nodes: [], steps }));
const HEAVY = { kind: 'value', node: 'bob', socket: 'mass', min: 2.5 };
const LESSON = read(['a', 'b', 'c'].map((id) => ({ id, task: id, checks: [HEAVY] }))).rig;

test('steps that were typed loosely read like clean ones', () => {
  const { rig, problems } = read([
    { Task: 'Weigh', CHECKS: [{ Kind: ' Value', node: 'bob ', socket: 'mass', Min: '2,5' }] },
    {},
  ]);
  expect(problems).toEqual([]);
  expect(rig.steps).toEqual([
    { id: 'step', task: 'Weigh', checks: [HEAVY] },
    { id: 'step-2', checks: [] },
  ]);
});

test('what cannot be read is named, and kept for the next save', () => {
  const { rig, problems } = read([
    'Pull',
    { mood: 'calm', checks: [{ kind: 'script' }, { kind: 'value', node: 'bob' }, HEAVY] },
  ]);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('Step 1 is not an object'),
    expect.stringContaining('A check of step 2 needs "kind". Make it one of exists,'),
    expect.stringContaining('A check of step 2 needs "socket"'),
    expect.stringContaining('"mood" of step 2 is not known'),
  ]);
  expect(rig.steps[0].checks).toEqual([HEAVY]);
  const text = stringifyRig(rig);
  for (const word of ['Pull', 'calm', 'script']) expect(text).toContain(word);
  expect(stringifyRig(parseRig(text).rig)).toBe(text);
});

test('a rig whose last step is deleted is no lesson', () => {
  expect([0, 0, 0].reduce((rig, index) => removeStep(rig, index), LESSON)).not.toHaveProperty('steps');
});

test('one side may reorder steps while the other rewords one, but not both reorder', () => {
  const reworded = changeStep(LESSON, 'a', (step) => ({ ...step, task: 'new' }));
  const moved = moveStep(LESSON, 0, 2);
  expect(mergeRigs(LESSON, reworded, moved).steps.map(({ task }) => task)).toEqual(['b', 'c', 'new']);
  expect(mergeRigs(LESSON, insertStep(LESSON, 0), moved)).toBeUndefined();
});
