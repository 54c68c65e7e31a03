import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { WORKBENCH } from './graph-rigs.js';
import { test as base } from './shell-driver.js';

/** Gives a test `graph`, alone in the window with the workbench open, and `saved`, which reads the rig as it is saved. */
export const test = base.extend({
  webgl: false,
  graph: async ({ page, shell }, use) => {
    const graph = driveGraph(page);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await shell.visit();
    await page.keyboard.press('Alt+Shift+1');
    await page.keyboard.press('Alt+I');
    await shell.open(WORKBENCH);
    await expect(graph.card('pivot')).toBeVisible();
    await shell.menu('Run', 'Stop at the start');
    await graph.pane.focus();
    await use(graph);
  },
  saved: ({ shell }, use) => use(async () => JSON.parse(await shell.save())),
});

export const WORKBENCH_WIRES = ['arm.body>pivot.b', 'drive.motor>pivot.motor'];

/** A point of the window, given from the top left corner of a locator. */
export async function beside(locator, dx, dy) {
  const { x, y } = await locator.boundingBox();
  return { x: x + dx, y: y + dy };
}
