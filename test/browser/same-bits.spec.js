import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { bundled } from '../engine/bundle.js';

test('the browser gives the bits that Node pinned', async ({ page }) => {
  const pinned = JSON.parse(readFileSync(new URL('../engine/world/pinned-hashes.json', import.meta.url), 'utf8'));
  const address = await bundled('world/state-hashes.js');
  expect(await page.evaluate(`import('${address}').then(({ stateHashes }) => stateHashes())`)).toEqual(pinned);
});
