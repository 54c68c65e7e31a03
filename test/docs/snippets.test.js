// Runs the manual's shell lines and JSON against the last build. Its programs are run by test/cli/package.test.js,
// test/browser/game.spec.js and test/threejs/ragdoll.test.js.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parseRig, simulate, stringifyRig } from '../../dist/lib/index.js';
import { COMMAND, rigwright, serve } from '../cli/command.js';
import { root, snippetsIn } from './pages.js';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

describe('shell', () => {
  const lines = snippetsIn('sh').flatMap(({ code }) =>
    code
      .replace(/\s*#.*/g, '')
      .split('\n')
      .filter(Boolean),
  );
  const isOurs = (line) => /^(?:npx )?rigwright /.test(line);
  const servedFile = (line) => /rigwright (\S+\.rig\.json)$/.exec(line)?.[1];
  let folder;

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'rigwright-manual-'));
    for (const place of ['.', 'examples'])
      cpSync(join(root, 'examples'), join(folder, place), {
        recursive: true,
        filter: (path) => !/thumbnails/.test(path),
      });
    const lift = { steps: 60, actions: [{ step: 0, type: 'key', code: 'ArrowUp', down: true }] };
    writeFileSync(join(folder, 'lift.json'), JSON.stringify(lift));
    writeFileSync(join(folder, 'arm.urdf'), ROBOT);
    rigwright(['convert', 'four-bar.rig.json', 'level.gltf'], { cwd: folder });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each(lines.filter((line) => isOurs(line) && !servedFile(line)))('%s', (line) => {
    const command = line.replace(/^(?:npx )?rigwright/, `"${process.execPath}" "${COMMAND}"`);
    const { status, stdout, stderr } = spawnSync(command, { shell: true, cwd: folder, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
    const written = /> (\S+)$/.exec(line) ?? / convert \S+ (\S+)/.exec(line);
    expect(written ? statSync(join(folder, written[1])).size : stdout.length).toBeGreaterThan(0);
    // A conversion lists what it could not carry.
    if (!line.includes(' convert ')) expect(stderr).toBe('');
  });

  test.each(lines.filter(servedFile))('%s', async (line) => {
    const server = await serve([join(folder, servedFile(line))]);
    try {
      expect(await (await fetch(server.address)).text()).toContain('Rigwright');
    } finally {
      await server.stop();
    }
  });

  // These would install, or run this very test, so only what they name is checked. xacro is a part of ROS.
  test.each(lines.filter((line) => !isOurs(line) && !line.startsWith('xacro ')))('%s names what exists', (line) => {
    const [program, verb, ...rest] = line.split(/\s+/);
    expect(program).toBe('npm');
    if (verb !== 'install') return expect(manifest.scripts).toHaveProperty([verb === 'run' ? rest[0] : verb]);
    const known = [`path/to/rigwright-${manifest.version}.tgz`, ...Object.keys(manifest.devDependencies)];
    expect(known).toEqual(expect.arrayContaining(rest.filter((word) => !word.startsWith('--'))));
  });
});

const ROBOT = `<robot name="arm">
  <link name="base"/>
  <link name="arm"><collision><geometry><box size="0.1 0.1 1"/></geometry></collision></link>
  <joint name="shoulder" type="continuous"><parent link="base"/><child link="arm"/></joint>
</robot>`;

/** Has the nodes that the snippets name, for those that are only a part of a file. */
const HOST = {
  format: 'rigwright',
  version: 1,
  nodes: [
    { id: 'bob', type: 'body' },
    { id: 'call-2', type: 'button' },
    { id: 'chain', type: 'chain' },
    { id: 'coil', type: 'spring', params: { anchorA: [0, 1, 0], stiffness: 100 } },
    { id: 'fire', type: 'key', params: { key: 'Space' } },
    { id: 'pivot', type: 'hinge' },
    { id: 'throttle', type: 'knob' },
  ],
  wires: [
    { from: 'bob.body', to: 'coil.b' },
    { from: 'bob.body', to: 'pivot.b' },
  ],
};

/** A snippet is a whole file, some of a file's keys, or a node. */
function fileAround(code) {
  const json = JSON.parse(code.startsWith('{') ? code : `{${code}}`);
  if (json.format) return json;
  return json.type ? { ...HOST, nodes: [...HOST.nodes, json] } : { ...HOST, ...json };
}

test.each(snippetsIn('json'))('the JSON in $path reads and runs with no problem', ({ code }) => {
  const file = fileAround(code);
  const { rig, problems } = parseRig(JSON.stringify(file));
  const sim = simulate(rig);
  for (let step = 0; step < 10; step++) sim.step();
  expect([...problems, ...sim.problems]).toEqual([]);
  expect(Object.keys(JSON.parse(stringifyRig(rig)))).toEqual(expect.arrayContaining(Object.keys(file)));
  for (const address of file.plots ?? []) if (address !== 'energy') expect(sim.read(address)).toBeTypeOf('number');
});

test('the input that gameplay.md sends reaches the rig', () => {
  const sim = simulate(parseRig(JSON.stringify(HOST)).rig);
  const { code } = snippetsIn('js').find(({ path }) => path === 'docs/gameplay.md');
  runInThisContext(`(sim) => {\n${code}}`)(sim);
  sim.step();
  expect(['fire.down', 'call-2.down', 'throttle.value'].map((address) => sim.read(address))).toEqual([true, true, 0.8]);
});
