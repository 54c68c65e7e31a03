import { expect, test } from 'vitest';
import { controlFor, readingFor } from '../../../editor/lessons/student/control.ts';
import { rigAtStep } from '../../../editor/lessons/teacher/rig-at-step.ts';
import { rigOf } from '../../nodes/building/rigs.js';

const rig = rigOf({ bob: ['body'], coil: ['spring'], other: ['spring'], winch: ['motor'] }, [
  'bob.body>coil.b',
  'bob.body>other.b',
  'winch.motor>coil.motor',
]);
const reading = (socket) => ({ kind: 'reading', node: 'coil', socket, min: 0.1 });

test.each([
  [{ task: 'Change the stiffness until the spring rests 10 cm stretched.' }, 'extension', 'coil.stiffness'],
  [{ task: 'Raise the **Mass**, and leave the stiffness alone.' }, 'extension', 'bob.mass'],
  [{ task: 'Lower the stiffness of Other.' }, 'extension', 'other.stiffness'],
  [{ task: 'Get its speed up.', hint: 'Try more max force.' }, 'speed', 'winch.maxForce'],
  [{ task: 'Wait until it is massively stretched.' }, 'extension', undefined],
])('the control for %j and a reading of %s is %s', (step, socket, address) => {
  expect(controlFor(rig, { ...step, checks: [] }, reading(socket))).toBe(address);
});

test('a step that checks its own edit points at the reading afterwards', () => {
  const checks = [{ kind: 'value', node: 'bob', socket: 'mass' }, reading('extension')];
  expect(controlFor(rig, { task: 'Set the mass to 2 kg.', checks }, checks[1])).toBeUndefined();
});

test('a step that reaches a reading counts as a change of the rig, and a question does not', () => {
  const checks = [{ kind: 'value', node: 'bob', socket: 'mass' }, { kind: 'number' }, reading('extension')];
  const steps = [...checks, checks[0]].map((check, index) => ({ id: `step-${index + 1}`, checks: [check] }));
  expect(rigAtStep({ ...rig, steps }, 'step-4').changes).toMatchObject([
    { number: 1, check: checks[0] },
    { number: 3, check: checks[2] },
  ]);
});

test.each([
  ['Read it once it settles.', 'What is the extension of coil?', 'coil.extension'],
  ['Read it once it settles.', 'What is the extension?', undefined],
  ['Work it out.', 'What is the extension of coil?', undefined],
])('%s %s points at %s', (task, text, address) => {
  expect(readingFor(rig, { task }, { kind: 'number', text })).toBe(address);
});

test('a reading that only one node has needs no name', () => {
  const single = { ...rig, nodes: rig.nodes.filter(({ id }) => id !== 'other') };
  expect(readingFor(single, {}, { kind: 'number', text: 'Measure the extension.' })).toBe('coil.extension');
});
