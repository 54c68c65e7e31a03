import { expect, test } from 'vitest';
import { parseRig, simulate, stringifyRig } from '../../nodes/index.ts';

const file = { format: 'rigwright', version: 1, name: 'Stone', nodes: [{ id: 'stone', type: 'body' }] };
const text = JSON.stringify(file);

test('a rig shows its name and its nodes, and its clone is as good as itself', () => {
  const { rig } = parseRig(text);
  expect(rig).toMatchObject({ name: 'Stone', nodes: file.nodes });
  expect(stringifyRig(structuredClone(rig))).toBe(stringifyRig(rig));
});

test.each([
  ['no rig', undefined, /its problems say why/],
  ['the text', text, /Parse it first/],
  ['the JSON', file, /not its JSON/],
  ['the result of parsing', parseRig(text), /Pass its rig/],
  ['null', null, /was given null/],
])('%s in the place of a rig is refused, with the mend', (_, given, mend) => {
  expect(() => simulate(given)).toThrow(mend);
  expect(() => stringifyRig(given)).toThrow(/^stringifyRig takes the rig that parseRig gives/);
});
