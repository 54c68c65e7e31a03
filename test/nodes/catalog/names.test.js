// Files name these, so they are kept for ever. `npm run pin:names` adds new ones to the list, and never drops or changes one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NODE_TYPES } from '../../../nodes/catalog/node-types.ts';

const PINS = join(import.meta.dirname, 'names.txt');

function inputLines(address, { kind, many, default: value, choices = [] }) {
  const typed = many || value === undefined ? '' : ` = ${JSON.stringify(value)}`;
  return [
    `${address} takes ${many ? 'many of ' : ''}${kind}${typed}`,
    ...choices.map((choice) => `${address} may be ${choice.value}`),
  ];
}

const lines = NODE_TYPES.flatMap(({ type, inputs, outputs }) => [
  type,
  ...Object.entries(inputs).flatMap(([name, input]) => inputLines(`${type}.${name}`, input)),
  ...Object.entries(outputs).map(([name, { kind }]) => `${type}.${name} gives ${kind}`),
]);
const pinned = readFileSync(PINS, 'utf8').split('\n').filter(Boolean);

test('every type, socket, choice and default is as it was pinned', () => {
  expect(pinned.filter((line) => !lines.includes(line))).toEqual([]);
});

test('every new one is pinned', async () => {
  await expect(`${[...new Set([...pinned, ...lines])].sort().join('\n')}\n`).toMatchFileSnapshot(PINS);
});

test('names are in camel case, and differ by more than case, since files may be in any', () => {
  const groups = [
    NODE_TYPES.map(({ type }) => type),
    ...NODE_TYPES.flatMap(({ inputs, outputs }) => [inputs, outputs].map(Object.keys)),
  ];
  expect(groups.flat().filter((name) => !/^[a-z][a-zA-Z0-9]*$/.test(name))).toEqual([]);
  expect(groups.filter((names) => new Set(names.map((name) => name.toLowerCase())).size < names.length)).toEqual([]);
});
