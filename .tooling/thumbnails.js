// Remakes the gallery's pictures from the built editor's own viewport: `npm run thumbnails [NAME...]`.
import { chromium } from '@playwright/test';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { preview } from 'vite';
import { BROWSER_FLAGS, findBrowser } from './browser.js';
import { toWebp, watchFrames } from './photography.js';

const SIZE = { width: 400, height: 300 };
/** The picture is drawn this many times larger and then shrunk, so that gizmos, which keep their size, stay small. */
const OVERSIZE = 2;
/** Every picture is of the same step in each run, so an example that has not changed keeps its file. */
const STEPS = 45;

const wanted = process.argv.slice(2);
const paths = readdirSync('examples', { recursive: true })
  .filter((file) => file.endsWith('.rig.json'))
  .map((file) => file.replace('.rig.json', '').replaceAll('\\', '/'))
  .filter((path) => !path.startsWith('lessons/'))
  .filter((path) => wanted.length === 0 || wanted.some((name) => path.includes(name)));

async function photograph(page, path) {
  await page.keyboard.press('Alt+G');
  await page.locator(`[data-example="${path}"]`).dispatchEvent('click');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const run = page.getByRole('toolbar', { name: 'Run' });
  // Once the example is open it plays.
  await run.getByRole('button', { name: 'Pause' }).waitFor();
  await run.getByRole('button', { name: 'Stop at the start' }).dispatchEvent('click');
  await page.locator('.viewport-pane[data-pending=false]').waitFor();
  await run.getByRole('button', { name: 'Step', exact: true }).evaluate((button, steps) => {
    for (let i = 0; i < steps; i++) button.click();
  }, STEPS);
  await page.locator('.viewport-pane[data-pending=false]').waitFor();
  await page.waitForFunction(() => window.framesAwaited.size === 0, undefined, { polling: 50 });
  const png = await page.screenshot({ clip: await page.locator('.viewport-pane .surface canvas').boundingBox() });
  return Buffer.from(await page.evaluate(toWebp, { png: png.toString('base64'), quality: 0.8, size: SIZE }), 'base64');
}

const server = await preview({ preview: { port: Number(process.env.TEST_PORT ?? 0) }, logLevel: 'silent' });
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
try {
  const [width, height] = [SIZE.width * OVERSIZE, SIZE.height * OVERSIZE];
  const page = await browser.newPage({ viewport: { width: width + 200, height: height + 200 }, colorScheme: 'dark' });
  page.setDefaultTimeout(60_000);
  await page.addInitScript(watchFrames);
  await page.goto(server.resolvedUrls.local[0]);
  await page.getByRole('toolbar', { name: 'Run' }).getByRole('button', { name: 'Pause' }).click();
  await page.keyboard.press('Alt+Shift+3');
  await page.addStyleTag({
    content: `.viewport-pane > .picture { flex: none !important; width: ${width}px; height: ${height}px }
      .viewport-pane > .picture > :not(.surface), .notice { display: none !important }`,
  });
  for (const path of paths) {
    const [file, picture] = [`examples/thumbnails/${path}.webp`, await photograph(page, path)];
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, picture);
    console.log(`${file}: ${(picture.length / 1000).toFixed(1)} kB`);
  }
} finally {
  await browser.close();
  await server.close();
}
