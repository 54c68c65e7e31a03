import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import {
  addNode,
  addNodes,
  connect,
  disconnect,
  setLabel,
  setMuted,
  setParams,
} from '../../../nodes/document/edits.ts';
import { moveCards } from '../../../nodes/document/presentation.ts';
import { EMPTY_RIG } from '../../../nodes/document/rig.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { stringifyRig } from '../../../nodes/file/stringify.ts';
import { doorFile, doorText } from './door.js';

const door = parseRig(doorText()).rig;

test('saving writes plain JSON with all that was read', () => {
  expect(JSON.parse(stringifyRig(door))).toEqual(doorFile());
});

test('the order in which a rig was put together does not show', () => {
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
  const shuffled = doorText((file) => {
    file.nodes = file.nodes.reverse().map((node) => reversed({ ...node, params: reversed(node.params) }));
    file.wires.reverse();
    file.layout = reversed(file.layout);
  });
  expect(stringifyRig(parseRig(shuffled).rig)).toBe(stringifyRig(door));
});

test('numbered ids are in counting order', () => {
  const { rig } = addNodes(
    EMPTY_RIG,
    ['link-10', 'link-2', 'link'].map((id) => ({ id, type: 'body' })),
  );
  expect(JSON.parse(stringifyRig(rig)).nodes.map((node) => node.id)).toEqual(['link', 'link-2', 'link-10']);
});

test.each([
  ['a number', setParams(door, ['stop'], { min: -5 })],
  ['a vector', setParams(door, ['door'], { size: [3, 4, 5] })],
  ['a label', setLabel(door, 'pivot', 'Two\nlines')],
  ['a position', moveCards(door, [['stop', [7, 8]]])],
])('changing %s changes one line', (_name, changed) => {
  const [before, after] = [door, changed].map((rig) => stringifyRig(rig).split('\n'));
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, i) => line !== before[i])).toHaveLength(1);
});

const folder = mkdtempSync(join(tmpdir(), 'rigwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

function gitMerge(rigs) {
  const files = rigs.map((rig, i) => {
    writeFileSync(join(folder, `${i}`), stringifyRig(rig));
    return `${i}`;
  });
  return spawnSync('git', ['merge-file', '--stdout', ...files], { cwd: folder, encoding: 'utf8' }).stdout;
}

test.skipIf(spawnSync('git', ['--version']).error)('git merges any two edits to neighbouring nodes', () => {
  const ids = ['a', 'c', 'e'];
  const nodes = ids.map((id, i) => ({ id, type: 'hinge', params: { damping: 1, friction: 2 }, position: [i, 0] }));
  const base = ids.reduce((rig, id) => connect(rig, { from: 'x.body', to: `${id}.b` }), addNodes(EMPTY_RIG, nodes).rig);
  const editsOf = (id) => ({
    value: (rig) => setParams(rig, [id], { friction: 3 }),
    newValue: (rig) => setParams(rig, [id], { normal: [1, 0, 0] }),
    reset: (rig) => setParams(rig, [id], { damping: undefined, friction: undefined }),
    label: (rig) => setLabel(rig, id, 'Label'),
    mute: (rig) => setMuted(rig, [id], true),
    move: (rig) => moveCards(rig, [[id, [50, 50]]]),
    wire: (rig) => connect(rig, { from: 'y.motor', to: `${id}.motor` }),
    rewire: (rig) => connect(disconnect(rig, [{ from: 'x.body', to: `${id}.b` }]), { from: 'y.body', to: `${id}.b` }),
    newNode: (rig) => addNode(rig, { id: `${id}-2`, type: 'body', position: [9, 9] }).rig,
  });
  for (const [first, second] of [
    ['a', 'c'],
    ['c', 'e'],
  ]) {
    for (const [ourName, ours] of Object.entries(editsOf(first))) {
      for (const [theirName, theirs] of Object.entries(editsOf(second))) {
        const merged = gitMerge([ours(base), base, theirs(base)]);
        expect(merged, `${ourName} of ${first}, ${theirName} of ${second}`).toBe(stringifyRig(theirs(ours(base))));
      }
    }
  }
});
