// Drives the viewport as a user would, with places given as points of the rig.
import { expect } from '@playwright/test';
import { test as base } from './shell-driver.js';

/** `nodes` maps ids to `[type, params]`, and wires are written `from>to`. */
export function rigOf(name, nodes, wires = [], camera = { position: [2.5, 3.2, 7], target: [0, 1.5, 0] }) {
  return {
    format: 'rigwright',
    version: 1,
    name,
    camera,
    nodes: Object.entries(nodes).map(([id, [type, params]]) => ({ id, type, params })),
    wires: wires.map((wire) => ({ from: wire.split('>')[0], to: wire.split('>')[1] })),
  };
}

export function driveViewport(page, shell) {
  const surface = page.getByRole('img', { name: 'The rig in 3D' });
  const transport = page.getByRole('toolbar', { name: 'Run' });
  const viewport = {
    surface,
    transport,
    hint: page.locator('[data-hint]'),
    /** How many clicks, drags and key presses it has made. */
    gestures: 0,
    handle: (id) => surface.locator(`[data-handle="${id}"]`).last(),
    time: async () => parseFloat(await transport.getByRole('timer').textContent()),
    settled: () => expect(page.locator('.viewport-pane')).toHaveAttribute('data-pending', 'false'),

    /** Opens a rig and stops it at its start. */
    async open(rig) {
      await shell.visit();
      await shell.open(rig);
      await viewport.run('Stop at the start');
    },
    async run(button) {
      await transport.getByRole('button', { name: button, exact: true }).click();
      await viewport.settled();
    },
    async step(count) {
      for (let i = 0; i < count; i++) await page.keyboard.press('.');
      await viewport.settled();
    },
    /** Presses a key with the viewport as the active pane. */
    async press(key) {
      viewport.gestures++;
      await surface.focus();
      await page.keyboard.press(key);
      await viewport.settled();
    },
    async choose(name, item) {
      viewport.gestures += item ? 2 : 1;
      await page.locator('.viewport-pane').getByRole('button', { name, exact: true }).click();
      if (item) await page.getByRole('menu').getByText(item, { exact: true }).click();
      await expect(page.getByRole('menu')).toHaveCount(0);
      await viewport.settled();
    },

    /** Where in the window a point of the rig is, or a handle, named by its id. */
    async locate(place) {
      if (typeof place === 'string') {
        const { x, y, width, height } = await viewport.handle(place).boundingBox();
        return [x + width / 2, y + height / 2];
      }
      if (place.length === 2) return place;
      return surface.evaluate((element, [x, y, z]) => {
        const matrix = new DOMMatrix(element.dataset.projection.split(',').map(Number));
        const clip = matrix.transformPoint({ x, y, z });
        const { left, top, width, height } = element.getBoundingClientRect();
        return [left + ((1 + clip.x / clip.w) * width) / 2, top + ((1 - clip.y / clip.w) * height) / 2];
      }, place);
    },
    /** Points a few pixels off, as a hand would. */
    async point(place, miss = 0) {
      const [x, y] = await viewport.locate(place);
      await page.mouse.move(x + miss, y + miss / 2);
    },
    async click(place, { miss = 0, button = 'left' } = {}) {
      viewport.gestures++;
      await viewport.point(place, miss);
      await page.mouse.down({ button });
      await page.mouse.up({ button });
      await viewport.settled();
    },
    /** Presses at the first place and moves through the others, without letting go. */
    async hold(...places) {
      viewport.gestures++;
      const [from, ...rest] = await Promise.all(places.map(viewport.locate));
      await page.mouse.move(...from);
      await page.mouse.down();
      for (const to of rest) await page.mouse.move(...to, { steps: 2 });
    },
    async drag(...places) {
      await viewport.hold(...places);
      await page.mouse.up();
      await viewport.settled();
    },
    /** Drags a handle as far on screen as it is from one point of the rig to another. */
    async dragBy(handle, from, to) {
      const [start, a, b] = await Promise.all([handle, from, to].map(viewport.locate));
      await viewport.drag(start, [start[0] + b[0] - a[0], start[1] + b[1] - a[1]]);
    },

    /** The saved rig: each node's parameters by id, and `wires` as `from>to`. */
    async saved() {
      const { nodes, wires = [], layout } = JSON.parse(await shell.save());
      const params = Object.fromEntries(nodes.map(({ id, params = {} }) => [id, params]));
      return { ...params, layout, wires: wires.map(({ from, to }) => `${from}>${to}`) };
    },
    /** The number that a card shows as its main reading. */
    async reading(id) {
      const text = await page.locator(`[data-node="${id}"] [data-reading]`).last().textContent();
      return parseFloat(text.replace('−', '-'));
    },
  };
  return viewport;
}

export const test = base.extend({ view: ({ page, shell }, use) => use(driveViewport(page, shell)) });
