// The manual's pictures of the examples. `npm run pictures` takes these, and those of first-rig.spec.js.
import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { test } from './pictures.js';

/** Opens an example and takes this many steps from its start, so that its picture is the same each time. */
async function open({ page, shell, view }, path, steps) {
  await shell.visit();
  await view.run('Pause');
  await page.keyboard.press('Alt+G');
  await page.locator(`[data-example="${path}"]`).click();
  await expect(view.transport.getByRole('button', { name: 'Pause' })).toBeVisible();
  await view.run('Stop at the start');
  await view.transport.getByRole('button', { name: 'Step', exact: true }).evaluate((button, count) => {
    for (let i = 0; i < count; i++) button.click();
  }, steps);
  await view.settled();
}

test('the editor', async ({ page, shell, view, picture }) => {
  await open({ page, shell, view }, 'gameplay/wrecking-ball', 135);
  await picture('editor');
});

test('cards', async ({ page, shell, view, picture }) => {
  await open({ page, shell, view }, 'first-rig', 120);
  await picture('cards', driveGraph(page).pane);
});

test('the viewport', async ({ page, shell, view, picture }) => {
  await open({ page, shell, view }, 'door', 0);
  await driveGraph(page).select('pivot');
  await picture('viewport', page.locator('.viewport-pane'));
});

test('plots', async ({ page, shell, view, picture }) => {
  await open({ page, shell, view }, 'pendulum', 420);
  await picture('plots', page.locator('.viewport-pane'));
});

test('the gallery', async ({ page, shell, view, picture }) => {
  await shell.visit();
  await view.run('Pause');
  await page.keyboard.press('Alt+G');
  await page.locator('[data-example] img').first().waitFor();
  await page.waitForLoadState('networkidle');
  await picture('gallery', page.getByRole('dialog'));
});
