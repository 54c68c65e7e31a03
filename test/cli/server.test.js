import * as fs from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { startServer } from '../../cli/serve/server.ts';
import { VersionedFile } from '../../cli/serve/versioned-file.ts';
import { doorText } from '../nodes/file/door.js';

const named = (name) => doorText((file) => (file.name = name));
let folder, path, server, address, fileUrl;

beforeEach(async () => {
  folder = fs.mkdtempSync(join(tmpdir(), 'rigwright-'));
  path = join(folder, 'my door.rig.json');
  fs.writeFileSync(path, doorText());
  const editorFolder = join(folder, 'editor');
  fs.mkdirSync(editorFolder);
  fs.writeFileSync(join(editorFolder, 'index.html'), '<head></head>');
  fs.writeFileSync(join(editorFolder, 'app.js'), 'app');
  server = await startServer({ editorFolder, port: 0, file: new VersionedFile(path) });
  address = `http://127.0.0.1:${server.address().port}/`;
  fileUrl = address + /content="([^"]+)"/.exec(await (await fetch(address)).text())[1];
});

afterEach(() => {
  server.close().closeAllConnections();
  fs.rmSync(folder, { recursive: true });
});

const version = async () => (await fetch(fileUrl)).headers.get('etag');
const put = (body, replaced) => fetch(fileUrl, { method: 'PUT', body, headers: replaced && { 'if-match': replaced } });
const onDisk = () => fs.readFileSync(path, 'utf8');

/** Unlike `fetch`, this sends any Host, and a path as it is. */
const statusOf = (options, body) =>
  new Promise((resolve, reject) => {
    request(fileUrl, options, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(body);
  });

test('serves the editor and the file, on loopback', async () => {
  expect(server.address().address).toBe('127.0.0.1');
  expect(await (await fetch(`${address}app.js`)).text()).toBe('app');
  expect(await (await fetch(fileUrl)).text()).toBe(doorText());
});

test.each(['/../my%20door.rig.json', '/%2e%2e/my%20door.rig.json', '/my%20door.rig.json', '/file/another', '/%'])(
  'serves nothing at %s',
  async (other) => expect(await statusOf({ path: other })).toBe(404),
);

test.each([
  { host: 'other.test' },
  { host: 'localhost.other.test' },
  { origin: 'http://other.test' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
])('neither reads nor saves for %o', async (headers) => {
  expect(await statusOf({ headers })).toBe(403);
  expect(await statusOf({ method: 'PUT', headers: { ...headers, 'if-match': await version() } }, named('x'))).toBe(403);
  expect(onDisk()).toBe(doorText());
});

test('a save replaces the file whole, keeps its mode, and leaves nothing beside it', async () => {
  fs.chmodSync(path, 0o660);
  const { mode } = fs.statSync(path);
  const oldFile = fs.openSync(path);
  const response = await put(named('Saved'), await version());
  expect(response.headers.get('etag')).toBe(await version());
  expect([onDisk(), fs.statSync(path).mode]).toEqual([named('Saved'), mode]);
  expect(fs.readFileSync(oldFile, 'utf8')).toBe(doorText());
  fs.closeSync(oldFile);
  expect(fs.readdirSync(folder).sort()).toEqual(['editor', 'my door.rig.json']);
});

test('a save never replaces a version that it has not seen', async () => {
  const seen = await version();
  fs.writeFileSync(path, named('Theirs'));
  expect((await put(named('Ours'), seen)).status).toBe(412);
  expect((await put(named('Ours'))).status).toBe(428);
  expect(onDisk()).toBe(named('Theirs'));
  expect(fs.readdirSync(folder)).toHaveLength(2);
});

test('of saves at the same moment, exactly one wins', async () => {
  const seen = await version();
  const statuses = await Promise.all([0, 1, 2, 3].map(async (i) => (await put(named(`${i}`), seen)).status));
  expect(statuses.toSorted()).toEqual([204, 412, 412, 412]);
  expect(onDisk()).toBe(named(`${statuses.indexOf(204)}`));
});

test('what would not open again is not saved', async () => {
  expect((await put('{', await version())).status).toBe(400);
  expect(await (await put(Buffer.alloc(50_000_001), await version())).text()).toMatch(/over 50 MB/);
  expect(onDisk()).toBe(doorText());
});

test('announces a rename over the file and its deletion, and a save brings it back', async () => {
  const events = (await fetch(`${fileUrl}/changes`)).body.pipeThrough(new TextDecoderStream()).getReader();
  async function untilAnnounced() {
    const wanted = await version();
    for (let heard = ''; !heard.includes(wanted);) heard += (await events.read()).value;
    return wanted;
  }
  const first = await untilAnnounced();
  fs.writeFileSync(`${path}~`, named('Renamed over'));
  fs.renameSync(`${path}~`, path);
  expect(await untilAnnounced()).not.toBe(first);
  fs.rmSync(path);
  await put(named('Back'), await untilAnnounced());
  expect(onDisk()).toBe(named('Back'));
});
