import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { removeNodes } from '../../../nodes/document/edits.ts';
import { extractRig, insertRig } from '../../../nodes/document/fragments.ts';
import { rigSchema } from '../../../nodes/file/schema.ts';
import { parseRig, simulate, stringifyRig } from '../../../nodes/index.ts';
import { advance } from '../rigs.js';

const nodes = ['one', 'two'].map((id, i) => ({ id, type: 'ragdoll', params: { model: 'hero', position: [i, 0, 0] } }));
const read = (assets) => parseRig(JSON.stringify({ format: 'rigwright', version: 1, nodes, assets }));
const { rig } = read({
  spare: { data: 'AAAA' },
  hero: { Data: 'Z2xU\nRg==', bones: { pelvis: 'Hips', head: 'Head' } },
});

test('assets are saved in order, fit the schema, and read back the same', () => {
  const text = stringifyRig(rig);
  expect(JSON.stringify(JSON.parse(text).assets)).toBe(
    '{"hero":{"bones":{"head":"Head","pelvis":"Hips"},"data":"Z2xURg=="},"spare":{"data":"AAAA"}}',
  );
  expect(stringifyRig(parseRig(text).rig)).toBe(text);
  expect(new Ajv({ strict: false }).validate(rigSchema(), JSON.parse(text))).toBe(true);
});

test('an asset that points elsewhere is set aside, and the rig moves the same without it', () => {
  const bare = read({ hero: { data: 'models/hero.glb' } });
  expect(bare.problems.map(({ message }) => message).join()).toContain('embedded, never fetched');
  expect(stringifyRig(bare.rig)).toContain('models/hero.glb');
  expect(advance(simulate(bare.rig), 0.1).bodies()).toEqual(advance(simulate(rig), 0.1).bodies());
});

test('a model goes with its last wearer', () => {
  expect([...removeNodes(rig, ['one']).assets.keys()]).toEqual(['spare', 'hero']);
  expect([...removeNodes(rig, ['one', 'two']).assets.keys()]).toEqual(['spare']);
});

test('a copy brings its model along, shared where it is the same and renamed where it is not', () => {
  const copied = extractRig(rig, ['one']);
  expect(insertRig(rig, copied).rig.assets.size).toBe(2);
  const pasted = insertRig(read({ hero: { data: 'BBBB' } }).rig, copied).rig;
  expect(pasted.assets.get(pasted.nodes.at(-1).params.model).data).toBe('Z2xURg==');
  expect(pasted.assets.get('hero').data).toBe('BBBB');
});
