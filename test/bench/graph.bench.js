// The graph's main-thread time beside stock rete's, how soon an edit reaches the viewport, and whether opening rigs leaks.
// Flags: --only=speed|edit|memory, --nodes=2000, --no-stock (stock rete takes minutes).
import { chromium } from '@playwright/test';
import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { build } from 'vite';
import { BROWSER_FLAGS, findBrowser } from '../../.tooling/browser.js';
import { driveGraph } from '../browser/graph-driver.js';
import { chainRig } from '../browser/graph-rigs.js';
import { driveShell } from '../browser/shell-driver.js';
import { attachToWorker, countObjects, growing } from './heap.js';

const ROOT = join(import.meta.dirname, '../..');
const WINDOW = { width: 1440, height: 900 };
const MIDDLE = { x: WINDOW.width / 2, y: WINDOW.height / 2 };
/** By mouse button. A pan lasts a second at 60 Hz, and goes nearly half way across the window. */
const FRAMES = { left: 20, middle: 60 };
const PIXELS_PER_FRAME = 10;
/** How many times the zoom-out key is pressed. The middle two are the farthest views with cards, and with names. */
const ZOOM_STEPS = [0, 2, 5, 14];
const EDITS = 15;
/** Objects are counted after each round of openings. The first round is the warm-up. */
const [ROUNDS, OPENINGS, PLANTED_OPENINGS] = [3, 52, 8];
const zoomAfter = (steps) => 0.8 ** steps;

const { values: flags } = parseArgs({
  strict: false,
  options: { only: { type: 'string' }, nodes: { type: 'string', default: '2000' }, 'no-stock': { type: 'boolean' } },
});
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });

/** Serves a folder, and runs `use` on a page with `metrics`, the browser's own counters, and `cpu`, which times an action. */
async function withPage(folder, use) {
  const server = createServer(sirv(folder)).listen(0, '127.0.0.1');
  await new Promise((resolve) => server.once('listening', resolve));
  const baseURL = `http://127.0.0.1:${server.address().port}/`;
  const page = await browser.newPage({ viewport: WINDOW, baseURL, reducedMotion: 'reduce' });
  page.setDefaultTimeout(600_000);
  await page.addInitScript('window.showOpenFilePicker = window.showSaveFilePicker = undefined');
  const client = await page.context().newCDPSession(page);
  // The thread's own clock, which stands still while other programs have the core.
  await client.send('Performance.enable', { timeDomain: 'threadTicks' });
  const metrics = async () =>
    Object.fromEntries((await client.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]));
  const frame = () => page.evaluate('new Promise(requestAnimationFrame)');
  async function cpu(act) {
    await frame();
    await frame();
    const before = (await metrics()).TaskDuration;
    await act();
    await frame();
    await frame();
    return ((await metrics()).TaskDuration - before) * 1000;
  }
  try {
    return await use({ page, client, metrics, frame, cpu });
  } finally {
    await page.close();
    server.close();
  }
}

const withEditor = (use) =>
  withPage(join(ROOT, 'dist/editor'), async (tools) => {
    const [shell, graph] = [driveShell(tools.page), driveGraph(tools.page)];
    await tools.page.goto('/');
    await shell.name.waitFor();
    async function open(rig, deliver = shell.upload) {
      await deliver(rig);
      await tools.page.waitForFunction((name) => globalThis.document.title.startsWith(`${name} `), rig.name);
      await graph.settle();
    }
    return use({ ...tools, shell, graph, open });
  });

/** Milliseconds a frame for a drag with one move in each frame, with the press, the release and what it leaves to draw. */
async function timeDrag({ page, frame, cpu }, from, button, settle) {
  await page.mouse.move(from.x, from.y);
  const total = await cpu(async () => {
    await page.mouse.down({ button });
    for (let step = 1; step <= FRAMES[button]; step++) {
      await page.mouse.move(from.x + step * PIXELS_PER_FRAME, from.y + (step * PIXELS_PER_FRAME) / 2);
      await frame();
    }
    await page.mouse.up({ button });
    await settle?.();
  });
  return total / FRAMES[button];
}

