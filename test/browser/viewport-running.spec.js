import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { LOADED_LIFT } from './graph-rigs.js';
import { rigOf, test } from './viewport-driver.js';

test.use({ drawn: true });

const TURNTABLE = rigOf(
  'Turntable',
  {
    world: ['world', { ground: true }],
    arm: ['body', { size: [1, 0.2, 0.2], position: [0.5, 2, 0] }],
    crate: ['body', { position: [-1.5, 0.5, 0] }],
    pivot: ['hinge', { anchor: [0, 2, 0] }],
    drive: ['motor', {}],
    keys: ['keyAxis', { positive: 'KeyW', negative: 'KeyS', scale: 60 }],
  },
  ['arm.body>pivot.b', 'drive.motor>pivot.motor', 'keys.value>drive.speed'],
);

/** Counts pictures, by the clearing of the canvas that begins each. */
function countPictures() {
  const { clear } = WebGL2RenderingContext.prototype;
  window.pictures = 0;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    if (this.getParameter(this.FRAMEBUFFER_BINDING) === null) window.pictures++;
    clear.call(this, mask);
  };
}

const picturesOver = (page, frames) =>
  page.evaluate(async (count) => {
    const before = window.pictures;
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    return window.pictures - before;
  }, frames);

test('keys drive the rig, from the keyboard and from the screen, step by step', async ({ page, view }) => {
  await view.open(TURNTABLE);
  await expect(page.getByRole('group', { name: 'Controls of the rig' })).toContainText(/hold W to turn \w+, S to turn/);
  await page.keyboard.down('w');
  await view.step(6);
  expect([await view.time(), await view.reading('pivot')]).toEqual([0.1, 6]);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await view.step(6);
  expect(await view.reading('pivot')).toBe(6);
  await page.keyboard.up('w');

  await page.getByRole('button', { name: 'S: keys' }).hover();
  await page.mouse.down();
  await view.step(3);
  await page.mouse.up();
  await view.step(3);
  expect(await view.reading('pivot')).toBe(3);
  await view.run('Restart');
  expect([await view.time(), await view.reading('pivot')]).toEqual([0, 0]);
});

test('a running body is pulled by the mouse, and the file is left alone', async ({ page, view }) => {
  await view.open(TURNTABLE);
  await view.press('1');
  await view.run('Play');
  await view.hold([-1.5, 0.5, 0], [1.5, 0.7, 0]);
  const from = await view.time();
  await expect.poll(view.time).toBeGreaterThan(from + 1.5);
  await page.mouse.up();
  await view.run('Pause');
  await view.click([1.5, 0.55, 0]);
  await expect(page.locator('[data-node="crate"]')).toHaveClass(/selected/);
  expect((await view.saved()).crate.position).toEqual([-1.5, 0.5, 0]);

  // Its gizmo is still at its start pose.
  await view.dragBy('move-y', [0, 1, 0], [0, 2, 0]);
  expect((await view.saved()).crate.position).toEqual([-1.5, 1.5, 0]);
});

test('selection and hover are shared with the graph', async ({ page, view }) => {
  await view.open(TURNTABLE);
  const card = (id) => page.locator(`[data-node="${id}"]`);
  await view.point([-1.5, 0.5, 0.5]);
  await expect(card('crate')).toHaveClass(/hovered/);
  await view.click([0, 2, 0]);
  await expect(card('pivot')).toHaveClass(/selected/);
  await card('crate').click({ position: { x: 60, y: 12 } });
  await expect(view.handle('move-x')).toBeVisible();
  await view.click([2, 0, 1]);
  await expect(card('crate')).not.toHaveClass(/selected/);
});

