// Any sequence of commands, undone and redone, gives back the same documents, with the graph view in step.
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { movesFor, NoChance } from './history-moves.js';
import { test } from './shell-driver.js';
import { rigOf } from './viewport-driver.js';

const SEED = Number(process.env.SEED ?? 5);
const MOVES_IN_A_RUN = 30;
const MOST_RUNS = 12;
/** One move in so many is followed by an undo, and as many by an undo and a redo. */
const TRAVEL_EVERY = 8;

const START = {
  ...rigOf(
    'Start',
    {
      arm: ['body', { size: [0.2, 1, 0.2], position: [0, 1.5, 0], mass: 2 }],
      crate: ['body', { size: [0.6, 0.6, 0.6], position: [1.5, 1, 0] }],
      pivot: ['hinge', { anchor: [0, 2, 0] }],
      stop: ['limit', { min: -45, max: 45 }],
      axle: ['hinge', { anchor: [1.5, 1, 0] }],
      necklace: ['chain', { links: 2, start: [-2, 2, 0], end: [-1, 2, 0] }],
      spare: ['subrig:weight', {}],
    },
    ['arm.body>pivot.b', 'stop.limit>pivot.limit', 'crate.body>axle.b'],
  ),
  subrigs: {
    weight: { nodes: [{ id: 'lump', type: 'body', params: { position: [-2, 0, 0] } }], layout: { lump: [0, 0] } },
  },
  annotations: [{ id: 'memo', kind: 'note', text: 'Remember', position: [-300, 0], size: [200, 100] }],
};

/** Saves into the page's memory, which is far quicker than a download. */
function saveToMemory() {
  const stream = { write: (text) => window.onSaved(text), close() {} };
  window.showSaveFilePicker = async () => ({
    name: 'memory.rig.json',
    createWritable: async () => stream,
    getFile: async () => ({}),
  });
}

async function savedRig(page) {
  const text = await page.evaluate(() => {
    const saved = new Promise((resolve) => (window.onSaved = resolve));
    dispatchEvent(new KeyboardEvent('keydown', { key: 's', ctrlKey: true }));
    return saved;
  });
  // The camera is saved with a rig, but is no part of its history.
  return JSON.parse(text, (key, value) => (key === 'camera' ? undefined : value));
}

/** Runs in the page. What the graph shows, once all of it is in view. */
async function shownGraph() {
  window.rigwrightCommands.find(({ id }) => id === 'graph.fit').run();
  do await new Promise(requestAnimationFrame);
  while (document.querySelector('[role=application][aria-busy=true]'));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cards = all('[data-node]').map((card) => {
    const { e: x, f: y } = new DOMMatrix(card.closest('[style*=translate]').style.transform);
    return [card.dataset.node, { text: card.querySelector('.header').textContent, at: [x, y] }];
  });
  const annotations = all('[data-annotation]').map((box) => [
    box.dataset.annotation,
    { text: box.textContent, width: parseFloat(box.style.width) },
  ]);
  return {
    isInside: document.querySelector('[aria-label="Sub-rig path"]') !== null,
    cards: Object.fromEntries(cards),
    annotations: Object.fromEntries(annotations),
    wires: all('[data-wire]')
      .map((wire) => wire.dataset.wire)
      .sort(),
  };
}

function graphOf({ nodes, wires = [], annotations = [], layout }) {
  const containing = (text = '') => expect.stringContaining(text);
  return {
    cards: Object.fromEntries(nodes.map(({ id, label }) => [id, { text: containing(label), at: layout[id] }])),
    annotations: Object.fromEntries(
      annotations.map(({ id, text, size }) => [id, { text: containing(text), width: size[0] }]),
    ),
    wires: wires.map(({ from, to }) => `${from}>${to}`).sort(),
  };
}

async function expectViewInStep(page, rig) {
  const { isInside, ...shown } = await page.evaluate(shownGraph);
  // An edit inside a sub-rig is undone there.
  expect(shown).toEqual(graphOf(isInside ? insideOf(rig, shown) : rig));
}

const insideOf = (rig, { cards }) =>
  Object.values(rig.subrigs).find(({ nodes }) => nodes.every(({ id }) => id in cards));

test('any sequence of commands and gestures is undone and redone exactly', async ({ page, context, shell }) => {
  test.slow();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await shell.visit();
  await page.evaluate(saveToMemory);
  const { moves, follows, putAway, call, isEnabled } = await movesFor(page, shell);
  const waiting = new Set(Object.keys(moves));

  async function play(steps, name) {
    await shell.open({ ...START, name });
    await putAway();
    const versions = [await savedRig(page)];
    let [at, lastJoin] = [0, undefined];

    async function travel(by) {
      await page.keyboard.press(by < 0 ? 'ControlOrMeta+Z' : 'ControlOrMeta+Shift+Z');
      if (versions[at + by]) [at, lastJoin] = [at + by, undefined];
      expect(await savedRig(page)).toEqual(versions[at]);
      await expectViewInStep(page, versions[at]);
    }

    async function make(id, n) {
      const move = moves[id];
      const outcome = await move.play(versions[at], n).catch((error) => {
        if (error instanceof NoChance) return error;
        throw error;
      });
      const rig = await savedRig(page);
      const changed = JSON.stringify(rig) !== JSON.stringify(versions[at]);
      if (!changed && !(outcome instanceof NoChance)) await move.putBack?.();
      await putAway();
      if (move.edits ? changed : !(outcome instanceof NoChance)) waiting.delete(id);
      if (!changed) return;
      await expectViewInStep(page, rig);
      if (outcome === undefined || outcome !== lastJoin) at++;
      versions.splice(at, Infinity, rig);
      lastJoin = outcome;
      if (n % TRAVEL_EVERY < 2) await travel(-1);
      if (n % TRAVEL_EVERY === 1) await travel(1);
      while (await isEnabled('subrig.leave')) await call('subrig.leave');
    }

    for (const [id, n] of steps) await test.step(`${id} (${n})`, () => make(id, n));
    while (at > 0) await travel(-1);
    expect(await isEnabled('edit.undo')).toBe(false);
    while (at < versions.length - 1) await travel(1);
    expect(await isEnabled('edit.redo')).toBe(false);
  }

  // The moves come in any order. One that found nothing to act on comes again in a later run, on a fresh rig.
  for (let run = 0; run < MOST_RUNS && waiting.size > 0; run++) {
    const length = Math.min(MOVES_IN_A_RUN, waiting.size);
    const order = fc.shuffledSubarray([...waiting], { minLength: length, maxLength: length });
    const [ids] = fc.sample(order, { seed: SEED + run, numRuns: 1 });
    const numbers = fc.sample(fc.noBias(fc.nat(99)), { seed: SEED + run, numRuns: length });
    await play(
      ids.flatMap((id, index) => [...(id in follows ? [[follows[id], TRAVEL_EVERY - 1]] : []), [id, numbers[index]]]),
      `Run ${run}`,
    );
  }
  expect([...waiting], 'moves that never had their effect, and need a recipe in history-moves.js').toEqual([]);
});