/** `look(id, steps)` zooms on a card and returns a point that drags it. Each drag is checked to have moved its card. */
async function timeGestures(tools, rig, { look, placeOf, settle }) {
  const times = {};
  for (const [index, steps] of ZOOM_STEPS.entries()) {
    const { id } = rig.nodes[Math.floor((rig.nodes.length * (index + 3)) / 11)];
    const percent = `${Math.round(zoomAfter(steps) * 100)}%`;
    const before = await placeOf(id);
    times[`drag at ${percent}`] = await timeDrag(tools, await look(id, steps), 'left', settle);
    assert.notDeepEqual(await placeOf(id), before);
    times[`pan at ${percent}`] = await timeDrag(tools, MIDDLE, 'middle', settle);
  }
  return times;
}

const timeEditor = (rig) =>
  withEditor(async (tools) => {
    const { page, shell, graph, cpu } = tools;
    await page.keyboard.press('Alt+Shift+1');
    await page.keyboard.press('Alt+I');
    const open = await cpu(() => tools.open(rig));
    await shell.menu('Run', 'Pause');
    async function look(id, steps) {
      await page.keyboard.press('ControlOrMeta+F');
      await graph.pick(id);
      for (const key of ['f', ...'-'.repeat(steps)]) await page.keyboard.press(key);
      await graph.settle();
      const handle = await graph.locate(graph.header(id));
      await page.keyboard.press('Escape');
      return handle;
    }
    const settle = () => page.waitForFunction('!document.querySelector("[aria-busy=true]")');
    const placeOf = async (id) => JSON.parse(await shell.save()).layout[id];
    return { open, ...(await timeGestures(tools, rig, { look, placeOf, settle })) };
  });

async function timeStock(rig) {
  const outDir = join(ROOT, '.cache/stock-rete');
  const root = join(import.meta.dirname, 'stock-rete');
  await build({ configFile: false, root, logLevel: 'error', build: { outDir, emptyOutDir: true } });
  return withPage(outDir, async (tools) => {
    const call = (name, ...args) =>
      tools.page.evaluate(([name, args]) => globalThis.stock[name](...args), [name, args]);
    await tools.page.goto('/');
    await call('prepare', JSON.stringify(rig));
    const open = await tools.cpu(() => call('open'));
    const look = (id, steps) => call('look', id, zoomAfter(steps)).then(() => MIDDLE);
    return { open, ...(await timeGestures(tools, rig, { look, placeOf: (id) => call('placeOf', id) })) };
  });
}

async function speed() {
  const rig = chainRig(Number(flags.nodes));
  const ours = await timeEditor(rig);
  const stock = flags['no-stock'] ? undefined : await timeStock(rig);
  console.log(`${rig.nodes.length} nodes and ${rig.wires.length} wires. Main-thread ms; a frame's for pans and drags.`);
  const rounded = (value) => Number(value.toFixed(1));
  const row = (name) => ({
    Rigwright: rounded(ours[name]),
    ...(stock && { 'stock rete': rounded(stock[name]), 'times faster': rounded(stock[name] / ours[name]) }),
  });
  console.table(Object.fromEntries(Object.keys(ours).map((name) => [name, row(name)])));
}

/** Runs in the page. It notes when a key goes down, when the worker's new scene arrives, and the first drawing after that. */
function watchEdits() {
  const times = (globalThis.editTimes = {});
  const { WebGL2RenderingContext, Worker } = globalThis;
  globalThis.addEventListener(
    'keydown',
    ({ timeStamp }) => Object.assign(times, { key: timeStamp, scene: 0, drawn: 0 }),
    true,
  );
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => (times.scene ||= data.scene ? performance.now() : 0));
    }
  };
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...args) {
    if (times.scene) times.drawn ||= performance.now();
    drawElementsInstanced.apply(this, args);
  };
}

