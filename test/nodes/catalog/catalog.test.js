import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import { readValue } from '../../../nodes/values/read-value.ts';
import { referencePage } from './reference-page.js';

test('the reference page is current', async () => {
  const page = await format(referencePage(), { parser: 'markdown' });
  await expect(page).toMatchFileSnapshot(fileURLToPath(new URL('../../../docs/nodes.md', import.meta.url)));
});

test.each(NODE_TYPES)(
  '$type has a card of its own sockets, and defaults that are valid',
  ({ inputs, outputs, card }) => {
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining([...card.values]));
    if (card.reading) expect(outputs[card.reading].read).toBeDefined();
    for (const [name, input] of Object.entries(inputs).filter(([, each]) => each.default !== undefined && !each.many)) {
      expect(readValue(name, input, input.default)).toEqual({ value: input.default });
    }
  },
);

test.each([
  ['revolute', 'hinge'],
  ['prismatic', 'slider'],
  ['spherical', 'ball'],
  ['point', 'ball'],
  ['fixed', 'weld'],
  ['lock', 'weld'],
  ['distance', 'rod'],
  ['cone', 'coneLimit'],
  ['swing-twist', 'coneLimit'],
  ['filter', 'free'],
  ['motor joint', 'free'],
  ['generic', 'sixDof'],
])('what other engines call %s is found as %s', (alias, name) => {
  expect(NODE_TYPES.find(({ type }) => type === name).aliases).toContain(alias);
});