test('the camera orbits, zooms, frames, switches view and follows', async ({ page, view }) => {
  await view.open(
    rigOf('Thrown', { ball: ['body', { shape: 'sphere', position: [2, 1, 0], velocity: [6, 0, 0], gravityScale: 0 }] }),
  );
  const box = await view.surface.boundingBox();
  const offCentre = async (point) => {
    const [x, y] = await view.locate(point);
    return Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2);
  };
  const before = await view.locate([2, 1, 0]);
  await view.drag([-1, 0, 0], [-0.5, 0, 0]);
  expect(await view.locate([2, 1, 0])).not.toEqual(before);
  expect(await offCentre([0, 1.5, 0])).toBeLessThan(1);

  for (const [key, depth] of [
    ['1', [0, 1.5, 3]],
    ['2', [3, 1.5, 0]],
    ['3', [0, 4, 0]],
  ]) {
    await view.press(key);
    expect(await offCentre(depth)).toBeLessThan(1);
  }
  await view.point([0, 1.5, 0]);
  const far = await offCentre([2, 1, 0]);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => offCentre([2, 1, 0])).toBeLessThan(0.95 * far);

  await view.click([2, 1, 0]);
  await view.press('4');
  await view.press('F');
  expect(await offCentre([2, 1, 0])).toBeLessThan(1);
  await view.press('L');
  await view.step(10);
  expect(await offCentre([3, 1, 0])).toBeLessThan(1);
});

test('a vehicle at the edge takes the view along, and a wheel in a flat view goes on its side', async ({ view }) => {
  const flying = { gravityScale: 0, velocity: [12, 0, 0], mass: 100 };
  const nodes = {
    bed: ['body', { ...flying, size: [4, 0.4, 1.2], position: [3.5, 1.5, 0] }],
    tail: ['body', { ...flying, position: [0, 1.5, 0] }],
    axle: ['hinge'],
    engine: ['motor'],
  };
  await view.open(rigOf('Cart', nodes, ['bed.body>axle.a', 'tail.body>axle.b', 'engine.motor>axle.motor']));
  const [start] = await view.locate([0, 1.5, 0]);
  await view.step(10);
  expect((await view.locate([0, 1.5, 0]))[0]).toBeLessThan(start - 100);

  await view.run('Stop at the start');
  await view.press('1');
  await view.choose('Shape to add', 'Wheel');
  await view.click([2, 1.5, 0.6]);
  const saved = await view.saved();
  expect(saved.wires).toContain('bed-wheel.body>bed-strut.b');
  expect(saved['bed-wheel'].position[2]).toBeGreaterThan(0.6);
});

test('a paused editor draws nothing, and a lost context comes back', async ({ page, view }) => {
  await page.addInitScript(countPictures);
  await view.open(TURNTABLE);
  await expect.poll(() => picturesOver(page, 40)).toBe(0);
  const [drawn, picture] = [await page.evaluate(() => window.pictures), await view.surface.screenshot()];
  expect(drawn).toBeGreaterThan(0);

  const context = await view.surface
    .locator('canvas')
    .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
  await context.evaluate((extension) => extension.loseContext());
  await expect(page.getByText('The browser has taken the graphics away')).toBeVisible();
  await context.evaluate((extension) => extension.restoreContext());
  await expect.poll(async () => picture.equals(await view.surface.screenshot())).toBe(true);
});

test('handles wait for a picture that is late', async ({ page, view }) => {
  const nodes = { cart: ['body'], rail: ['slider'], stop: ['limit', { max: 1 }] };
  const drift = { sled: ['body', { velocity: [0, 0, 0.1] }], world: ['world', { gravity: [0, 0, 0] }] };
  const wires = ['sled.body>rail.a', 'cart.body>rail.b', 'stop.limit>rail.limit'];
  await view.open(rigOf('Adrift', { ...nodes, ...drift }, wires));
  await page.locator('[data-node="rail"] .header').click();
  const runOn = async () => expect.poll(view.time).toBeGreaterThan((await view.time()) + 0.3);
  await view.transport.getByRole('button', { name: 'Play', exact: true }).click();
  await page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const { getSyncParameter } = prototype;
    prototype.getSyncParameter = () => prototype.UNSIGNALED;
    window.finishPicture = () => (prototype.getSyncParameter = getSyncParameter);
  });
  await runOn();
  const held = await view.locate('stop-max');
  await runOn();
  expect(await view.locate('stop-max')).toEqual(held);
  await page.evaluate(() => window.finishPicture());
  await expect.poll(() => view.locate('stop-max')).not.toEqual(held);
});

