import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { COMMAND, rigwright, serve } from './command.js';

const G = 9.81;
const folder = mkdtempSync(join(tmpdir(), 'rigwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A wheel of 2 kg on a motor, and a stone that falls. */
const rigText = (...moreNodes) =>
  JSON.stringify({
    format: 'rigwright',
    version: 1,
    nodes: [
      { id: 'wheel', type: 'body', params: { mass: 2 } },
      { id: 'axle', type: 'hinge' },
      { id: 'drive', type: 'motor', params: { speed: 30 } },
      { id: '-stone', type: 'body', params: { position: [5, 0, 0] } },
      { id: 'lever', type: 'key' },
      ...moreNodes,
    ],
    wires: [
      { from: 'wheel.body', to: 'axle.b' },
      { from: 'drive.motor', to: 'axle.motor' },
      { from: 'lever.down', to: 'axle.release' },
    ],
  });
writeFileSync(join(folder, 'good.json'), Buffer.from(`\uFEFF${rigText()}`, 'utf16le'));
writeFileSync(join(folder, 'faulty.json'), rigText({ id: 'lead', type: 'body', params: { mass: -1 } }));
writeFileSync(join(folder, 'odd.json'), rigText({ id: 'later', type: 'hover\u009b2J' }));
writeFileSync(join(folder, 'labelled.json'), rigText({ id: 'box', type: 'body', label: 'trailer' }));
writeFileSync(join(folder, 'arm.glb'), 'glTF');
writeFileSync(join(folder, 'cut.json'), rigText().slice(0, 50));

const command = (line, options) => rigwright(line.split(' '), { cwd: folder, ...options });
function table(line) {
  const { stdout, stderr, status } = command(line);
  const [header, ...rows] = stdout.trimEnd().split('\n');
  return {
    header,
    rows: rows.map((row) => row.split(',').map((cell) => (cell ? Number(cell) : cell))),
    stderr,
    status,
  };
}
const near = (...values) => values.map((value) => expect.closeTo(value, 1));

describe('run', () => {
  test('prints the start and every step, with a column for each component', () => {
    const { header, rows, stderr, status } = table(
      'run good.json --seconds 0.5 --watch axle.speed,axle.broken --watch=-stone.velocity',
    );
    expect([status, stderr]).toEqual([0, '']);
    expect(header).toBe("time,axle.speed,axle.broken,'-stone.velocity.x,'-stone.velocity.y,'-stone.velocity.z");
    expect(rows).toHaveLength(31);
    expect([rows[0][0], rows[18][0]]).toEqual([0, 0.3]);
    expect(rows[30]).toEqual(near(0.5, 30, 0, 0, -G / 2, 0));
  });

  test('prints JSON, reads standard input, and watches the bodies by default', () => {
    const { stdout } = command('run - --seconds 0 --format json', { input: rigText() });
    expect(JSON.parse(stdout)).toEqual([{ time: 0, '-stone.position': [5, 0, 0], 'wheel.position': [0, 0, 0] }]);
  });

  test('--set reaches start values, takes decimal commas, and beats a wire', () => {
    expect(table('run good.json --seconds 1 --set wheel.Mass=4,5 --watch axle.force').rows.at(-1)).toEqual(
      near(1, 4.5 * G),
    );
    expect(
      table('run good.json --seconds 1 --set axle.release=true --watch wheel.velocity').rows.at(-1)[2],
    ).toBeLessThan(-9);
  });

  test('--sweep prints the end of each run, and two make a grid', () => {
    const { header, rows } = table(
      'run good.json --seconds 1 --sweep drive.speed=10:50:3 --sweep wheel.mass=1:2:2 --watch axle.speed,axle.force',
    );
    expect(header).toBe('drive.speed,wheel.mass,axle.speed,axle.force');
    expect(rows).toEqual([10, 30, 50].flatMap((speed) => [1, 2].map((mass) => near(speed, mass, speed, mass * G))));
  });

  test('runs the rest of a faulty rig, and fails', () => {
    const { rows, stderr, status } = table('run faulty.json --seconds 1 --watch axle.speed,lead.position');
    expect(rows.at(-1)).toEqual([...near(1, 30), '', '', '']);
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringMatching(/lead.*mass/),
      expect.stringMatching(/lead.position has no value/),
    ]);
    expect(status).toBe(1);
  });

  test('stops quietly when its reader has seen enough', async () => {
    const child = spawn(process.execPath, [COMMAND, 'run', 'good.json', '--seconds', '1e9'], { cwd: folder });
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

describe('check', () => {
  test('passes a rig that has only warnings, and prints no control characters', () => {
    const { stdout, status } = command('check good.json odd.json');
    expect(stdout).toMatch(/^good.json: no problems\nodd.json: warning: .*hover 2J.*\n$/);
    expect(status).toBe(0);
  });

  test('goes through every file, and ends with the worst status', () => {
    expect(command('check faulty.json good.json').status).toBe(1);
    expect(command('check cut.json faulty.json')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/cut.json: Line 1/),
      stdout: expect.stringMatching(/faulty.json: error: .*lead/),
    });
  });
});

test('list gives the ids, labels, keys and readings, and the status of the rig', () => {
  const { stdout, status } = command('list labelled.json');
  for (const line of [/^box +body +trailer$/m, /^lever +key +Space$/m, /^body +position, .*speed/m])
    expect(stdout).toMatch(line);
  expect(status).toBe(0);
  expect(command('list faulty.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('lead') });
});

test('list gives what each key of an axis adds', () => {
  const params = { positive: 'KeyA', negative: 'KeyD', scale: 28 };
  writeFileSync(join(folder, 'steered.json'), rigText({ id: 'steer', type: 'keyAxis', params }));
  expect(command('list steered.json').stdout).toMatch(/^steer +keyAxis +KeyA \(\+28\), KeyD \(-28\)$/m);
});

test('list starts with the description and the controls, and measures each body in its own axes', () => {
  const tyre = { shape: 'cylinder', radius: 0.4, length: 0.3, position: [1, 2, 3], rotation: [90, 0, 0] };
  const rig = JSON.parse(rigText({ id: 'tyre', type: 'body', params: tyre }));
  rig.nodes.push({ id: 'hub', type: 'part', params: { size: [0.1, 0.1, 0.1], position: [0, 0.2, 0] } });
  rig.wires.push({ from: 'hub.part', to: 'tyre.parts' });
  writeFileSync(join(folder, 'cart.json'), JSON.stringify({ ...rig, name: 'Cart', description: 'Faces\u001b+x.' }));
  const { stdout } = command('list cart.json');
  expect(stdout).toMatch(/^Cart\nFaces \+x\.\n\nID .*\nlever /);
  expect(stdout).toMatch(/^tyre +cylinder \+ 1 +0.8, 0.4, 0.8 +0, 0.05, 0 +1, 2, 3 +90, 0, 0$/m);
});

test('one component of a vector can be watched, by the heading of its column', () => {
  const rows = JSON.parse(command('run good.json --seconds 1 --watch=-stone.velocity.y, --format JSON').stdout);
  expect(rows.at(-1)).toEqual({ time: 1, '-stone.velocity.y': expect.closeTo(-G, 6) });
});

test.each([
  ['run', /missing required argument/],
  ['run absent.json', /no such file/],
  ['run .', /is a folder/],
  ['run good.json --seconds soon', /0 or more/],
  ['run good.json --format xml', /csv, json/],
  ['run good.json --watch axle', /with a dot. It has: .*position/],
  ['run good.json --watch axel.speed', /Did you mean "axle"/],
  ['run good.json --watch axle.sped', /Did you mean "speed"/],
  ['run good.json --watch wheel.body', /cannot be printed/],
  ['run good.json --set wheel.mas=1', /Did you mean "mass"/],
  ['run good.json --set wheel.mass=1,000', /1000 or 1/],
  ['run good.json --sweep wheel.mass=1:2', /how many/],
  ['run good.json --sweep wheel.mass=1:0:2', /above 0/],
  ['chekc', /neither a command nor a file/],
  ['chekc good.json', /Did you mean "check"/],
  ['rnu good.json --seconds 2', /Did you mean "run"/],
  ['good.json --seconds=2', /--seconds needs a command before it, as in "rigwright run"/],
  ['--prot 0', /Did you mean "--port"/],
  ['-v', /Did you mean "-V"/],
  ['run good.json --second 1', /Did you mean --seconds/],
  ['version', /"rigwright --version"/],
  ['good.json run', /"rigwright run good.json"/],
  ['good.json odd.json', /"odd.json" is one argument too many/],
  ['run good.json --watch axle.speed wheel.speed', /"wheel.speed" is one argument too many.*commas/],
  ['run good.json --set wheel.size=[1, 2, 3]', /"2," is one argument too many.*quotes/],
  ['run good.json --watch axle.speed.x', /is a number, so it has no x/],
  ['run good.json --watch nothing.speed', /rigwright list/],
  ['run labelled.json --set Trailer.mass=3', /That is a label. Use its id, "box"/],
  ['run arm.glb', /rigwright convert arm.glb/],
  ['list -', /Standard input: The file is empty/],
  ['new.rig.json --no-open', /To start a new rig/],
  ['cut.json --no-open', /Line 1/],
  ['--port 70000', /65535/],
])('"%s" is refused with status 2', (line, cause) => {
  expect(command(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

test.each(['--help', 'run --help', 'help check'])('"%s" explains the usage', (line) => {
  expect(command(line)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage: rigwright[^]*Exit status/) });
});

test('a port that is taken is refused', async () => {
  const { address, stop } = await serve([]);
  const second = command(`--no-open --port ${new URL(address).port}`);
  await stop();
  expect(second).toMatchObject({ status: 2, stderr: expect.stringMatching(/another program is using it/) });
});
