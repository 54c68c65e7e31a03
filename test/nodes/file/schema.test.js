import Ajv from 'ajv';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import { rigSchema } from '../../../nodes/file/schema.ts';
import { doorText } from './door.js';

const ajv = new Ajv({ strict: true });
const validate = ajv.compile(rigSchema());
const complaints = (text) => (validate(JSON.parse(text)) ? '' : ajv.errorsText(validate.errors));

const examples = join(import.meta.dirname, '../../../examples');
const rigFiles = readdirSync(examples, { recursive: true }).filter((name) => name.endsWith('.rig.json'));

test.each(rigFiles)('accepts the example %s', (name) => {
  expect(complaints(readFileSync(join(examples, name), 'utf8'))).toBe('');
});

test('accepts the defaults that it offers for every node type', () => {
  const offered = rigSchema().definitions.node.allOf.map(({ if: when, then }, i) => ({
    id: `Tür_${i}-a`,
    type: when.properties.type.const,
    params: Object.fromEntries(
      Object.entries(then.properties.params.properties).map(([name, param]) => [name, param.default]),
    ),
  }));
  expect(offered).toHaveLength(NODE_TYPES.length);
  expect(complaints(doorText((file) => (file.nodes = offered)))).toBe('');
});

test.each([
  ['a negative mass', (file) => (file.nodes[0].params.mass = -1), /mass/],
  ['a short vector', (file) => (file.nodes[0].params.size = [1, 2]), /size/],
  ['an unknown shape', (file) => (file.nodes[0].params.shape = 'blob'), /shape/],
  ["another type's parameter", (file) => (file.nodes[1].params.mass = 1), /nodes\/1\/params/],
  ['an unknown type', (file) => (file.nodes[1].type = 'hinj'), /type/],
  ['an id with a dot', (file) => (file.nodes[0].id = 'a.b'), /id/],
  ['a wire with no socket', (file) => (file.wires[0].to = 'pivot'), /to/],
])('rejects %s', (_name, change, place) => {
  expect(complaints(doorText(change))).toMatch(place);
});
