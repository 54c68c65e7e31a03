// Draw calls for each picture, and the main thread's time for it, as rigs grow. Five shapes and five joints are used.
import { chromium } from '@playwright/test';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { BROWSER_FLAGS, findBrowser } from '../../.tooling/browser.js';
import { driveShell } from '../browser/shell-driver.js';
import { driveViewport, rigOf } from '../browser/viewport-driver.js';

const PICTURES = 6;
const JOINTS = ['hinge', 'ball', 'rope', 'slider', 'rod'];

/** No two hulls are alike, so they cannot share an instance. */
const shapeOf = (i) =>
  [
    { size: [0.6, 0.4, 0.5] },
    { shape: 'sphere', radius: 0.3 },
    { shape: 'capsule', radius: 0.15, length: 0.4 },
    { shape: 'cylinder', radius: 0.3, length: 0.4 },
    {
      shape: 'hull',
      points: [
        [-0.3, 0, -0.3],
        [0.3, 0, -0.3],
        [0, 0, 0.3],
        [0, 0.3 + i / 1e5, 0],
      ],
    },
  ][i % 5];

function field(count) {
  const side = Math.ceil(Math.sqrt(count));
  const [nodes, wires] = [{ world: ['world', { ground: true }] }, []];
  for (let i = 0; i < count; i++) {
    const [x, z] = [(i % side) - side / 2, Math.floor(i / side) - side / 2];
    const type = JOINTS[Math.floor(i / 5) % JOINTS.length];
    const hook = { [type === 'rope' || type === 'rod' ? 'anchorA' : 'anchor']: [x + 0.2, 2, z] };
    nodes[`body-${i}`] = ['body', { ...shapeOf(i), position: [x, 1, z], collide: false }];
    nodes[`joint-${i}`] = [type, hook];
    wires.push(`body-${i}.body>joint-${i}.b`);
  }
  return rigOf(`Field of ${count}`, nodes, wires, { position: [0, side, 1.3 * side], target: [0, 0, 0] });
}

/** Notes the draw calls of each picture, the shadow map's included. A multi-draw is one call. */
function countCalls() {
  window.calls = [];
  let count = 0;
  const counted = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...given) {
      if (count++ === 0) queueMicrotask(() => (window.calls.push(count), (count = 0)));
      return original.apply(this, given);
    };
  };
  const { prototype } = WebGL2RenderingContext;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    counted(prototype, name);
  const multiDraw = new OffscreenCanvas(1, 1).getContext('webgl2').getExtension('WEBGL_multi_draw');
  for (const name of ['multiDrawArraysWEBGL', 'multiDrawElementsWEBGL'])
    counted(Object.getPrototypeOf(multiDraw), name);
}

const server = createServer(sirv(join(import.meta.dirname, '../../dist/editor'))).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
const page = await browser.newPage({
  viewport: { width: 900, height: 700 },
  baseURL: `http://127.0.0.1:${server.address().port}/`,
});
page.setDefaultTimeout(300_000);
await page.addInitScript('window.showOpenFilePicker = window.showSaveFilePicker = undefined');
await page.addInitScript(countCalls);
const client = await page.context().newCDPSession(page);
await client.send('Performance.enable', { timeDomain: 'threadTicks' });
const scriptTime = async () =>
  1000 * (await client.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration').value;

const shell = driveShell(page);
const view = driveViewport(page, shell);
await shell.visit();
await page.keyboard.press('Alt+Shift+3');

async function stepAndDraw() {
  const before = await page.evaluate(() => window.calls.length);
  await page.keyboard.press('.');
  await page.waitForFunction((count) => window.calls.length > count, before, { polling: 200 });
}

const rows = {};
for (const count of [50, 500, 5000]) {
  const rig = field(count);
  await shell.upload(rig);
  await page.waitForFunction((name) => document.title.includes(name), rig.name);
  await view.transport.getByRole('button', { name: 'Pause' }).click();
  await page.locator('.viewport-pane[data-pending=false]').waitFor();
  for (let i = 0; i < 3; i++) await stepAndDraw();
  const start = await scriptTime();
  for (let i = 0; i < PICTURES; i++) await stepAndDraw();
  const milliseconds = Number((((await scriptTime()) - start) / PICTURES).toFixed(1));
  const calls = await page.evaluate(() => window.calls.at(-1));
  rows[`${count} bodies, ${count} joints`] = { 'draw calls': calls, 'script, ms a picture': milliseconds };
  assert(calls < 50, `${count} bodies took ${calls} draw calls`);
}
console.table(rows);
await browser.close();
server.close();
