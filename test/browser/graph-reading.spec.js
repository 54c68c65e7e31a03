// Whether the graph can be read while a rig is built with other tools, in a laptop's window.
import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { test as base, rigOf } from './viewport-driver.js';

const test = base.extend({ graph: ({ page }, use) => use(driveGraph(page)) });
test.use({ viewport: { width: 1280, height: 800 } });

/** The column beside the rail is full, and its motor is too weak. */
const HOIST = {
  ...rigOf(
    'Hoist',
    {
      deck: ['body', { size: [1, 0.1, 1], position: [0, 1, 0], mass: 30 }],
      ...Object.fromEntries(
        [1, 2, 3, 4].map((n) => [`post-${n}`, ['body', { motion: 'static', position: [2 * n, 0, 0] }]]),
      ),
      rail: ['slider', { axis: [0, 1, 0] }],
      travel: ['limit', { min: 0, max: 0.2 }],
      hoist: ['motor', { speed: 0.5, maxForce: 100 }],
      spare: ['hinge', {}],
    },
    ['deck.body>rail.b', 'travel.limit>rail.limit', 'hoist.motor>rail.motor'],
  ),
  layout: {
    deck: [0, 0],
    travel: [0, 150],
    hoist: [0, 270],
    'post-1': [0, 420],
    'post-2': [0, 540],
    'post-3': [-280, 0],
    'post-4': [-280, 150],
    rail: [280, 0],
    spare: [560, 0],
  },
};

/** Every corner of each card, and a little around it, is the graph's own: not the menu bar, the minimap or the toolbar. */
async function expectInTheClear(graph, ...ids) {
  for (const id of ids) {
    await graph.card(id).waitFor();
    await graph.settle();
    const isClear = await graph.card(id).evaluate((card) => {
      const { left, top, right, bottom } = card.getBoundingClientRect();
      const corners = [left - 6, right + 6].flatMap((x) => [top - 6, bottom + 6].map((y) => [x, y]));
      return corners.every(([x, y]) => card.closest('[role=application]').contains(document.elementFromPoint(x, y)));
    });
    expect(isClear, `${id} is in the clear`).toBe(true);
  }
}

const sizeOnScreen = (locator) =>
  locator.evaluate((element) => {
    const card = element.closest('[data-node]');
    return (parseFloat(getComputedStyle(element).fontSize) * card.getBoundingClientRect().width) / card.offsetWidth;
  });

test('as a scissor lift is drawn, each new card is in view with those that it is wired to', async ({
  shell,
  view,
  graph,
}) => {
  await shell.visit();
  await shell.menu('File', 'New rig');
  await view.press('1');
  await view.choose('Draw a bar');
  await view.drag([-1, 0.2, 0], [1, 1, 0]);
  await view.drag([1, 0.2, 0], [-1, 1, 0]);
  await view.drag([-1, 1, 0], [1.3, 1, 0]);
  async function join(x, y, ...cards) {
    await view.click([x, y, 0], { miss: 1 });
    await view.click([x, y, 0], { miss: 1 });
    await expectInTheClear(graph, ...cards);
  }
  await view.choose('Join');
  await join(0, 0.6, 'hinge', 'bar', 'bar-2');
  await join(-1, 0.2, 'hinge-2', 'bar');
  await join(-1, 1, 'hinge-3', 'bar-2', 'bar-3');
  await view.choose('Kind of joint', 'Pin-slot');
  await join(1, 0.2, 'pin-slot', 'bar-2');
  await view.choose('Add motor');
  await expectInTheClear(graph, 'pin-slot-motor', 'pin-slot');
  const { layout } = await view.saved();
  expect(layout['pin-slot'][0] - layout['pin-slot-motor'][0]).toBe(280);
  expect(new Set(Object.values(layout).map(([x]) => x)).size).toBe(3);
  // Four joints would make a tall column, so they share two.
  expect(new Set(['hinge', 'hinge-2', 'hinge-3', 'pin-slot'].map((id) => layout[id][0])).size).toBe(2);
});

test('cards give way to a breakage beside its joint, and one undo puts them back', async ({ page, view, graph }) => {
  await view.open(HOIST);
  await graph.select('rail');
  await view.choose('Add breakage');
  await expectInTheClear(graph, 'rail-breakage', 'rail');
  const { layout } = await view.saved();
  expect(layout['rail-breakage'][0]).toBe(0);
  expect(layout['rail-breakage'][1]).toBeGreaterThan(-20);
  expect(layout['rail-breakage'][1]).toBeLessThan(300);
  expect(layout.rail).toEqual(HOIST.layout.rail);
  await page.keyboard.press('ControlOrMeta+Z');
  expect((await view.saved()).layout).toEqual(HOIST.layout);
});

