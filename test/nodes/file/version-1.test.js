// The file beside this one is frozen. If a test here fails, people's files have changed their meaning: write a migration.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readNode } from '../../../nodes/analysis/read-node.ts';
import { parseRig, simulate, stringifyRig } from '../../../nodes/index.ts';

const text = readFileSync(new URL('version-1.rig.json', import.meta.url), 'utf8');
const { rig, problems } = parseRig(text);

test('a file of version 1 opens and runs with no problem', () => {
  const simulation = simulate(rig);
  for (let i = 0; i < 30; i++) simulation.step();
  expect([...problems, ...simulation.problems]).toEqual([]);
  expect(simulation.read('weld.force')).toBeCloseTo(9.81, 2);
  expect(simulation.read('on-free.velocity')[1]).toBeCloseTo(-9.81 / 2, 2);
});

test('it saves as it was', () => {
  expect(stringifyRig(rig)).toBe(text);
});

test.each(rig.nodes.filter((node) => node.id === node.type))('the defaults of $type have not changed', (node) => {
  expect(readNode({ ...node, params: {} }).typed).toEqual(readNode(node).typed);
});
