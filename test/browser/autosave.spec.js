import { expect } from '@playwright/test';
import { test } from './shell-driver.js';

test.use({ webgl: false });

/** The rig that would come back after a crash, which gives the page no last word. */
const stored = (page, name) =>
  page.evaluate(async (wanted) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('rigwright'));
    const contents = await done(database.transaction('contents').objectStore('contents').getAll());
    database.close();
    return contents.map(({ text }) => JSON.parse(text)).find((rig) => rig.name === wanted);
  }, name);

test('a second later, an edit is in storage: even amid typing or a drag', async ({ page, shell }) => {
  await page.clock.install();
  await shell.visit();
  await shell.open();
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  // From here the page's time passes only when told to.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  const aSecondLater = async (read) => {
    await page.clock.runFor(1000);
    return expect.poll(async () => read(await stored(page, 'Edited')));
  };

  await shell.type(shell.name, 'Edited');
  await (await aSecondLater((rig) => rig?.nodes.length)).toBe(5);

  await shell.field('Description').click();
  await page.keyboard.type('Half a sent');
  await (await aSecondLater((rig) => rig.description)).toBe('Half a sent');
  await page.keyboard.press('Escape');
  await (await aSecondLater((rig) => rig.description)).toBeUndefined();

  const { x, y } = await page.locator('[data-node="crate"]').getByRole('textbox', { name: 'Mass' }).boundingBox();
  await page.mouse.move(x + 10, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 70, y + 5, { steps: 3 });
  await (await aSecondLater((rig) => rig.nodes.find(({ id }) => id === 'crate').params.mass)).toBeGreaterThan(5);
  await page.mouse.up();
});
