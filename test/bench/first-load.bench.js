// What a first visit downloads until its rig is on screen: every request, gzipped unless that makes it larger.
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { BROWSER_FLAGS, findBrowser } from '../../.tooling/browser.js';

const BUDGET_KB = 600;

const server = await preview({ preview: { host: '127.0.0.1', port: 0 }, logLevel: 'silent' });
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
// The copy for offline use is fetched later, in the background.
const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
const requested = new Set();
context.on('request', (request) => request.url().startsWith('http') && requested.add(request.url()));

const page = await context.newPage();
await page.goto(server.resolvedUrls.local[0]);
await page.locator('[data-node]').first().waitFor();
await page.waitForLoadState('networkidle');
await browser.close();

let total = 0;
for (const url of requested) {
  const body = Buffer.from(await (await fetch(url)).arrayBuffer());
  const size = Math.min(body.length, gzipSync(body).length) / 1000;
  total += size;
  console.log(`${size.toFixed(1).padStart(7)} kB  ${new URL(url).pathname}`);
}
await server.close();

console.log(`${total.toFixed(1).padStart(7)} kB  in all, of a budget of ${BUDGET_KB} kB`);
if (total > BUDGET_KB) process.exitCode = 1;
