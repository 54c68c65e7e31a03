import { expect, test } from 'vitest';
import { parseRig, simulate } from '../../../nodes/index.ts';

const parse = (more) => parseRig(JSON.stringify({ format: 'rigwright', version: 1, ...more }));

test.each([
  ['0,125', 0.125],
  ['−２', -2],
  ['1,000', undefined],
  ['0x10', undefined],
])('%s reads the same in a parameter and elsewhere in the file', (text, number) => {
  const { rig } = parse({ nodes: [{ id: 'it', type: 'number', params: { value: text } }], layout: { it: [text, 0] } });
  const simulation = simulate(rig);
  expect(simulation.problems.length > 0 ? undefined : simulation.read('it.value')).toBe(number);
  expect(rig.layout.get('it')?.[0]).toBe(number);
});

test('a flag outside the parameters may be on or off too', () => {
  const { rig, problems } = parse({ nodes: [{ id: 'it', type: 'body', muted: 'On' }] });
  expect([rig.nodes[0].muted, problems]).toEqual([true, []]);
});
