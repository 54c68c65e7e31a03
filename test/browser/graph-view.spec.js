import { expect } from '@playwright/test';
import { chainRig, SLIDING_GATE } from './graph-rigs.js';
import { beside, test } from './graph-test.js';

/** How a card moved and grew on the screen while `act` ran. */
async function change(graph, act) {
  const before = await graph.card('arm').boundingBox();
  await act();
  await expect.poll(() => graph.card('arm').boundingBox()).not.toEqual(before);
  await graph.settle();
  const after = await graph.card('arm').boundingBox();
  const rounded = (value) => Math.round(value) + 0;
  return {
    x: rounded(after.x - before.x),
    y: rounded(after.y - before.y),
    scale: Number((after.width / before.width).toFixed(2)),
  };
}

test('the view follows the mouse, the trackpad, the keys and the minimap', async ({ page, graph }) => {
  const client = await page.context().newCDPSession(page);
  let clock = Date.now() / 1000;
  /** Scrolls over the card's corner, as a movement of its own: events close together count as one. */
  const scroll = async (deltaX, deltaY, modifiers = 0) => {
    const at = await beside(graph.card('arm'), 0, 0);
    await client.send('Input.dispatchMouseEvent', {
      type: 'mouseWheel',
      ...at,
      deltaX,
      deltaY,
      modifiers,
      timestamp: ++clock,
    });
  };
  const CONTROL = 2;

  for (const button of ['middle', 'right']) {
    expect(await change(graph, () => graph.drag([100, 100], [130, 80], { button }))).toEqual({
      x: 30,
      y: -20,
      scale: 1,
    });
  }
  await expect(page.getByRole('menu')).toHaveCount(0);
  expect(await change(graph, () => scroll(12, 7))).toEqual({ x: -12, y: -7, scale: 1 });
  expect(await change(graph, () => scroll(0, 120))).toEqual({ x: 0, y: 0, scale: 0.83 });
  expect(await change(graph, () => scroll(0, -10, CONTROL))).toEqual({ x: 0, y: 0, scale: 1.11 });
  expect((await change(graph, () => page.keyboard.press('+'))).scale).toBe(1.25);

  const minimap = page.getByRole('img', { name: 'Minimap' });
  await graph.drag([1300, 100], [100, 100], { button: 'middle' });
  await expect(graph.card('arm')).not.toBeInViewport();
  await minimap.click();
  await expect(graph.card('arm')).toBeInViewport();
  await page.keyboard.press('Home');
  await expect(minimap).toBeHidden();

  await test.step('a drag to the edge pans', async () => {
    const before = (await graph.card('arm').boundingBox()).x;
    await graph.hold(graph.header('crate'), [2, 300]);
    await expect.poll(async () => (await graph.card('arm').boundingBox()).x).toBeGreaterThan(before + 20);
    await page.mouse.up();
  });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('fingers pan, pinch, move, wire, select and open menus', async ({ page, graph, saved }) => {
    const client = await page.context().newCDPSession(page);
    let clock = Date.now() / 1000;
    const send = (type, points, after = 0.02) =>
      client.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
        timestamp: (clock += after),
      });
    /** Each finger goes along its own path. They rest for `rest` seconds first. */
    async function touch(paths, rest = 0.02) {
      const points = await Promise.all(paths.map((path) => Promise.all(path.map(graph.locate))));
      const at = (index) => points.map((path) => path[index]);
      await send('touchStart', at(0), 1);
      for (let index = 1; index < points[0].length; index++) {
        await send('touchMove', at(index), index === 1 ? rest : 0.02);
        // The browser merges moves that come within one frame.
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      await send('touchEnd', [], rest);
    }

    await touch([[graph.output('crate.body'), graph.input('pivot.a')]]);
    await expect(page.locator('[data-wire="crate.body>pivot.a"]')).toBeAttached();
    await touch([[await beside(graph.card('keys'), 50, 16), await beside(graph.card('keys'), 10, 76)]]);
    expect((await saved()).layout.keys).toEqual([-40, 320]);

    await touch([[await beside(graph.card('crate'), -50, -50), graph.header('arm')]], 0.6);
    await expect.poll(graph.selected).toEqual(['arm', 'crate']);
    await touch([[graph.header('drive')]], 0.6);
    await page.getByRole('menu').getByText('Mute').tap();
    await expect(graph.header('drive')).toContainText('Muted');

    await graph.input('pivot.limit').tap();
    await expect(graph.card('pivot-limit')).toBeVisible();
    await graph.output('keys.value').tap();
    await graph.picker.getByRole('option', { name: 'Pivot › Damping' }).tap();
    await expect(page.locator('[data-wire="keys.value>pivot.damping"]')).toBeAttached();

    expect(
      await change(graph, () =>
        touch([
          [
            [100, 100],
            [160, 140],
          ],
        ]),
      ),
    ).toEqual({ x: 60, y: 40, scale: 1 });
    const pinch = [100, 1300].map((x, finger) => [0, 20, 150, 300].map((step) => [x + (finger ? -step : step), 60]));
    const { scale } = await change(graph, () => touch(pinch));
    expect(scale).toBeGreaterThanOrEqual(0.5);
    expect(scale).toBeLessThan(0.55);
  });
});