const edit = () =>
  withEditor(async ({ page, shell, graph, open, cpu }) => {
    await page.addInitScript(watchEdits);
    await page.reload();
    await shell.name.waitFor();
    await open(chainRig(200));
    await shell.menu('Run', 'Pause');
    await page.keyboard.press('ControlOrMeta+F');
    await graph.pick('link-2');
    const samples = [];
    for (let count = 1; count <= EDITS; count++) {
      await shell.field('Size x').fill(`${0.05 + count / 200}`);
      // Software WebGL may still be busy with the last picture.
      await page.waitForTimeout(1000);
      const work = await cpu(() => page.keyboard.press('Enter').then(() => page.waitForFunction('editTimes.drawn')));
      const { key, scene, drawn } = await page.evaluate('editTimes');
      samples.push({ scene: scene - key, drawn: drawn - key, work });
    }
    const spread = (name) => {
      const sorted = samples.map((times) => Math.round(times[name])).sort((a, b) => a - b);
      return { least: sorted[0], median: sorted[EDITS >> 1], most: sorted.at(-1) };
    };
    console.log(`Resizing a body in a paused rig of 200 nodes, ${EDITS} times. Milliseconds from the key.`);
    console.table({
      'until the rebuilt scene arrives': spread('scene'),
      'until the viewport draws it': spread('drawn'),
      'main-thread time': spread('work'),
    });
  });

/** Runs in the page. */
function dropFile(text) {
  const { DataTransfer, DragEvent, document } = globalThis;
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'chain.rig.json'));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

/** Runs in the page. It keeps one small object for each file that is read. */
function plantLeak() {
  class PlantedLeak {}
  const kept = [];
  const { arrayBuffer } = Blob.prototype;
  Blob.prototype.arrayBuffer = function () {
    kept.push(new PlantedLeak());
    return arrayBuffer.call(this);
  };
}

const memory = () =>
  withEditor(async ({ page, client, shell, open }) => {
    const drop = (rig) => page.evaluate(dropFile, JSON.stringify(rig));
    const threads = { page: client, worker: await attachToWorker(client) };
    let opened = 0;
    async function countAfter(openings) {
      for (const last = opened + openings; opened < last; opened++) {
        // Each is a new rig, since a cache that never forgets would hide behind the same one.
        const rig = { ...chainRig(opened % 2 ? 12 : 200), name: `Rig ${opened}` };
        await open(rig, opened % 4 < 2 ? drop : shell.upload);
      }
      await shell.menu('Run', 'Stop at the start');
      return { page: await countObjects(threads.page), worker: await countObjects(threads.worker) };
    }

    const counts = [];
    for (let round = 0; round < ROUNDS; round++) counts.push(await countAfter(OPENINGS));
    await page.evaluate(plantLeak);
    const planted = growing([counts.at(-1).page, (await countAfter(PLANTED_OPENINGS)).page], PLANTED_OPENINGS);

    console.log('Opening rigs of 200 and 12 nodes in turn, by the file chooser and by dropping them.');
    for (const thread of Object.keys(threads)) {
      const tallies = counts.map((count) => count[thread]);
      const leaks = growing(tallies, OPENINGS);
      console.table(
        Object.fromEntries(tallies.map(({ totals }, i) => [`${thread}, after ${(i + 1) * OPENINGS}`, totals])),
      );
      console.log(leaks.length > 0 ? leaks : `Nothing in the ${thread} grows with the number of rigs opened.`);
      if (leaks.length > 0) process.exitCode = 1;
    }
    assert(
      planted.some(({ kind }) => kind === 'PlantedLeak'),
      'A planted leak went unnoticed.',
    );
    console.log('A planted leak of one object for each rig was found.');
  });

try {
  for (const [name, run] of Object.entries({ speed, edit, memory })) if ((flags.only ?? name) === name) await run();
} finally {
  await browser.close();
}
