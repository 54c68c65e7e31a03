import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { mergeRigs } from '../../../nodes/document/merge.ts';
import { parseRecording } from '../../../nodes/file/parse-recording.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { rigSchema } from '../../../nodes/file/schema.ts';
import { stringifyRig } from '../../../nodes/file/stringify.ts';

const ACTIONS = [
  { type: 'key', code: 'Space', down: true },
  { type: 'button', node: 'fire', down: false },
  { type: 'knob', node: 'power', value: 0.1 + 0.2 },
  { type: 'gamepad', control: 'leftX', value: -1, pad: 2 },
  { type: 'gamepad', control: 'a', value: 1 },
  { type: 'pointer', origin: [0, 1, 5], direction: [0, 0, -1], down: true },
  { type: 'grab', body: 'door', point: [0.5, 0, 0] },
  { type: 'move', point: [1, 2, 3] },
  { type: 'release' },
  { type: 'trigger', address: 'pivot.release' },
  { type: 'set', address: 'world.gravity', value: [0, -1, 0] },
].map((action, step) => ({ step, ...action }));
const RECORDING = { rate: 120, steps: 50, actions: ACTIONS };

const fileWith = (recording) => JSON.stringify({ format: 'rigwright', version: 1, nodes: [], recording }, null, 1);

test('every type of action is saved on a line of its own, fits the schema and reads back', () => {
  const text = stringifyRig(parseRig(fileWith(RECORDING)).rig);
  expect(text).toContain('\n      { "step": 0, "type": "key", "code": "Space", "down": true },\n');
  expect(new Ajv({ strict: true }).validate(rigSchema(), JSON.parse(text))).toBe(true);
  expect(parseRig(text)).toMatchObject({ rig: { recording: RECORDING }, problems: [] });
  expect(parseRecording(text)).toEqual({ recording: RECORDING, problems: [] });
});

test('a recording that is typed by hand reads like a saved one', () => {
  const typed = `{ "Actions": [
    { "Step": "30", "Type": " Release" },
    { "step": 2, "type": "KEY", "code": "KeyW", "down": "yes" },
  ] }`;
  const actions = [
    { step: 2, type: 'key', code: 'KeyW', down: true },
    { step: 30, type: 'release' },
  ];
  expect(parseRecording(typed).recording).toEqual({ rate: 60, steps: 31, actions });
});

test.each([
  [{ step: 1, type: 'jump' }, 'has the type "jump". Use one of key, button'],
  [{ step: 1, type: 'constructor' }, 'has the type "constructor"'],
  [{ step: 1.5, type: 'release' }, 'needs "step": a whole number'],
  [{ step: 1, type: 'move', point: [1, 2] }, 'needs "point": three numbers'],
  ['Space', 'is not an object'],
])('the action %j is refused with its line, and is not lost', (action, cause) => {
  const { rig, problems } = parseRig(fileWith({ actions: [action, ACTIONS[0]] }));
  expect(problems).toEqual([
    { severity: 'error', message: expect.stringContaining(`Line 7: A recorded action ${cause}`) },
  ]);
  expect(rig.recording.actions).toEqual([ACTIONS[0]]);
  expect(JSON.parse(stringifyRig(rig)).unreadable).toEqual([{ at: 'recording/actions/0', value: action }]);
});

test('a recording merges with an edit, and clashes with another recording', () => {
  const base = parseRig(fileWith()).rig;
  const recorded = { ...base, recording: RECORDING };
  expect(mergeRigs(base, { ...base, name: 'Ours' }, recorded)).toMatchObject({ name: 'Ours', recording: RECORDING });
  expect(mergeRigs(base, recorded, { ...base, recording: { ...RECORDING, steps: 9 } })).toBeUndefined();
});
