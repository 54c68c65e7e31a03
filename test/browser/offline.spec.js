import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { serve } from '../cli/command.js';
import { driveShell, test } from './shell-driver.js';
import { BUILT_SITE, serveSite } from './static-site.js';

test.use({ webgl: false, serviceWorkers: 'allow' });

const built = (path) => readFileSync(join(BUILT_SITE, path), 'utf8');
const copies = (page) => page.evaluate(() => caches.keys());

/** Has the browser look for a new build, and says how that went. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const worker = (await registration.update()).installing ?? registration.waiting;
    while (worker?.state === 'installing') await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state ?? 'redundant';
  });

test('the site works in a folder, then offline, and takes an update only whole', async ({ page, context, shell }) => {
  const site = await serveSite();
  try {
    await page.goto(site.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const [firstCopy] = await copies(page);

    await site.stop();
    await page.reload();
    await shell.menu('Examples', 'Crane');
    await expect(shell.name).toHaveValue('Crane');
    await expect(page.getByRole('timer').first()).not.toHaveText('0.00 s');
    await shell.menu('File', 'Share as an HTML file…');
    await page.getByRole('button', { name: 'Download the player' }).click();
    await expect(page.getByRole('dialog')).toContainText('crane-player.html');

    // A deployment that is half done: its worker is there, and a file that it lists is not yet.
    await site.start();
    const version = firstCopy.split(' ').at(-1);
    site.replaced.set('service-worker.js', built('service-worker.js').replace(version, 'next'));
    site.replaced.set('', built('index.html').replace('<html', '<html data-build="next"'));
    site.replaced.set('standalone/player.json', 'Not found');
    expect(await update(page)).toBe('redundant');
    expect(await copies(page)).toEqual([firstCopy]);

    site.replaced.delete('standalone/player.json');
    // The browser also looks by itself after a reload, and a request joins a look that began while the file was missing.
    await expect.poll(() => update(page)).toBe('installed');
    expect(await copies(page)).toContain(firstCopy);
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-build', 'next');

    // With the last tab gone, the new copy takes over.
    const later = await context.newPage();
    await later.goto(new URL('/elsewhere', site.address).href);
    await page.close();
    await expect.poll(() => copies(later)).toEqual([firstCopy.replace(version, 'next')]);
    await site.stop();
    await later.goto(site.address);
    await expect(later.locator('html')).toHaveAttribute('data-build', 'next');
    await expect(driveShell(later).name).toHaveValue('Crane');
  } finally {
    await site.stop();
  }
});

test('the rigwright command leaves no copy in the browser, and exports HTML too', async ({ page, shell }) => {
  const server = await serve([]);
  try {
    await page.clock.install();
    await page.addInitScript(() => (navigator.serviceWorker.register = async () => (window.hasRegistered = true)));
    await page.goto(server.address);
    await shell.menu('File', 'Share as an HTML file…');
    await page.getByRole('button', { name: 'Download the player' }).click();
    await expect(page.getByRole('dialog')).toContainText('-player.html');
    await page.clock.fastForward(60_000);
    expect(await page.evaluate(() => window.hasRegistered)).toBeUndefined();
  } finally {
    await server.stop();
  }
});
