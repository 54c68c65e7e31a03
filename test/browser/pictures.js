// Lets a test take the manual's pictures as it goes. Only `npm run pictures` gives it a folder to put them in.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base } from './viewport-driver.js';

/** Runs in the page. WebP is a quarter of the size of a screenshot's PNG. */
async function toWebp(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]));
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas.toDataURL('image/webp', 0.88).split(',')[1];
}

/** Runs in the page. A paused editor asks for animation frames until its picture is up to date, and then for no more. */
function countFrames() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  const awaited = (window.framesAwaited = new Set());
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => (awaited.delete(id), callback(time)));
    awaited.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => (awaited.delete(id), cancel(id));
}

export const test = base.extend({
  pictureFolder: [undefined, { option: true }],
  /** `picture(name, part?)` photographs the window or a part of it. The run must be paused. */
  picture: async ({ page, pictureFolder }, use) => {
    if (!pictureFolder) return use(async () => {});
    await page.addInitScript(countFrames);
    await use(async (name, part = page) => {
      await page.mouse.move(0, 0);
      await page.waitForFunction(() => window.framesAwaited.size === 0, undefined, { polling: 100 });
      const png = await part.screenshot({ animations: 'disabled' });
      const webp = await page.evaluate(toWebp, png.toString('base64'));
      writeFileSync(join(pictureFolder, `${name}.webp`), Buffer.from(webp, 'base64'));
    });
  },
});
