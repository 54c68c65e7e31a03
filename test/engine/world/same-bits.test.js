import { expect, test } from 'vitest';
import { stateHashes } from './state-hashes.js';

test('rigs give their pinned bits (`npm run pin` rewrites the pins)', async () => {
  await expect(`${JSON.stringify(stateHashes(), null, 2)}\n`).toMatchFileSnapshot('./pinned-hashes.json');
});