test('a motor that gives way to a limit stays in view', async ({ view, graph }) => {
  const layout = { ...HOIST.layout, hoist: [0, 110], deck: [0, -40], 'post-1': [0, -160], 'post-2': [0, -280] };
  delete layout.travel;
  const nodes = HOIST.nodes.filter(({ id }) => id !== 'travel');
  await view.open({ ...HOIST, nodes, wires: HOIST.wires.filter(({ to }) => to !== 'rail.limit'), layout });
  await graph.select('rail');
  await graph.pane.press('0');
  await graph.settle();
  // The motor is left just above the toolbar.
  const [motor, pane] = [await graph.card('hoist').boundingBox(), await graph.pane.boundingBox()];
  const by = [pane.x + 14 - motor.x, pane.y + pane.height - 70 - motor.y - motor.height];
  await graph.drag([330, 250], [330 + by[0], 250 + by[1]], { button: 'middle' });
  await view.choose('Add limit');
  await expectInTheClear(graph, 'rail-limit', 'rail', 'hoist');
});

test('a key comes with a Select in the unit of the speed, and both are shown with the motor', async ({
  view,
  graph,
}) => {
  const layout = { ...HOIST.layout, 'post-3': [560, 420], 'post-4': [560, 540] };
  await view.open({ ...HOIST, layout });
  await graph.select('hoist');
  await graph.pane.press('f');
  await graph.settle();
  await graph.input('hoist.speed').click();
  await graph.pick('new key');
  await expectInTheClear(graph, 'key', 'hoist');
  await expect(graph.card('key').locator('[data-card-row="scale"]')).toContainText('m/s');
});

test('a wire stops short of a card that it only passes, and is dashed across it', async ({ page, view, graph }) => {
  await view.open({ ...HOIST, layout: { ...HOIST.layout, spare: [280, -100], rail: [560, -70] } });
  await graph.fit();
  const key = 'deck.body>rail.b';
  /** Whether the path has ink anywhere across the box, and just left of it. */
  const inked = (path, { x, y, width, height }) =>
    path.evaluate(
      (element, [left, top, right, bottom]) =>
        Array.from({ length: 200 }, (_, i) =>
          element.getPointAtLength((element.getTotalLength() * i) / 199).matrixTransform(element.getScreenCTM()),
        ).some((point) => point.x > left && point.x < right && point.y > top && point.y < bottom),
      [x - 4, y, x + width, y + height],
    );
  const box = await graph.card('spare').boundingBox();
  expect(await inked(page.locator(`[data-wire="${key}"] .line`), box)).toBe(false);
  expect(await inked(page.locator(`[data-passing="${key}"]`), box)).toBe(true);

  await graph.select('spare');
  await page.keyboard.press('Delete');
  await expect(page.locator(`[data-passing="${key}"]`)).toHaveCount(0);
  expect(await inked(page.locator(`[data-wire="${key}"] .line`), box)).toBe(true);
});

test('a wire goes round a column of cards, and can be cut there', async ({ page, view, graph }) => {
  const column = { spare: [280, -50], 'post-4': [280, 170] };
  await view.open({ ...HOIST, layout: { ...HOIST.layout, ...column, rail: [560, -70] } });
  await graph.fit();
  const key = 'deck.body>rail.b';
  await expect(page.locator(`[data-passing="${key}"]`)).toHaveCount(0);
  const { x, y, width } = await graph.card('spare').boundingBox();
  await page.keyboard.down('Control');
  await page.mouse.move(x + width / 2, y - 20);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(x + width / 2, y, { steps: 3 });
  await page.mouse.up({ button: 'right' });
  await expect(page.locator(`[data-wire="${key}"]`)).toHaveCount(0);
});

test('a warning and a stall can be read from far off', async ({ page, shell, graph }) => {
  await shell.visit();
  await shell.open(HOIST);
  const [stall, problem] = [graph.card('hoist').getByText('Stalled'), graph.card('spare').locator('.problem')];
  await expect(stall).toBeVisible();
  await graph.fit();
  expect(
    await graph
      .card('spare')
      .boundingBox()
      .then(({ width }) => width / 210),
  ).toBeLessThan(0.62);
  expect(await sizeOnScreen(problem.locator('> span'))).toBeGreaterThan(9.5);
  const [outer, words] = [await problem.boundingBox(), await problem.locator('> span').boundingBox()];
  expect(outer.y + outer.height - words.y - words.height).toBeGreaterThan(3);

  for (let i = 0; i < 2; i++) await page.keyboard.press('-');
  await graph.settle();
  await expect(graph.pane).toHaveClass(/far/);
  expect(await sizeOnScreen(stall)).toBeGreaterThan(9.5);
  expect((await problem.locator('svg').boundingBox()).width).toBeGreaterThan(10);
  await graph.card('spare').hover();
  await expect(problem.locator('> span')).toBeVisible();
  expect(await sizeOnScreen(problem.locator('> span'))).toBeGreaterThan(9.5);
});