test('axe finds nothing in the viewport’s bars, in either theme', async ({ page, view }) => {
  await view.open(TURNTABLE);
  await view.click([0, 2, 0]);
  for (const [colorScheme, bar] of [
    ['dark', 'Add to the joint'],
    ['light', 'Pose'],
  ]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.getByRole('toolbar', { name: bar })).toBeVisible();
    expect((await new AxeBuilder({ page }).include('.viewport-pane').analyze()).violations).toEqual([]);
    await view.step(1);
  }
});

test.describe('with no picture', () => {
  test.use({ webgl: false });

  test('without WebGL it says why, and the readings still come', async ({ page, view }) => {
    await view.open(TURNTABLE);
    await expect(page.getByText('this browser has no WebGL 2')).toBeVisible();
    await page.keyboard.down('s');
    await view.step(6);
    expect(await view.reading('pivot')).toBe(-6);
  });

  test('a rig that is too heavy runs slow and says so', async ({ page, shell, view }) => {
    const bodies = Array.from({ length: 40 }, (_, i) => [`box-${i}`, ['body', { position: [2 * i, 0.5, 0] }]]);
    await shell.visit();
    await shell.open(
      rigOf('Heavy', {
        world: ['world', { ground: true, rate: 100_000, sleep: false }],
        ...Object.fromEntries(bodies),
      }),
    );
    await expect(view.transport).toContainText('Lagging: running at');
    await page.setViewportSize({ width: 1100, height: 720 });
    const words = view.transport.getByTitle(/^Lagging/);
    await expect.poll(() => words.evaluate((it) => it.scrollWidth - it.clientWidth), 'It is not cut off').toBe(0);
    await view.run('Stop at the start');
    expect(await view.time()).toBe(0);
  });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a tap selects, a finger drags a handle, and two fingers zoom', async ({ page, view }) => {
    await view.open(TURNTABLE);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await view.press('1');
    await page.touchscreen.tap(...(await view.locate([-1.8, 0.3, 0])));
    const [[x, y], low, high] = await Promise.all(['move-y', [0, 0, 0], [0, 1, 0]].map(view.locate));
    await touch('touchStart', [x, y]);
    await touch('touchMove', [x, y + high[1] - low[1]]);
    await touch('touchEnd');
    expect((await view.saved()).crate.position).toEqual([-1.5, 1.5, 0]);

    await touch('touchStart', low, [low[0] + 60, low[1]]);
    await touch('touchMove', [low[0] - 30, low[1]], [low[0] + 90, low[1]]);
    await touch('touchEnd');
    const metre = async () => (await view.locate([0, 0, 0]))[1] - (await view.locate([0, 1, 0]))[1];
    await expect.poll(metre).toBeCloseTo(2 * (low[1] - high[1]), -1);
  });
});

test('a load that is lifted stays below the toolbars', async ({ page, view }) => {
  await view.open(LOADED_LIFT);
  await page.locator('[data-node="rail"] .header').click();
  await view.press('1');
  await view.step(120);
  const bars = await page.locator('.overlay.top').boundingBox();
  const [, top] = await view.locate([0, 1.6 + (await view.reading('rail')), 0]);
  expect(top).toBeGreaterThan(bars.y + bars.height);
});

test('a body’s card has a swatch of its colour, also from far off', async ({ page, view }) => {
  await view.open(LOADED_LIFT);
  const swatch = (id) => page.locator(`[data-node="${id}"] .paint`);
  await expect(swatch('deck')).toHaveCSS('background-color', 'rgb(79, 155, 230)');
  await expect(swatch('crate')).toHaveCSS('background-color', 'rgb(170, 51, 17)');
  await expect(swatch('rail')).toHaveCount(0);
  await page.locator('[data-node="deck"] .header').click();
  for (let i = 0; i < 6; i++) await page.keyboard.press('-');
  await expect(page.locator('.graph .far')).toHaveCount(1);
  const [paint, card] = await Promise.all(
    [swatch('deck'), page.locator('[data-node="deck"]')].map((each) => each.boundingBox()),
  );
  expect(paint.width / card.width).toBeGreaterThan(0.15);
});

test('a flat view numbers its grid', async ({ page, view }) => {
  await view.open(TURNTABLE);
  const numbers = page.locator('.grid-numbers text');
  await expect(numbers).toHaveCount(0);
  await view.press('1');
  await expect(numbers.filter({ hasText: /^1 m$/ })).toHaveCount(2);
});
