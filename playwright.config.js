import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './.tooling/browser.js';

const port = Number(process.env.TEST_PORT ?? 4517);
/** A server that is already running, such as `npm start`, to test instead of the built editor. */
const runningServer = process.env.TEST_URL;

// The workers inherit the answer, so the search happens once.
process.env.CHROME_PATH = findBrowser();

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.js',
  // Software WebGL would keep every core busy for a single page, so most tests leave the picture out.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: runningServer ?? `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    // Every test would otherwise download the whole site in the background. offline.spec.js lets it.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.CHROME_PATH, args: BROWSER_FLAGS },
  },
  webServer: runningServer
    ? undefined
    : { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`, url: `http://127.0.0.1:${port}/` },
});