test('a joint that a key attaches says whether it holds', async ({ page, shell, graph }) => {
  const nodes = {
    crate: ['body', { gravityScale: 0 }],
    latch: ['weld', { attached: false }],
    hook: ['key', { key: 'KeyE' }],
  };
  await shell.visit();
  await shell.open(rigOf('Latch', nodes, ['crate.body>latch.b', 'hook.down>latch.attach']));
  await expect(graph.header('latch')).toContainText('Loose');
  await page.keyboard.press('e');
  await expect(graph.header('latch')).toContainText('Attached');
  await expect(graph.card('latch').locator('[data-card-row="attach"]')).toHaveText(/^Attach\s*hook$/);
});

test('a limit says when its joint is at it', async ({ shell, graph }) => {
  const nodes = { sled: ['body', {}], rail: ['slider', {}], stop: ['limit', { min: 0, max: 1 }] };
  await shell.visit();
  await shell.open(rigOf('Sled', nodes, ['sled.body>rail.b', 'stop.limit>rail.limit']));
  await expect(graph.header('stop')).toContainText('At min');
  await graph.set('stop', 'Min', '-1');
  await expect(graph.header('stop')).toContainText('Limit');
  await graph.set('stop', 'Max', '0');
  await expect(graph.header('stop')).toContainText('At max');
});

test('pointing at a value on a card explains that value', async ({ shell, view, graph }) => {
  await view.open(HOIST);
  await graph.select('rail');
  const help = shell.inspector.locator('.help strong');
  await graph.card('hoist').getByText('Max force').hover();
  await expect(help).toHaveText('Max force');
  await graph.card('rail').getByText('Position', { exact: true }).hover();
  await expect(help).toHaveText('Position');
  await view.surface.hover();
  await expect(help).toHaveText('Slider');
});

test('a long warning is whole, or unfolds when it is pointed at', async ({ page, shell, graph }) => {
  const nodes = {
    load: ['body', {}],
    rope: ['rope', { anchorA: [0, 3, 0] }],
    winch: ['motor', { maxForce: 100 }],
    strength: ['breakage', { force: 500 }],
  };
  const rig = rigOf('Weak', nodes, ['load.body>rope.b', 'winch.motor>rope.motor', 'strength.breakage>rope.breakage']);
  const layout = { load: [0, 0], winch: [0, 300], strength: [0, 700], rope: [300, 0] };
  const words = graph.card('rope').locator('.problem > span');
  const isWhole = () => words.evaluate((it) => it.scrollHeight <= it.clientHeight + 1);
  await shell.visit();
  await shell.open({ ...rig, layout });
  await expect(words).toContainText('No load can snap it', { ignoreCase: true });
  await graph.fit();
  expect(await isWhole()).toBe(true);

  await shell.open({ ...rig, name: 'Crowded', layout: { ...layout, winch: [300, 290] } });
  await expect(words).toBeVisible();
  await graph.fit();
  await page.mouse.move(0, 0);
  await expect(words).toHaveText('No load can snap it', { useInnerText: true, ignoreCase: true });
  expect(await isWhole()).toBe(true);
  const { x, y } = await graph.locate(words);
  await page.mouse.move(x, y);
  await expect(words).toContainText('gives way', { useInnerText: true });
  await expect.poll(isWhole).toBe(true);
});

test('a joint’s offers stay where they are as they are taken', async ({ view, graph }) => {
  await view.open({ ...HOIST, layout: { ...HOIST.layout, spare: [560, 0] } });
  await graph.fit();
  const offer = (kind) => graph.card('spare').getByRole('button', { name: `Add ${kind}` });
  const place = async () => {
    await graph.settle();
    const [button, card] = [await offer('breakage').boundingBox(), await graph.card('spare').boundingBox()];
    return [(button.x - card.x) / card.width, (button.y - card.y) / card.width];
  };
  const before = await place();
  await offer('motor').click();
  await expect(graph.card('spare-motor')).toBeVisible();
  expect(await place()).toEqual(before.map((share) => expect.closeTo(share)));
  // Nothing here could be wired to a choice.
  await expect(graph.input('spare-motor.speed')).toBeAttached();
  await expect(graph.input('spare-motor.mode')).toHaveCount(0);
});

test('the inspector shows a joint’s peak load unscrolled, and no warning colour for no problems', async ({
  shell,
  graph,
}) => {
  await shell.visit();
  await shell.open(rigOf('Sled', { sled: ['body', {}], rail: ['slider', {}] }, ['sled.body>rail.b']));
  await graph.select('rail');
  await expect(shell.inspector.getByRole('button', { name: 'Break at 120%' })).toBeInViewport({ ratio: 1 });
  const tally = shell.inspector.getByRole('button', { name: 'No problems' });
  const color = await tally.evaluate((button) => getComputedStyle(button).color);
  await tally.click();
  await expect(tally).toHaveAttribute('aria-pressed', 'true');
  await expect(tally).toHaveCSS('color', color);
});
