import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findNodeType, NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import { readValue } from '../../../nodes/values/read-value.ts';

function read(address, raw) {
  const [type, name] = address.split('.');
  return readValue(name, findNodeType(type).inputs[name], raw);
}

test.each([
  ['body.mass', '2.5', 2.5],
  ['body.mass', ' 2,5 ', 2.5],
  ['body.mass', '0,125', 0.125],
  ['body.mass', '1e3', 1000],
  ['body.mass', '２．５', 2.5],
  ['body.shape', 'ｂｏｘ', 'box'],
  ['body.mass', null, 1],
  ['limit.min', '−30', -30],
  ['limit.min', 'none', null],
  ['body.position', ['1', '2,5', 3], [1, 2.5, 3]],
  ['body.position', '1, 2, 3', [1, 2, 3]],
  ['body.position', '1,5; 2; 3', [1.5, 2, 3]],
  ['body.position', { x: 1, y: 2, z: 3 }, [1, 2, 3]],
  ['body.shape', 'Sphere', 'sphere'],
  ['body.collide', 'FALSE', false],
  ['body.collide', 1, true],
  ['body.color', 'F0A', '#ff00aa'],
  ['body.groups', 3, [3]],
  ['sixDof.free', 'X rz x', ['x', 'rz']],
  ['key.key', 'w', 'KeyW'],
  ['key.key', 'arrowup', 'ArrowUp'],
  ['key.key', 1, 'Digit1'],
])('%s reads %j as %j', (address, raw, value) => {
  expect(read(address, raw)).toEqual({ value });
});

test.each([
  ['body.mass', '1,000', /could mean 1000 or 1\./],
  ['body.mass', 0, /mass is 0, but it must be above 0/],
  ['body.mass', '3 kg', /plain number/],
  ['body.mass', '', /plain number/],
  ['body.mass', '10²', /plain number/],
  ['body.mass', '0x10', /plain number/],
  ['body.mass', Infinity, /at most/],
  ['body.mass', NaN, /plain number/],
  ['body.restitution', 2, /at most 1\./],
  ['world.substeps', 1.5, /whole number/],
  ['body.size', [1, 1], /three numbers/],
  ['body.size', [1, -1, 1], /above 0/],
  ['hinge.axis', [0, 0, 0], /no direction/],
  ['body.shape', 'shpere', /Did you mean "sphere"/],
  ['key.key', 'Spcae', /Did you mean "Space"/],
  ['hinge.b', 'door', /only a wire/],
])('%s refuses %j', (address, raw, fault) => {
  expect(read(address, raw).fault).toMatch(fault);
});

test('"none" reads as if the parameter were left out, wherever it is allowed', () => {
  const inputs = NODE_TYPES.flatMap((type) => Object.entries(type.inputs)).filter(([, { none }]) => none !== undefined);
  for (const [name, input] of inputs) {
    expect([undefined, null, []], name).toContainEqual(input.default);
    expect(readValue(name, input, ' None ')).toStrictEqual(readValue(name, input, null));
  }
});

test('any JSON gives a fault or a value that reads back as itself', () => {
  const inputs = NODE_TYPES.flatMap((type) => Object.entries(type.inputs)).filter(([, input]) => !input.many);
  const property = fc.property(fc.constantFrom(...inputs), fc.jsonValue({ maxDepth: 2 }), ([name, input], raw) => {
    const { value, fault } = readValue(name, input, raw);
    if (fault) expect(fault).toContain(name);
    else if (value !== undefined) expect(readValue(name, input, value)).toEqual({ value });
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
