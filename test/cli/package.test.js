import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { doorText } from '../nodes/file/door.js';
import { serve } from './command.js';
import { examplesOf, install, manifest, root } from './installed.js';

const { folder: project, installed, node, tsc, remove } = install();
afterAll(remove);

const write = (name, text) => writeFileSync(join(project, name), text);

test('the command serves the editor with its scripts', async () => {
  const { address, stop } = await serve([], join(installed, manifest.bin.rigwright));
  try {
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
    expect((await fetch(new URL(script, address))).headers.get('content-type')).toMatch(/javascript/);
  } finally {
    await stop();
  }
});

test('the pages that the README leads to are installed with it', () => {
  const pages = [...readFileSync(join(root, 'README.md'), 'utf8').matchAll(/\]\((docs\/[^)#]+)/g)];
  expect(pages).not.toEqual([]);
  expect(pages.map(([, page]) => page).filter((page) => !existsSync(join(installed, page)))).toEqual([]);
});

test('the example rigs are installed, without the gallery’s pictures', () => {
  const filesIn = (folder) =>
    readdirSync(join(folder, 'examples'), { recursive: true })
      .filter((name) => name.includes('.'))
      .sort();
  expect(filesIn(installed)).toEqual(filesIn(root).filter((name) => name.endsWith('.rig.json')));
  const pendulum = 'node_modules/rigwright/examples/pendulum.rig.json';
  const ran = node(join(installed, manifest.bin.rigwright), 'run', pendulum, '--seconds', '0.1');
  expect(ran).toMatchObject({ status: 0, stderr: '' });
});

test('the command runs a rig', () => {
  write('door.rig.json', doorText());
  const ran = node(join(installed, manifest.bin.rigwright), 'run', 'door.rig.json', '--seconds', '0.1');
  expect(ran).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('door') });
});

test('the library imports only what the package declares, and that holds no build tool', () => {
  const folder = join(installed, 'dist/lib');
  const code = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  const imports = code.join('\n').matchAll(/(?:^import .*?|\bimport\()"((?:@[\w-]+\/)?[\w-]+)(?:\/[^"]*)?"/gm);
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  expect([...new Set([...imports].map(([, name]) => name))].sort()).toEqual(declared.sort());
  expect(declared.filter((name) => /vite|vue|rete|typescript|eslint|playwright/.test(name))).toEqual([]);
});

test("the manual's examples of the library and the engine need neither three, the DOM nor Node's types, and print what they say", () => {
  const prelude = 'declare const console: { log(...values: unknown[]): void };';
  const crane = readFileSync(join(installed, 'examples/crane.rig.json'), 'utf8');
  const lost = `// @ts-expect-error Were the types lost, a time would pass for text.
    export const lost: string =`;
  const programs = {
    library: `${prelude} const text = ${JSON.stringify(crane)};\n${examplesOf('library.md')}${lost} sim.time;`,
    engine: `${prelude}\n${examplesOf('engine.md')}${lost} world.time;`,
  };
  for (const [name, code] of Object.entries(programs)) write(`${name}.mts`, code);
  expect(tsc('--module', 'nodenext', '--lib', 'es2022', 'library.mts', 'engine.mts')).toBe('');
  for (const [name, code] of Object.entries(programs)) {
    const stdout = [...code.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, said]) => said).join('');
    expect(stdout).not.toBe('');
    expect(node(`${name}.mjs`)).toMatchObject({ stdout, stderr: '' });
  }
});

test("the manual's game has the right types in a bundler's project", () => {
  const game = install('three', '@types/three', 'vite');
  try {
    writeFileSync(join(game.folder, 'main.ts'), examplesOf('games.md'));
    const options = '--noEmit --skipLibCheck --module esnext --moduleResolution bundler --types vite/client';
    expect(game.tsc(...options.split(' '), 'main.ts')).toBe('');
  } finally {
    game.remove();
  }
});
