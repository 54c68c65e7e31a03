// Plots, overlays, sweeps and the comparison with a game engine.
import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { rigOf, test } from './viewport-driver.js';

const G = 9.81;
const ball = (position, mass) => ['body', { shape: 'sphere', radius: 0.2, position, mass }];

const studyWorkers = (page) => page.workers().filter((worker) => worker.url().includes('study-worker')).length;
const tab = (page, name) => page.getByRole('tab', { name });
const field = (page, name) => page.getByRole('tabpanel').getByRole('textbox', { name });
const numberIn = async (locator) => parseFloat((await locator.textContent()).replace('−', '-').replace(/^[^\d-]*/, ''));

async function savedTable(page, button) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  const [names, ...rows] = (await readFile(await (await download).path(), 'utf8')).trim().split('\n');
  return { names: names.split(','), rows: rows.map((row) => row.split(',').map(Number)) };
}

/** Clicks a share of the way across a chart. */
async function clickAlong(chart, share) {
  const area = chart.locator('.u-over');
  const { width, height } = await area.boundingBox();
  await area.click({ position: { x: share * width, y: height / 2 } });
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include('.viewport-pane').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

async function playUntil(view, seconds) {
  await view.run('Play');
  await expect.poll(view.time).toBeGreaterThan(seconds);
  await view.run('Pause');
}

test.describe('without a picture', () => {
  test.use({ webgl: false });

  test('a reading that is plotted late has its past, seeks the run, and is saved', async ({ page, shell, view }) => {
    const rig = rigOf('Fall', { stone: ball([0, 9, 0], 2) });
    rig.nodes[0].label = '=1+1';
    await view.open(rig);
    await playUntil(view, 1.5);
    await page.locator('[data-node="stone"]').getByRole('button', { name: 'Plot Speed' }).click();
    const lane = page.getByRole('group', { name: '=1+1: Speed' });
    await clickAlong(lane, 0.1);
    await expect.poll(view.time).toBeCloseTo(1, 1);
    await view.settled();
    await expect.poll(async () => (await numberIn(lane.locator('b'))) / G).toBeCloseTo(await view.time(), 1);

    await shell.menu('Measure', 'Plot the energy');
    await expect(page.getByRole('button', { name: 'Total' })).toContainText('177 J');
    const { names, rows } = await savedTable(page, 'Save the plots as CSV');
    expect(names.slice(0, 3)).toEqual(['Time (s)', "'=1+1: Speed (m/s)", 'Whole rig: Energy kinetic (J)']);
    expect(rows.length).toBeGreaterThan(90);
    rows.forEach(([time, speed], step) => {
      expect(time).toBeCloseTo(step / 60, 9);
      expect(speed).toBeCloseTo(G * time, 6);
    });
    await expectAccessible(page);

    const saved = JSON.parse(await shell.save());
    expect(saved.plots).toEqual(['stone.speed', 'energy']);
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(page.getByRole('group', { name: 'Whole rig: Energy' })).toHaveCount(0);
    await page.getByRole('button', { name: 'Close the drawer' }).click();
    await shell.open({ ...saved, name: 'Again' });
    await expect(page.getByRole('img', { name: 'Plot of Whole rig: Energy' })).toBeVisible();
  });

  test('a sweep replays the input, takes a value in a click, and can be cancelled', async ({ page, shell, view }) => {
    const nodes = {
      cart: ball([0, 1, 0], 2),
      rail: ['slider', { axis: [1, 0, 0] }],
      go: ['key', { key: 'KeyJ' }],
      drive: ['motor', { speed: 2 }],
    };
    await view.open(rigOf('Cart', nodes, ['cart.body>rail.b', 'drive.motor>rail.motor', 'go.down>drive.enabled']));
    await view.surface.focus();
    await page.keyboard.down('j');
    await view.step(3);
    await shell.menu('Measure', 'Sweep a parameter');
    await page.getByRole('button', { name: 'Vary' }).click();
    await page.getByRole('menuitem', { name: 'drive' }).click();
    await page.getByRole('menuitemcheckbox', { name: 'Speed' }).click();
    await shell.type(field(page, 'Number of runs'), '5');
    await shell.type(field(page, 'Length of each run'), '2');
    await page.getByRole('button', { name: 'Sweep', exact: true }).click();
    await expect(page.getByRole('tabpanel')).toContainText('Input replayed');
    await page.keyboard.up('j');
    const { rows } = await savedTable(page, 'Save the sweep as CSV');
    expect(rows.map(([speed]) => speed)).toEqual([1, 1.5, 2, 2.5, 3]);
    for (const [speed, distance] of rows) expect(distance / speed).toBeCloseTo(2, 1);
    await expectAccessible(page);

    const chart = page.getByRole('slider', { name: 'drive: Speed' });
    await clickAlong(chart, 0.72);
    expect(await shell.savedParams('drive')).toEqual({ speed: 2.5 });
    await chart.press('ArrowRight');
    await expect(chart).toHaveAttribute('aria-valuenow', '3');

    await shell.type(field(page, 'Number of runs'), '1000');
    await shell.type(field(page, 'Length of each run'), '3600');
    await page.getByRole('button', { name: 'Sweep', exact: true }).click();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByRole('tabpanel')).toContainText(/Cancelled after \d+ of 1000/);
    await expect.poll(() => studyWorkers(page)).toBe(0);
  });
});

