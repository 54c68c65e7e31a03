import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { test } from './graph-test.js';
import { driveViewport } from './viewport-driver.js';
import { test as inWindow } from './shell-driver.js';

const pathOf = (page) => page.getByRole('navigation', { name: 'Sub-rig path' });
const wiresOf = ({ wires }) => wires.map(({ from, to }) => `${from}>${to}`).sort();

test('a selection is grouped, entered, edited for every copy, undone and unpacked', async ({ page, graph, saved }) => {
  const before = await saved();
  await graph.select('arm', 'pivot');
  await page.keyboard.press('ControlOrMeta+G');
  await expect(graph.card('pivot')).toHaveCount(0);
  await expect.poll(graph.wires).toEqual(['drive.motor>sub-rig.drive']);
  await page.keyboard.press('ControlOrMeta+D');
  await graph.fit();

  await graph.header('sub-rig-2').dblclick();
  await expect(pathOf(page).getByRole('textbox')).toHaveValue('sub-rig');
  await pathOf(page).getByRole('textbox').fill('Pendulum');
  await page.keyboard.press('Enter');
  await expect.poll(graph.nodes).toEqual(['arm', 'drive', 'pivot']);
  await graph.set('arm', 'Mass', '7');
  const edited = await saved();
  expect([edited.name, edited.subrigs['sub-rig'].name]).toEqual([before.name, 'Pendulum']);
  expect(edited.nodes.filter(({ type }) => type === 'subrig:sub-rig')).toHaveLength(2);
  expect(edited.subrigs['sub-rig'].nodes.find(({ id }) => id === 'arm').params.mass).toBe(7);

  await pathOf(page).getByRole('button', { name: before.name }).click();
  await expect(pathOf(page)).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(pathOf(page)).toBeVisible();
  expect((await saved()).subrigs['sub-rig'].nodes.find(({ id }) => id === 'arm').params.mass).not.toBe(7);
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await pathOf(page).getByRole('button', { name: before.name }).click();

  await graph.select('sub-rig', 'sub-rig-2');
  await page.keyboard.press('ControlOrMeta+Shift+G');
  await expect(graph.card('sub-rig')).toHaveCount(0);
  const unpacked = await saved();
  expect(unpacked.nodes.filter(({ id }) => id.startsWith('arm')).map(({ params }) => params.mass)).toEqual([7, 7]);
  expect(wiresOf(unpacked)).toEqual(['arm-2.body>pivot-2.b', 'drive.motor>pivot-2.motor', ...wiresOf(before)].sort());
});