test('a large rig has elements only for what can be read, and is edited at any zoom', async ({
  page,
  graph,
  shell,
  saved,
}) => {
  await shell.open(chainRig(600));
  await expect.poll(graph.nodes).toEqual([]);
  await page.keyboard.press('ControlOrMeta+F');
  await graph.pick('pin-200');
  await expect(graph.card('pin-200')).toBeInViewport();
  await expect(graph.card('pin-200')).toBeFocused();
  expect((await graph.nodes()).length).toBeLessThan(60);

  await test.step('a wire is pulled out, though its source is far out of view', async () => {
    await graph.input('pin-200.a').click();
    await graph.pick('link-3.body');
    await expect(graph.card('link-3')).toHaveCount(0);
    await graph.drag(graph.input('pin-200.a'), graph.input('pin-201.a'));
    expect((await saved()).wires.filter(({ to }) => /pin-20[01]\.a/.test(to))).toEqual([
      { from: 'link-3.body', to: 'pin-201.a' },
    ]);
  });

  await test.step('a card has its plot buttons and spare sockets while it is pointed at, or a wire would fit', async () => {
    await graph.select('pin-200');
    const [plot, socket] = [graph.card('pin-201').locator('.plot-button'), graph.input('pin-201.axis')];
    await expect(plot.or(socket)).toHaveCount(0);
    await graph.header('pin-201').hover();
    await expect(plot.or(socket)).toHaveCount(2);
    const number = await graph.add('number', [350, 420]);
    await graph.hold(graph.output(`${number}.value`), graph.header(number));
    await expect(page.locator('[data-in$=".mass"]').first()).toHaveClass(/lit/);
    await page.mouse.up();
  });

  await test.step('a painted card is picked and moved', async () => {
    await page.keyboard.press('ControlOrMeta+F');
    await graph.pick('pin-200');
    await page.keyboard.press('f');
    for (let presses = 0; presses < 6; presses++) await page.keyboard.press('-');
    await page.keyboard.press('Escape');
    await expect.poll(graph.nodes).toEqual([]);
    const [x, y] = (await saved()).layout['pin-200'];
    const middle = await graph.locate(graph.pane);
    await graph.drag(middle, { x: middle.x + 26, y: middle.y });
    expect((await saved()).layout['pin-200']).toEqual([x + 100, y]);
  });
});

test.describe('in a pane the size of half a laptop’s window', () => {
  test.beforeEach(async ({ page, graph }) => {
    await page.setViewportSize({ width: 680, height: 600 });
    await graph.settle();
  });

  test('a new joint lands right of the bodies, and the whole graph stays in sight while it can be read', async ({
    page,
    graph,
    shell,
    saved,
  }) => {
    const expectAllInSight = async () => {
      await graph.settle();
      for (const id of await graph.nodes()) await expect(graph.card(id), id).toBeInViewport({ ratio: 0.99 });
    };
    await shell.open(SLIDING_GATE);
    await page.getByRole('banner').getByRole('button', { name: 'Add node' }).click();
    await graph.pick('rope');
    await expectAllInSight();
    const { layout } = await saved();
    expect(layout.rope[0]).toBe(layout.slider[0]);

    await graph.wire('gate.body', 'rope.b');
    await graph.input('rope.motor').click();
    await graph.settle();
    await graph.input('rope-motor.speed').click();
    await graph.pick('new key');
    await expect(graph.card('key')).toBeVisible();
    await expectAllInSight();
    expect((await graph.card('key').boundingBox()).width / 210).toBeGreaterThanOrEqual(0.55);
  });

  test('a tall strip is offered tidying in words, until it is tidy', async ({ page, graph, shell }) => {
    const offer = page.getByRole('group', { name: 'Graph tools' }).getByText('Tidy layout');
    await expect(offer).toBeHidden();
    await shell.open(chainRig(16));
    await graph.fit();
    const { width } = await graph.card('pin-0').boundingBox();
    await offer.click();
    await expect(offer).toBeHidden({ timeout: 30_000 });
    await graph.settle();
    expect((await graph.card('pin-0').boundingBox()).width).toBeGreaterThan(1.25 * width);
  });

  test('a long warning stops above the toolbar', async ({ page, graph, shell }) => {
    const nodes = ['first', 'second', 'third'].map((id) => ({ id, type: 'body' }));
    const layout = { first: [850, 0], second: [850, 300], third: [0, 600] };
    await shell.open({ format: 'rigwright', version: 1, name: 'Heap', nodes, layout });
    const message = graph.card('third').locator('.problem');
    await expect(message).toContainText('pushed out');
    await graph.fit();
    const { y, height } = await message.boundingBox();
    expect(y + height).toBeLessThan((await page.getByRole('group', { name: 'Graph tools' }).boundingBox()).y);
  });
});
