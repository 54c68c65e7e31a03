// `npm run pictures` remakes docs/pictures/ from the built editor.
import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import tests from '../playwright.config.js';

const root = join(import.meta.dirname, '..');

export default defineConfig({
  ...tests,
  testDir: join(root, tests.testDir),
  testMatch: ['first-rig.spec.js', '*.pictures.js'],
  timeout: 300_000,
  use: {
    ...tests.use,
    actionTimeout: 40_000,
    drawn: true,
    colorScheme: 'dark',
    pictureFolder: join(root, 'docs/pictures'),
  },
  webServer: tests.webServer && { ...tests.webServer, cwd: root },
});
