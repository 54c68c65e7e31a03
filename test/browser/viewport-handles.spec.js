// The handles, and the ways to work the viewport without a mouse. Each test checks the document that results.
import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { rigOf, test } from './viewport-driver.js';

const CRATE = { world: ['world', { ground: true }], crate: ['body', { position: [-1.5, 0.5, 0] }] };

test('a plane handle, a body’s parts, and the ends of cords are dragged', async ({ page, view }) => {
  const nodes = {
    crate: ['body', { size: [0.4, 0.4, 0.4], position: [-1.5, 0.5, 0] }],
    knob: ['part', { size: [0.2, 0.2, 0.2], position: [0, 0.3, 0] }],
    weight: ['body', { size: [0.4, 0.4, 0.4], position: [1, 1, 0] }],
    cord: ['rope', { anchorA: [1, 2.5, 0] }],
    hoist: ['pulley', { pulleyA: [-1.5, 2.5, 0], pulleyB: [0.5, 2.5, 0] }],
  };
  const wires = ['knob.part>crate.parts', 'weight.body>cord.b', 'crate.body>hoist.a', 'weight.body>hoist.b'];
  const graph = driveGraph(page);
  await view.open(rigOf('Cords', nodes, wires));
  await view.press('1');

  await graph.select('cord');
  await view.drag('anchorA', [1.5, 2.8, 0]);
  await view.drag('anchorB', [1.19, 1.21, 0]);
  await graph.select('hoist');
  await view.drag('pulleyB', [0, 2, 0]);
  await graph.select('knob');
  await view.dragBy('move-x', [0, 0, 0], [0.3, 0, 0]);
  await view.press('S');
  await view.dragBy('size-+y', [0, 0, 0], [0, 0.2, 0]);
  await view.press('G');
  await graph.select('crate');
  await view.dragBy('move-xy', [0, 0, 0], [0.5, 0.3, 0]);

  const saved = await view.saved();
  expect(saved.cord.anchorA).toEqual([1.5, 2.8, 0]);
  expect(saved.cord.anchorB.slice(0, 2)).toEqual([1.2, 1.2]);
  expect(saved.hoist).toMatchObject({ pulleyA: [-1.5, 2.5, 0], pulleyB: [0, 2, 0] });
  expect(saved.knob).toEqual({ size: [0.2, 0.4, 0.2], position: [0.3, 0.4, 0] });
  expect(saved.crate).toEqual({ size: [0.4, 0.4, 0.4], position: [-1, 0.8, 0] });
});

test('a slider’s stops, a normal and an elliptical cone are dragged', async ({ page, view }) => {
  const nodes = {
    sled: ['body', { size: [0.4, 0.2, 0.2], position: [0, 0.5, 0] }],
    rail: ['slider', { anchor: [0, 0.5, 0], axis: [1, 0, 0] }],
    stop: ['limit', { min: -1, max: 1 }],
    limb: ['body', { size: [0.2, 1, 0.2], position: [0, 2, 0] }],
    hip: ['ball', { anchor: [0, 2.5, 0], axis: [0, -1, 0], normal: [1, 0, 0] }],
    cone: ['coneLimit', { swing: 30 }],
  };
  const wires = ['sled.body>rail.b', 'stop.limit>rail.limit', 'limb.body>hip.b', 'cone.limit>hip.limit'];
  const graph = driveGraph(page);
  await view.open(rigOf('Stops', nodes, wires));
  await view.press('1');
  await graph.select('rail');
  await view.drag('stop-max', [1.52, 0.6, 0]);
  // A stop cannot be dragged past the other.
  await view.drag('stop-min', [1.9, 0.5, 0]);
  expect((await view.saved()).stop).toEqual({ min: 1.5, max: 1.5 });

  await graph.select('hip');
  const [[x, y], [rimX]] = await Promise.all([[0, 2.5, 0], 'cone-swingZ'].map(view.locate));
  await view.drag('cone-swingZ', [x + Math.sign(rimX - x) * 84 * Math.sin(Math.PI / 3), y + 42]);
  await view.press('3');
  await view.drag('normal', [0.02, 2.5, -1]);
  const { cone, hip } = await view.saved();
  expect(cone).toEqual({ swing: 30, swingZ: 60 });
  expect(hip).toEqual({ anchor: [0, 2.5, 0], axis: [0, -1, 0], normal: [0, 0, -1] });
});

