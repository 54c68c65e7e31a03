import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { rigwright } from './command.js';

const folder = mkdtempSync(join(tmpdir(), 'rigwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

const press = (code, from, to) => [
  { step: from, type: 'key', code, down: true },
  { step: to, type: 'key', code, down: false },
];

/** W turns the wheel at 60°/s, and is held for one of two seconds. */
const WHEEL = {
  format: 'rigwright',
  version: 1,
  nodes: [
    { id: 'world', type: 'world' },
    { id: 'wheel', type: 'body' },
    { id: 'axle', type: 'hinge' },
    { id: 'drive', type: 'motor', params: { maxForce: 1000 } },
    { id: 'keys', type: 'keyAxis', params: { positive: 'KeyW', negative: 'KeyS', scale: 60 } },
  ],
  wires: [
    { from: 'wheel.body', to: 'axle.b' },
    { from: 'drive.motor', to: 'axle.motor' },
    { from: 'keys.value', to: 'drive.speed' },
  ],
  recording: { rate: 60, steps: 120, actions: press('KeyW', 30, 90) },
};
writeFileSync(join(folder, 'wheel.json'), JSON.stringify(WHEEL));

function run(options, input) {
  const args = `run wheel.json --watch axle.position --format json ${options}`.trim().split(' ');
  const { stdout, stderr, status } = rigwright(args, { cwd: folder, input: JSON.stringify(input) });
  const rows = status === 2 ? [] : JSON.parse(stdout).map(Object.values);
  return { rows, last: rows.at(-1), stderr, status };
}

const near = (value) => expect.closeTo(value, 1);

test("the rig's own input is played for as long as it lasts, unless it is left out", () => {
  expect(run('')).toMatchObject({ last: [2, near(60)], stderr: '', status: 0 });
  expect(run('--no-recording').last).toEqual([5, 0]);
});

test('every run of a sweep gets the input, at the same times whatever the rate', () => {
  expect(run('--set world.rate=240 --sweep keys.scale=10:30:2').rows).toEqual([
    [10, near(10)],
    [30, near(30)],
  ]);
});

test('other input takes the place of its own, and what has no place is warned of', () => {
  const actions = [...press('KeyS', 0, 30), { step: 5, type: 'grab', body: 'door', point: [0, 0, 0] }];
  expect(run('--recording - --seconds 3', { actions })).toMatchObject({
    last: [3, near(-30)],
    stderr: 'wheel.json: warning: The recorded grab at step 5 is left out. There is no body "door" in the run.\n',
    status: 0,
  });
  expect(run('--recording -', { nodes: [] })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no recorded input'),
  });
});