test('undoing a grouping from inside leads back out', async ({ page, graph, saved }) => {
  const before = await saved();
  await graph.select('arm', 'pivot');
  await page.keyboard.press('ControlOrMeta+G');
  await page.keyboard.press('ControlOrMeta+E');
  await expect(pathOf(page)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(pathOf(page)).toHaveCount(0);
  expect({ ...(await saved()), camera: undefined }).toEqual({ ...before, camera: undefined });
});

test('a car comes from the palette with its keys, and a sub-rig from another file', async ({ page, graph, saved }) => {
  await page.keyboard.press('Shift+A');
  await graph.pick('Car');
  await expect.poll(graph.wires).toContain('throttle.value>car.drive');

  await page.keyboard.press('Shift+A');
  const chooser = page.waitForEvent('filechooser');
  await graph.pick('Sub-rig from a file');
  await (await chooser).setFiles('examples/subrigs/winch.rig.json');
  await page.getByRole('option', { name: /Winch/ }).first().click();
  await expect(graph.card('winch')).toBeVisible();
  expect(Object.keys((await saved()).subrigs)).toEqual(['car', 'winch']);
});

for (const titles of [
  ['Truck', 'Trailer'],
  ['Trailer', 'Truck'],
]) {
  test(`vehicles from the palette are hitched: ${titles.join(', then ')}`, async ({ page, graph, saved }) => {
    for (const title of titles) {
      await page.keyboard.press('Shift+A');
      await graph.pick(title);
      await expect(graph.card(title.toLowerCase())).toBeVisible();
    }
    const wires = ['steer.value>truck.steer', 'truck.body>hitch.a', 'trailer.body>hitch.b', 'cone.limit>hitch.limit'];
    await expect.poll(graph.wires).toEqual(expect.arrayContaining(wires));
    const params = Object.fromEntries((await saved()).nodes.map(({ id, params }) => [id, params]));
    const [x, y, z] = params.truck.position ?? [0, 0, 0];
    expect(params.trailer.position).toEqual([expect.closeTo(x - 2.8), y, z]);
    expect(params.hitch.anchor).toEqual([expect.closeTo(x - 2.8), expect.closeTo(y + 0.66), z]);
  });
}

test('one pin of a chain is wired, and the chain unpacks into cards that do not overlap', async ({
  page,
  shell,
  graph,
  saved,
}) => {
  const chain = await graph.add('chain');
  await graph.set(chain, 'Links', '3');
  await shell.menu('Node', 'Wire to a part…');
  await page.getByRole('option', { name: 'pin-2' }).click();
  await page.getByRole('option', { name: 'Motor', exact: true }).click();
  await graph.wire('drive.motor', 'chain/pin-2.motor');
  await expect.poll(graph.wires).toContain('drive.motor>chain/pin-2.motor');

  await graph.select(chain);
  await shell.menu('Node', 'Unpack');
  expect(wiresOf(await saved())).toContain('drive.motor>chain-pin-2.motor');
  await graph.fit();
  const boxes = await page
    .locator('[data-node]')
    .evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.length).toBeGreaterThan(8);
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
});

inWindow('clicking a brick selects its wall, and the gizmo moves the whole of it', async ({ page, shell }) => {
  const viewport = driveViewport(page, shell);
  await viewport.open({
    format: 'rigwright',
    version: 1,
    name: 'Wall',
    nodes: [{ id: 'wall', type: 'wall', params: { joint: 'none' } }],
    camera: { position: [0, 1, 8], target: [0, 1, 0] },
  });
  await viewport.click([-1.25, 0.12, 0.125]);
  await expect(shell.inspector.getByRole('group', { name: 'What it makes' })).toContainText('39 bodies');
  await viewport.drag('move-y', [0, 2.5, 0]);
  const [x, y] = (await shell.savedParams('wall')).position;
  expect(x).toBe(0);
  expect(y).toBeGreaterThan(0.5);
});

test('a ragdoll unpacks into a row for each limb', async ({ page, graph, saved }) => {
  await graph.add('ragdoll');
  await page.keyboard.press('ControlOrMeta+Shift+G');
  const { layout } = await saved();
  const limbs = [
    ['chest', 'head'],
    ...['left', 'right'].flatMap((side) => [
      [`${side}-upper-arm`, `${side}-forearm`, `${side}-hand`],
      [`${side}-thigh`, `${side}-shin`, `${side}-foot`],
    ]),
  ].map((parts) => parts.map((part) => layout[`ragdoll-${part}`]));
  for (const limb of limbs) {
    expect(new Set(limb.map(([, y]) => y)).size).toBe(1);
    expect(limb).toEqual(limb.toSorted((a, b) => a[0] - b[0]));
  }
  expect(new Set(limbs.map(([[, y]]) => y)).size).toBe(limbs.length);
});

inWindow('leaving a sub-rig finds the rig playing or stopped, as it was left', async ({ page, shell }) => {
  const graph = driveGraph(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  await shell.visit();
  await shell.open();
  await graph.select('arm', 'pivot');
  await page.keyboard.press('ControlOrMeta+G');
  for (const next of ['Pause', 'Play']) {
    await graph.header('sub-rig').dblclick();
    await pathOf(page).getByRole('button', { name: 'Sample' }).click();
    await expect(pathOf(page)).toHaveCount(0);
    await button(next).click();
  }
});
