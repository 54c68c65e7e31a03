// The file beside this one may only grow, which `npm run pin:names` sees to. If another test here fails, people's files
// have changed their meaning: write a migration.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readNode } from '../../../nodes/analysis/read-node.ts';
import { NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import { rigSchema } from '../../../nodes/file/schema.ts';
import { parseRig, simulate, stringifyRig } from '../../../nodes/index.ts';

const FILE = join(import.meta.dirname, 'version-1.rig.json');
const text = readFileSync(FILE, 'utf8');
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

const graphs = [rig, ...rig.subrigs.values()];
const spelledOut = graphs.flatMap(({ nodes }) => nodes.filter((node) => node.id === node.type));

test.each(spelledOut)('the defaults of $type have not changed', (node) => {
  expect(readNode({ ...node, params: {} }).typed).toEqual(readNode(node).typed);
});

test('it has every node type and parameter', async () => {
  const file = JSON.parse(text);
  const nodes = [file, ...Object.values(file.subrigs)].flatMap((graph) => graph.nodes);
  for (const { type, inputs, joint } of NODE_TYPES) {
    if (!nodes.some((node) => node.type === type)) {
      nodes.push({ id: type, type, params: {} });
      file.nodes.push(nodes.at(-1));
      if (joint) {
        file.nodes.push({ id: `on-${type}`, type: 'body', params: { collide: false } });
        file.wires.push({ from: `on-${type}.body`, to: `${type}.b` });
      }
    }
    const ofType = nodes.filter((node) => node.type === type);
    const { params } = ofType.find(({ id }) => id === type) ?? ofType[0];
    for (const [name, input] of Object.entries(inputs)) {
      const isTyped = input.default !== undefined && !input.many;
      if (isTyped && !ofType.some((node) => name in node.params)) params[name] = input.default;
    }
  }
  await expect(stringifyRig(parseRig(JSON.stringify(file)).rig)).toMatchFileSnapshot(FILE);
});

/** The keys that a schema allows and none of `values` has, and the choices that none makes. Parameters are left out. */
function unused(schema, values, path) {
  if (schema.$ref)
    return unused({ properties: { ...rigSchema().definitions.node.properties, type: {} } }, values, path);
  if (values.length === 0) return [path];
  if (schema.enum)
    return schema.enum.filter((choice) => !values.includes(choice)).map((choice) => `${path} = ${choice}`);
  if (schema.items) return unused(schema.items, values.flat(), path);
  if (schema.additionalProperties) return unused(schema.additionalProperties, values.flatMap(Object.values), path);
  const variants = (schema.anyOf ?? []).filter((variant) => variant.properties);
  return [
    ...variants.flatMap((variant) => {
      const type = variant.properties.type.const;
      return unused(
        variant,
        values.filter((value) => value.type === type),
        `${path}.${type}`,
      );
    }),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) =>
      unused(
        inner,
        values.filter((value) => key in value).map((value) => value[key]),
        `${path}.${key}`,
      ),
    ),
  ];
}

test('it has every key of the document, but for the one that only a damaged file has', () => {
  expect(unused(rigSchema(), [JSON.parse(text)], 'rig')).toEqual(['rig.unreadable']);
});
