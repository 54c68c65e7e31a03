// The package as a user gets it: the published files, beside the declared dependencies and no others.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { doorText } from '../nodes/file/door.js';
import { serve } from './command.js';

const root = join(import.meta.dirname, '../..');
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const project = mkdtempSync(join(tmpdir(), 'rigwright-'));
const installed = join(project, 'node_modules/rigwright');
const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

beforeAll(() => {
  for (const name of ['package.json', ...manifest.files])
    cpSync(join(root, name), join(installed, name), { recursive: true });
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(root, 'node_modules', name)), link, 'junction');
  }
});
afterAll(() => rmSync(project, { recursive: true }));

test('the command serves the editor with its scripts', async () => {
  const { address, stop } = await serve([], join(installed, manifest.bin.rigwright));
  try {
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
    expect((await fetch(new URL(script, address))).headers.get('content-type')).toMatch(/javascript/);
  } finally {
    await stop();
  }
});

test('TypeScript imports the library, with types that need neither the DOM nor Node', () => {
  writeFileSync(
    join(project, 'game.mts'),
    `import { parseRig, simulate, stringifyRig } from 'rigwright';
    declare const console: { log(...values: unknown[]): void };
    const { rig } = parseRig(${JSON.stringify(doorText())});
    if (rig) {
      const simulation = simulate(rig);
      simulation.step();
      // @ts-expect-error Were the types lost, a mass would pass for text.
      const mass: string = simulation.bodies()[0].mass;
      console.log(mass, stringifyRig(rig).startsWith('{'));
    }`,
  );
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  expect(node(tsc, '--strict', '--module', 'nodenext', '--lib', 'es2022', 'game.mts').stdout).toBe('');
  expect(node('game.mjs')).toMatchObject({ stdout: '20.5 true\n', stderr: '' });
});