test('in a flat view, a joint finds a hidden end, and a new box stands on a floor', async ({ view }) => {
  const leg = ['body', { size: [0.1, 1, 0.1], position: [-0.7, 0.5, 0] }];
  await view.open(rigOf('Shelf', { leg, shelf: ['body', { size: [3, 0.1, 0.1], position: [0, 1, 0] }] }));
  await view.press('1');
  await view.press('J');
  await view.click([-0.7, 0.99, 0]);
  await view.click([0.7, 1, 0]);
  expect((await view.saved()).wires.toSorted()).toEqual(['leg.body>hinge.b', 'shelf.body>hinge.a']);
  await view.press('A');
  await view.click([0.7, 1.06, 0]);
  const { box } = await view.saved();
  expect(box.position[1] - box.size[1] / 2).toBeCloseTo(1.05, 4);
});

test('a bar takes two clicks, Alt frees a drag, and a click straight after a menu counts', async ({ page, view }) => {
  await view.open(rigOf('Bars', CRATE));
  await view.press('1');
  await view.press('B');
  await view.click([1, 2.5, 0]);
  await expect(view.hint).toContainText('where the bar ends');
  await view.press('Escape');
  await view.click([0, 1, 0], { miss: 1 });
  await view.click([0, 2, 0], { miss: 1 });
  const { bar } = await view.saved();
  expect(bar).toMatchObject({ position: [0, 1.5, 0], rotation: [0, 0, 90] });
  expect(bar.size[0]).toBeGreaterThanOrEqual(1);

  await view.press('G');
  await page.keyboard.down('Alt');
  await view.dragBy('move-x', [0, 0, 0], [0.55, 0, 0]);
  await page.keyboard.up('Alt');
  expect((await view.saved()).bar.position[0]).toBeCloseTo(0.55, 1.5);

  // With timers held up, as on a busy machine, the click comes before the menu has finished closing.
  const corner = await view.locate([-1, 1, 0]);
  await page.getByRole('button', { name: 'Kind of joint' }).click();
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, delay, ...rest) => setTimeout(run, delay ?? 10_000, ...rest);
  });
  await page.getByRole('menu').getByText('Ball', { exact: true }).click();
  await page.mouse.click(...corner);
  await view.click([1.5, 2.5, 0]);
  expect((await view.saved()).wires).toEqual(['crate.body>ball.b']);
});

test('a trackpad’s scroll and pinch zoom, and the right button pans', async ({ page, shell, view }) => {
  await view.open(rigOf('Looking', CRATE));
  async function camera() {
    const { position, target } = JSON.parse(await shell.save()).camera;
    return { target, distance: Math.hypot(...position.map((part, i) => part - target[i])) };
  }
  const start = await camera();
  await view.point([0, 1.5, 0]);
  for (let i = 0; i < 3; i++) await page.mouse.wheel(1, 12);
  await expect.poll(async () => (await camera()).distance).toBeGreaterThan(start.distance);
  // A pinch arrives as a wheel event with the flag of Ctrl, though no key is down.
  const [[x, y], trackpad] = [await view.locate([0, 1.5, 0]), await page.context().newCDPSession(page)];
  await trackpad.send('Input.dispatchMouseEvent', { type: 'mouseWheel', x, y, deltaX: 0, deltaY: -30, modifiers: 2 });
  await expect.poll(async () => (await camera()).distance).toBeLessThan(0.95 * start.distance);

  const zoomed = await camera();
  await page.mouse.down({ button: 'right' });
  await view.point([1, 1.5, 0]);
  await page.mouse.up({ button: 'right' });
  const panned = await camera();
  expect(panned.target[0]).toBeLessThan(-0.5);
  expect(panned.distance).toBeCloseTo(zoomed.distance, 1);
  await expect(page.getByRole('menu')).toHaveCount(0);
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true });

  test('fingers add a body, join it, and open its menu by a long press', async ({ page, view }) => {
    await view.open(rigOf('Touched', CRATE));
    await view.press('1');
    async function tap(place) {
      await page.touchscreen.tap(...(await view.locate(place)));
      await view.settled();
    }
    const button = (name) => page.locator('.viewport-pane').getByRole('button', { name, exact: true });
    await button('Add a body').tap();
    await tap([1, 1.5, 0]);
    await button('Join').tap();
    await tap([1, 1.5, 0]);
    await tap([2.5, 1.5, 0]);
    await button('Move').tap();

    const screen = await page.context().newCDPSession(page);
    const [[x, y], timestamp] = [await view.locate([-1.5, 0.5, 0]), Date.now() / 1000];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.6 });
    await page.getByRole('menu').getByText('Delete', { exact: true }).tap();
    await expect(page.locator('[data-node="crate"]')).toHaveCount(0);

    const saved = await view.saved();
    expect(saved).toMatchObject({ box: { position: [1, 1.5, 0] }, wires: ['box.body>hinge.b'] });
    expect(saved.crate).toBeUndefined();
  });
});

