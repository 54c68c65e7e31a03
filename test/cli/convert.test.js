import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { rigwright } from './command.js';

const cwd = mkdtempSync(join(tmpdir(), 'rigwright-convert-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const convert = (...args) => rigwright(['convert', ...args], { cwd });
const jsonOf = (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8'));
const CRANE = resolve('examples/crane.rig.json');

test('a rig goes out with its losses on standard error, and comes back from a zip', () => {
  const out = convert(CRANE, 'crane.GLB');
  expect(out).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('not carried: ') });
  writeFileSync(join(cwd, 'kit.zip'), zipSync({ 'kit/crane.glb': readFileSync(join(cwd, 'crane.GLB')) }));
  expect(convert('kit.zip', 'back.rig.json').status).toBe(0);
  expect(jsonOf('back.rig.json').nodes.map(({ type }) => type)).toContain('hinge');
});

test('--bake writes an animation of the given length', () => {
  expect(convert(resolve('examples/pendulum.rig.json'), 'run.gltf', '--bake', '--seconds', '0.5').status).toBe(0);
  const { animations, accessors } = jsonOf('run.gltf');
  expect(accessors[animations[0].samplers[0].input].max).toEqual([0.5]);
});

test('what cannot be converted exits with 2, and writes nothing', () => {
  writeFileSync(join(cwd, 'old.gltf'), '{ "asset": { "version": "1.0" } }');
  expect(convert('old.gltf', 'x.rig.json')).toMatchObject({ status: 2, stderr: expect.stringMatching(/only glTF 2/) });
  expect(convert(CRANE, 'x.fbx')).toMatchObject({ status: 2, stderr: expect.stringMatching(/must end in/) });
  expect(existsSync(join(cwd, 'x.rig.json'))).toBe(false);
});