test('overlays, trails and the classroom solvers show a hanging load', async ({ page, shell, view }) => {
  const nodes = {
    ...{ link: ball([0, 2, 0], 1), load: ball([0, 1, 0], 20), fuse: ['breakage', { force: 900 }] },
    ...{ upper: ['rod', { anchorA: [0, 3, 0] }], lower: ['rod', {}] },
  };
  const wires = ['link.body>upper.b', 'link.body>lower.a', 'load.body>lower.b', 'fuse.breakage>upper.breakage'];
  await view.open({ ...rigOf('Load', nodes, wires), plots: ['upper.force'] });
  await expect(page.getByRole('img', { name: 'Tension. Breaks at 900 N' })).toBeVisible();
  await view.step(6);

  const inkAt = async (point) => {
    const [x, y] = await view.locate(point);
    return page.locator('canvas.overlays').evaluate(
      (canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        return canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data[3] > 0;
      },
      [x, y],
    );
  };
  await view.choose('Overlays', 'Joint forces');
  await expect(page.getByRole('list', { name: 'Legend' })).toHaveText('Force 200 N');
  // The rod holds the load up.
  await expect.poll(() => inkAt([0, 1.2, 0])).toBe(true);
  expect(await inkAt([0, 0.8, 0])).toBe(false);
  await view.click([0.12, 0.95, 0.15], { button: 'right' });
  await page.getByRole('menuitem', { name: 'Trail this point' }).click();
  // The code for trails loads on demand.
  await expect(shell.status).toHaveText('Edited');
  const [{ body, point }] = JSON.parse(await shell.save()).trails;
  expect([body, Math.hypot(...point)]).toEqual(['load', expect.closeTo(0.2, 1)]);

  await tab(page, 'In a game engine').click();
  const gapOf = async (solver) =>
    Number(/gap ([\d.]+) mm/.exec(await page.locator(`[data-solver="${solver}"]`).textContent())?.[1]);
  await shell.type(field(page, 'Substeps'), '1');
  await expect.poll(() => gapOf('baumgarte')).toBeGreaterThan(10);
  await expect.poll(() => gapOf('soft')).toBeGreaterThan(10);
  await expect.poll(() => gapOf('own')).toBeLessThan(0.1);
  await expectAccessible(page);

  await page.getByRole('checkbox', { name: 'Soft step' }).click();
  await expect(page.getByRole('img', { name: 'The rig under' })).toHaveCount(1);
  await expect.poll(() => studyWorkers(page)).toBe(1);
  await page.getByRole('button', { name: 'Find substeps' }).click();
  await page.getByRole('button', { name: /needs \d+ substeps/ }).click();
  await expect.poll(() => gapOf('baumgarte')).toBeLessThan(10);
  await page.getByRole('button', { name: 'Close the drawer' }).click();
  await expect.poll(() => studyWorkers(page)).toBe(0);
});
