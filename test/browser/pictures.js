// Lets a test take the manual's pictures as it goes. Only `npm run pictures` gives it a folder to put them in.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toWebp, watchFrames } from '../../.tooling/photography.js';
import { test as base } from './viewport-driver.js';

export const test = base.extend({
  pictureFolder: [undefined, { option: true }],
  /** `picture(name, part?)` photographs the window or a part of it. The run must be paused. */
  picture: async ({ page, pictureFolder }, use) => {
    if (!pictureFolder) return use(async () => {});
    await page.addInitScript(watchFrames);
    await use(async (name, part = page) => {
      const notices = page.getByRole('region', { name: 'Notices' });
      await notices.getByRole('button', { name: 'Dismiss' }).evaluateAll((all) => all.forEach((each) => each.click()));
      await page.mouse.move(0, 0);
      await page.waitForFunction(() => window.framesAwaited.size === 0, undefined, { polling: 100 });
      const png = await part.screenshot({ animations: 'disabled' });
      const webp = await page.evaluate(toWebp, { png: png.toString('base64'), quality: 0.88 });
      writeFileSync(join(pictureFolder, `${name}.webp`), Buffer.from(webp, 'base64'));
    });
  },
});
