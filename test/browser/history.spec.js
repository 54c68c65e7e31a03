// Any sequence of commands, undone and redone, gives back the same documents, with the graph view in step.
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { driveGraph } from './graph-driver.js';
import { SAMPLE_RIG, test } from './shell-driver.js';

const SEED = Number(process.env.SEED ?? 5);
/** With many more, the graph would not fit the window at a size where cards are drawn. */
const MOST_NODES = 9;

test.use({ viewport: { width: 1900, height: 1400 }, webgl: false });

/** Saves into the page's memory, which is far quicker than a download. */
function saveToMemory() {
  const stream = { write: (text) => window.onSaved(text), close() {} };
  window.showSaveFilePicker = async () => ({
    name: 'memory.rig.json',
    createWritable: async () => stream,
    getFile: async () => ({}),
  });
}

function commandsFor(page, shell) {
  const graph = driveGraph(page);
  const press = (keys) => () => page.keyboard.press(keys);
  const oneOf = (list, n) => list[n % list.length];
  const onNode = (act) => (rig, n) => rig.nodes.length > 0 && act(oneOf(rig.nodes, n).id, n, rig);
  const withSelected = (act) =>
    onNode(async (id, n, rig) => {
      await graph.select(...new Set([id, oneOf(rig.nodes, n % 2 ? n : n * 7 + 1).id]));
      await act(n);
    });
  const ifRoom = (act) => (rig, n) => rig.nodes.length < MOST_NODES && act(rig, n);
  async function typeIfAsked(text) {
    if (!(await page.evaluate(() => document.activeElement.matches('input, textarea')))) return;
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  }

  return {
    add: ifRoom((_, n) => graph.add(oneOf(['body', 'hinge', 'motor', 'limit', 'rope'], n))),
    duplicate: ifRoom(withSelected(press('ControlOrMeta+D'))),
    paste: ifRoom(withSelected(() => press('ControlOrMeta+C')().then(press('ControlOrMeta+V')))),
    cut: withSelected(press('ControlOrMeta+X')),
    delete: withSelected(press('Delete')),
    mute: withSelected(press('m')),
    collapse: withSelected(press('h')),
    wire: withSelected(press('c')),
    disconnect: withSelected(press('Shift+C')),
    frame: withSelected(() => press('Shift+F')().then(press('Escape'))),
    rename: onNode(async (id, n) => {
      await graph.select(id);
      await page.keyboard.press('F2');
      await typeIfAsked(`Name ${n}`);
    }),
    drag: onNode(async (id, n) => {
      await graph.select(id);
      const { x, y } = await graph.locate(graph.header(id));
      await graph.drag({ x, y }, { x: x + 20 + (n % 20), y: y - 15 });
    }),
    set: withSelected(async (n) => {
      const field = shell.inspector.locator('.number-field input').first();
      if ((await field.count()) > 0) await shell.type(field, String(1 + n / 100));
    }),
    retype: onNode(async (_, n, rig) => {
      const joint = rig.nodes.find((node) => ['hinge', 'slider', 'rope'].includes(node.type));
      if (!joint) return;
      await graph.select(joint.id);
      await page.keyboard.press('Alt+T');
      const type = { name: oneOf(['Hinge', 'Slider', 'Rope'], n), exact: true };
      await page.getByRole('menuitemcheckbox', type).click();
      await expect(shell.inspector.getByRole('button', type)).toBeVisible();
      await expect(page.getByRole('menu')).toHaveCount(0);
    }),
  };
}

async function expectViewInStep(page, { nodes, wires = [], layout }) {
  const graph = driveGraph(page);
  await graph.pane.press('Home');
  await graph.settle();
  const shown = await page.locator('[data-node]').evaluateAll((cards) =>
    cards.map((card) => {
      const { e: x, f: y } = new DOMMatrix(card.closest('[style*=translate]').style.transform);
      return [card.dataset.node, { text: card.querySelector('.header').textContent, at: [x, y] }];
    }),
  );
  const wanted = nodes.map(({ id, label = '' }) => [id, { text: expect.stringContaining(label), at: layout[id] }]);
  expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(wanted));
  expect(await graph.wires()).toEqual(wires.map(({ from, to }) => `${from}>${to}`).sort());
}

test('any sequence of commands is undone and redone exactly', async ({ page, shell }) => {
  test.slow();
  await shell.visit();
  await page.getByRole('button', { name: 'Graph only' }).click();
  await page.evaluate(saveToMemory);
  const commands = commandsFor(page, shell);
  const changedBy = new Set();

  async function look() {
    const text = await page.evaluate(() => {
      const saved = new Promise((resolve) => (window.onSaved = resolve));
      dispatchEvent(new KeyboardEvent('keydown', { key: 's', ctrlKey: true }));
      return saved;
    });
    // The camera is saved with a rig, but is no part of its history.
    const rig = { ...JSON.parse(text), camera: undefined };
    await expectViewInStep(page, rig);
    return rig;
  }

  async function play(steps) {
    await shell.open({ ...SAMPLE_RIG, name: `Run ${JSON.stringify(steps[0])}` });
    const versions = [await look()];
    let at = 0;
    async function travel(by) {
      await page.keyboard.press(by < 0 ? 'ControlOrMeta+Z' : 'ControlOrMeta+Shift+Z');
      at = Math.min(versions.length - 1, Math.max(0, at + by));
      expect(await look()).toEqual(versions[at]);
    }
    for (const [name, n] of steps) {
      if (!(name in commands)) {
        await travel(name === 'undo' ? -1 : 1);
        continue;
      }
      await commands[name](versions[at], n);
      const rig = await look();
      if (JSON.stringify(rig) === JSON.stringify(versions[at])) continue;
      versions.splice(++at, Infinity, rig);
      changedBy.add(name);
    }
    while (at > 0) await travel(-1);
    await expect(page.getByRole('button', { name: 'Undo', exact: true }).first()).toBeDisabled();
    while (at < versions.length - 1) await travel(1);
  }

  // Each run has every command once, in any order.
  const names = [...Object.keys(commands), 'undo', 'undo', 'redo'];
  const sequence = fc
    .tuple(fc.shuffledSubarray(names, { minLength: names.length }), fc.infiniteStream(fc.nat(99)))
    .map(([order, numbers]) => order.map((name) => [name, numbers.next().value]));
  await fc.assert(fc.asyncProperty(sequence, play), { seed: SEED, numRuns: 3, endOnFailure: true });
  expect(changedBy.size).toBeGreaterThanOrEqual(12);
});
