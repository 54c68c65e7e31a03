import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { parseRig, stringifyRig } from '../../nodes/index.ts';
import { fragmentOf, packRig } from '../../nodes/link/link.ts';
import { rigwright } from './command.js';

const cwd = mkdtempSync(join(tmpdir(), 'rigwright-convert-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const convert = (...args) => rigwright(['convert', ...args], { cwd });
const jsonOf = (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8'));
function saved(content) {
  writeFileSync(join(cwd, 'link.txt'), content);
  return 'link.txt';
}
const CRANE = resolve('examples/crane.rig.json');

test('a rig goes out with its losses on standard error, and comes back from a zip', () => {
  const out = convert(CRANE, 'crane.GLB');
  expect(out).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('not carried: ') });
  writeFileSync(join(cwd, 'kit.zip'), zipSync({ 'kit/crane.glb': readFileSync(join(cwd, 'crane.GLB')) }));
  expect(convert('kit.zip', 'back.rig.json').status).toBe(0);
  expect(jsonOf('back.rig.json').nodes.map(({ type }) => type)).toContain('hinge');
});

describe('a link', async () => {
  const { rig } = parseRig(readFileSync(CRANE));
  const link = `https://example.org/${fragmentOf('editor', await packRig(rig))}`;

  test.each([
    ['as it is', () => link],
    ['in a text file', () => saved(`${link}\r\n`)],
    ['in UTF-16, broken over lines', () => saved(Buffer.from(`\ufeff<${link.replace(/.{76}/g, '$&\n')}>`, 'utf16le'))],
  ])('becomes its rig file when it is given %s', (_, given) => {
    expect(convert(given(), 'sent.rig.json')).toMatchObject({ status: 0, stderr: '' });
    expect(readFileSync(join(cwd, 'sent.rig.json'), 'utf8')).toBe(stringifyRig(rig));
  });

  test('is checked under a short name, and refused with the cause when it was cut', () => {
    expect(rigwright(['check', link]).stdout).toMatch(/^The link: no problems/);
    expect(rigwright(['list', link.slice(0, 500)])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: The link: It was cut short/),
    });
  });

  test('is not taken for a file to edit or to parse, and the way to one is named', () => {
    for (const given of [link, saved(link)])
      expect(rigwright([given, '--no-open'], { cwd })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('rigwright convert LINK'),
      });
    expect(parseRig(link).problems[0].message).toContain('rigwright convert LINK');
  });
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

test('a URDF reads meshes only from its own folder and from the one that is searched', () => {
  const names = ['package://arm/urdf/near.obj', '../meshes/up.obj', join(cwd, 'arm/meshes/up.obj'), 'link.obj'];
  const visuals = names.map((name) => `<visual><geometry><mesh filename="${name}"/></geometry></visual>`);
  const mesh = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 2 3 4';
  for (const folder of ['arm/urdf', 'arm/meshes']) mkdirSync(join(cwd, folder), { recursive: true });
  for (const path of ['arm/urdf/near.obj', 'arm/meshes/up.obj']) writeFileSync(join(cwd, path), mesh);
  symlinkSync(join(cwd, 'arm/meshes/up.obj'), join(cwd, 'arm/urdf/link.obj'));
  writeFileSync(join(cwd, 'arm/urdf/arm.urdf'), `<robot><link name="a">${visuals.join('')}</link></robot>`);
  const missing = (...flags) =>
    /carried: (.*): The mesh is missing/.exec(convert('arm/urdf/arm.urdf', 'arm.rig.json', ...flags).stderr)[1];
  expect(missing()).toBe('"up.obj", "link.obj"');
  expect(missing('--search', 'arm')).toBe('"link.obj"');
});
