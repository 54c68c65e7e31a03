import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { WORKBENCH } from './graph-rigs.js';
import { beside, test, WORKBENCH_WIRES } from './graph-test.js';
import { driveShell } from './shell-driver.js';

test('cards are selected, moved, edited and deleted', async ({ page, graph, shell, saved }) => {
  const press = (key) => page.keyboard.press(key);
  const selected = expect.poll(graph.selected);

  await test.step('by click, by Shift-click and by box', async () => {
    await graph.select('arm', 'pivot');
    await selected.toEqual(['arm', 'pivot']);
    await graph.header('arm').click({ modifiers: ['Shift'] });
    await selected.toEqual(['pivot']);
    await press('l');
    await selected.toEqual(['arm', 'drive', 'pivot']);
    await graph.pane.click({ position: { x: 20, y: 20 } });
    await selected.toEqual([]);
    await graph.drag(await beside(graph.card('crate'), -40, -40), graph.header('arm'));
    await selected.toEqual(['arm', 'crate']);
  });

  await test.step('a drag moves all of the selection as one step, and Escape gives it up', async () => {
    await graph.drag(await beside(graph.card('arm'), 50, 16), await beside(graph.card('arm'), 82, -53));
    expect((await saved()).layout).toEqual({ ...WORKBENCH.layout, arm: [330, -70], crate: [30, -70] });
    await press('ControlOrMeta+Z');
    const before = await graph.card('arm').boundingBox();
    await graph.hold(graph.header('arm'), [700, 100]);
    await expect.poll(() => graph.card('arm').boundingBox()).not.toEqual(before);
    await press('Escape');
    await page.mouse.up();
    expect(await graph.card('arm').boundingBox()).toEqual(before);
    expect((await saved()).layout).toEqual(WORKBENCH.layout);
  });

  await test.step('values, name, mute, collapse and extra sockets', async () => {
    await graph.set('arm', 'Mass', '2,5');
    await graph.set('arm', 'Shape', 'Sphere');
    await graph.header('arm').dblclick();
    await page.keyboard.type('Pendulum');
    await press('Enter');
    await press('F2');
    await page.keyboard.type('Given up');
    await press('Escape');
    await press('m');
    await press('h');
    await expect(graph.card('arm')).toHaveText('PendulumMuted');
    expect((await saved()).nodes.find(({ id }) => id === 'arm')).toMatchObject({
      label: 'Pendulum',
      muted: true,
      params: { mass: 2.5, shape: 'sphere' },
    });
    expect(await graph.wires()).toEqual(WORKBENCH_WIRES);

    await graph.select('pivot');
    await press('Shift+S');
    await graph.pick('broken');
    await expect(graph.output('pivot.broken')).toBeVisible();
  });

  await test.step('the context menu changes a joint and deletes it, and undo brings back its wires', async () => {
    await graph.header('pivot').click({ button: 'right' });
    await page.getByRole('menuitem', { name: /^Change/ }).click();
    await page.getByRole('menuitemcheckbox', { name: 'Slider' }).press('Enter');
    await expect(graph.card('drive')).toContainText('m/s');
    await graph.header('pivot').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await expect.poll(graph.wires).toEqual([]);
    await shell.menu('Edit', 'Undo delete');
    await expect.poll(graph.wires).toEqual(WORKBENCH_WIRES);
  });
});

