import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { rigwright } from './command.js';

const folder = mkdtempSync(join(tmpdir(), 'rigwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Two boxes that start in each other, and fall. */
function check(min) {
  const nodes = [
    { id: 'one', type: 'body' },
    { id: 'other', type: 'body', params: { position: [0.5, 0, 0] } },
    { id: 'fast', type: 'check', params: { when: 'by', min, time: 1 } },
  ];
  const wires = [{ from: 'one.speed', to: 'fast.value' }];
  writeFileSync(join(folder, 'rig.json'), JSON.stringify({ format: 'rigwright', version: 1, nodes, wires }));
  return rigwright(['check', 'rig.json'], { cwd: folder });
}

test('a warning is printed and does no harm, and a failed check gives status 1', () => {
  expect(check(5)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/warning: .* 0.5 m deep.*\n.*passed: "fast"/),
  });
  expect(check(50)).toMatchObject({ status: 1, stdout: expect.stringContaining('rig.json: FAILED: "fast"') });
});