test.describe('on a 4K screen', () => {
  test.use({ viewport: { width: 3840, height: 2160 } });

  test('both views fill the window, and a rig is edited in each', async ({ page, shell, view }) => {
    const graph = driveGraph(page);
    await view.open(rigOf('Large', CRATE));
    const [left, right] = [await graph.pane.boundingBox(), await view.surface.boundingBox()];
    expect(left.width + right.width).toBeGreaterThan(3800);
    await graph.select('crate');
    await view.dragBy('move-y', [-1.5, 0.5, 0], [-1.5, 1, 0]);
    await graph.set('crate', 'Mass', '3');
    expect(await shell.savedParams('crate')).toEqual({ position: [-1.5, 1, 0], mass: 3 });
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a finger pulls a hanging body until its joint breaks, and the file is left alone', async ({ page, view }) => {
    const nodes = {
      bob: ['body', { size: [0.4, 0.4, 0.4], position: [0, 2.5, 0] }],
      pivot: ['hinge', { anchor: [0, 3, 0] }],
      fuse: ['breakage', { force: 200 }],
      sign: ['label', {}],
    };
    const wires = ['bob.body>pivot.b', 'fuse.breakage>pivot.breakage', 'pivot.broken>sign.value'];
    await view.open(rigOf('Pulled', nodes, wires));
    await view.transport.getByRole('button', { name: 'Play', exact: true }).tap();
    await expect.poll(view.time).toBeGreaterThan(0);
    const screen = await page.context().newCDPSession(page);
    for (const [type, place] of Object.entries({ touchStart: [0, 2.5, 0], touchMove: [0, 0.5, 0] })) {
      const [x, y] = await view.locate(place);
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    }
    await expect(page.locator('.viewport-pane')).toContainText('sign yes');
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect((await view.saved()).bob).toEqual(nodes.bob[1]);
  });
});

test('the canvas is not shown, black, before its first picture', async ({ page, shell, view }) => {
  let deliver;
  const wanted = new Promise((resolve) => (deliver = resolve));
  await page.context().route(/simulation-worker/, (route) => wanted.then(() => route.continue()));
  await shell.visit();
  await expect(view.surface.locator('canvas')).toHaveCSS('opacity', '0');
  deliver();
  await expect(view.surface.locator('canvas')).toHaveCSS('opacity', '1');
});

test('captions keep off other joints, and they and labels stay in the picture', async ({ page, view }) => {
  const nodes = {
    arm: ['body', { size: [1, 0.2, 0.2], position: [0.5, 2, 0] }],
    pivot: ['hinge', { anchor: [0, 2, 0] }],
    stop: ['limit', { min: -10, max: 90 }],
  };
  const wires = ['arm.body>pivot.b', 'stop.limit>pivot.limit'];
  const camera = { position: [0, 2, 7], target: [0, 2, 0] };
  await view.open(rigOf('Arm', nodes, wires, camera));
  const picture = await view.surface.boundingBox();
  const [[x, y], [nextX]] = await Promise.all([view.locate([0, 2, 0]), view.locate([1, 2, 0])]);
  const placeAt = (right, down) => [right / (nextX - x), 2 - down / (nextX - x), 0];
  const others = {
    // Where the max stop's figure and the tool's words would go if nothing were there.
    ...Object.fromEntries([-102, 50, 80].map((down) => [`at${down}`, ['ball', { anchor: placeAt(0, down) }]])),
    crate: ['body', { position: [-2, 0.5, 0] }],
    'a-long-label': ['label', { offset: placeAt(picture.width / 2 - 10, 100) }],
  };
  const held = [-102, 50, 80].map((down) => `crate.body>at${down}.b`);
  await view.open(rigOf('Crowded arm', { ...nodes, ...others }, [...wires, ...held], camera));

  async function expectClear(words) {
    await expect(words).toBeVisible();
    const box = await words.boundingBox();
    expect(box.x).toBeGreaterThanOrEqual(picture.x);
    expect(box.x + box.width).toBeLessThanOrEqual(picture.x + picture.width);
    const covers = (down) =>
      Math.abs(box.x + box.width / 2 - x) < box.width / 2 + 8 &&
      Math.abs(box.y + box.height / 2 - y - down) < box.height / 2 + 8;
    expect([-102, 50, 80].filter(covers)).toEqual([]);
  }
  await expectClear(page.locator('[data-label]'));
  await view.click([0, 2, 0]);
  await expectClear(view.surface.getByText('90°'));
  await view.choose('Join');
  await view.point([0, 2, 0.1], 1);
  await expectClear(page.locator('[data-motion]'));
});