test('nodes are duplicated, and cut, copied and pasted as rig text between tabs', async ({
  page,
  context,
  graph,
  shell,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await graph.select('arm', 'pivot');
  await page.keyboard.press('ControlOrMeta+D');
  await expect.poll(graph.selected).toEqual(['arm-2', 'pivot-2']);
  await graph.fit();
  expect(await graph.wires()).toEqual([...WORKBENCH_WIRES, 'arm-2.body>pivot-2.b', 'drive.motor>pivot-2.motor'].sort());

  expect((await shell.savedParams('arm-2')).position).toEqual([0.5, 1.5, 0]);
  expect((await shell.savedParams('pivot-2')).anchor).toEqual([0.5, 2, 0]);

  await page.keyboard.press('ControlOrMeta+X');
  await expect(graph.card('arm-2')).toHaveCount(0);
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(text)).toMatchObject({ format: 'rigwright', wires: [{ from: 'arm-2.body', to: 'pivot-2.b' }] });

  const tab = await context.newPage();
  const other = driveShell(tab);
  await other.visit();
  await tab.keyboard.press('Alt+Shift+1');
  await tab.keyboard.press('Alt+N');
  await expect.poll(driveGraph(tab).nodes).toEqual(['world']);
  await tab.keyboard.press('ControlOrMeta+V');
  await expect.poll(driveGraph(tab).selected).toEqual(['arm-2', 'pivot-2']);
  const pasted = JSON.parse(await other.save());
  expect(pasted.wires).toEqual([{ from: 'arm-2.body', to: 'pivot-2.b' }]);
  expect(pasted.nodes.find(({ id }) => id === 'arm-2').params).toMatchObject({ size: [0.1, 1, 0.1], mass: 2 });
  await tab.close();

  await graph.pane.click({ button: 'right', position: { x: 1100, y: 60 } });
  await page.getByRole('menuitem', { name: 'Paste' }).click();
  await expect.poll(graph.selected).toEqual(['arm-2', 'pivot-2']);
  await page.keyboard.press('ControlOrMeta+V');
  await expect.poll(graph.selected).toEqual(['arm-3', 'pivot-3']);
  await expect(page.locator('[data-wire="arm-3.body>pivot-3.b"]')).toBeAttached();

  await page.evaluate(() => navigator.clipboard.writeText('a shopping list'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(shell.notices).toContainText('The clipboard holds no rig');
  expect(await graph.nodes()).toHaveLength(9);
});

test('frames carry their cards, notes keep their text, and tidying keeps both', async ({ page, graph, saved }) => {
  const [frame, note] = ['frame', 'note'].map((id) => page.locator(`[data-annotation="${id}"]`));
  await graph.select('crate', 'keys');
  await page.keyboard.press('Shift+F');
  await page.keyboard.type('Spares');
  await page.keyboard.press('Enter');
  await graph.drag(await beside(frame, 100, 16), await beside(frame, 0, 16));
  expect((await saved()).layout).toEqual({ ...WORKBENCH.layout, crate: [-100, 0], keys: [-100, 260] });
  const before = await frame.boundingBox();
  await graph.drag(frame.locator('[data-resize]'), await beside(frame, before.width + 53, before.height - 7));
  expect((await frame.boundingBox()).width).toBe(before.width + 60);
  const sizeOfFrame = async () => (await saved()).annotations[0].size;
  const [width, height] = await sizeOfFrame();
  for (const way of ['Right', 'Right', 'Up']) await page.keyboard.press(`ControlOrMeta+Shift+Arrow${way}`);
  expect(await sizeOfFrame()).toEqual([width + 20, height - 10]);
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await sizeOfFrame()).toEqual([width, height]);

  await graph.pane.click({ button: 'right', position: { x: 1150, y: 80 } });
  await page.getByRole('menuitem', { name: 'Add note' }).click();
  await expect(note.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Press <I>');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('to lift');
  await graph.pane.click({ position: { x: 20, y: 20 } });

  await graph.drag(graph.header('pivot'), [150, 80]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+L');
  const leftOf = async (id) => (await graph.card(id).boundingBox()).x;
  await expect.poll(async () => (await leftOf('pivot')) - (await leftOf('arm'))).toBeGreaterThan(0);
  const { annotations } = await saved();
  expect(annotations.map(({ text }) => text).sort()).toEqual(['Press <I>\nto lift', 'Spares']);

  await frame.getByText('Spares').click();
  await page.keyboard.press('ControlOrMeta+D');
  await expect.poll(graph.selected).toEqual(['crate-2', 'keys-2']);
  await graph.fit();
  await frame.getByText('Spares').click();
  await page.keyboard.press('Delete');
  await expect(frame).toHaveCount(0);
  await expect(graph.card('crate')).toBeVisible();
});

test('axe finds nothing serious in the graph, in either theme', async ({ page, graph, shell }) => {
  await shell.open({
    ...WORKBENCH,
    name: 'Every kind of card',
    nodes: [
      ...WORKBENCH.nodes.map((node) => ({ ...node, muted: node.id === 'crate' })),
      { id: 'stop', type: 'limit', params: { min: 50, max: 10 } },
      { id: 'snap', type: 'breakage', params: { force: 500 } },
      { id: 'idle', type: 'rope' },
    ],
    wires: [...WORKBENCH.wires, { from: 'snap.breakage', to: 'pivot.breakage' }],
    annotations: [
      { id: 'frame', kind: 'frame', text: 'Spares', position: [-20, -50], size: [250, 490] },
      { id: 'note', kind: 'note', text: 'A note', position: [900, 0], size: [200, 80] },
    ],
  });
  await expect(page.getByText('A note')).toBeVisible();
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await graph.select('pivot');
    await page.keyboard.press('Shift+A');
    await expect(graph.picker).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).include('.graph').include('.graph-picker').analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
    await page.keyboard.press('Escape');
  }
});
