// A sample of what test/bench/random-rigs.bench.js runs in full.
import { expect, test } from 'vitest';
import { randomRig, trial } from '../random-rigs.js';

test.each(Array.from({ length: 24 }, (_, seed) => seed))('random rig %i stays finite and within its energy', (seed) => {
  expect(trial(randomRig(seed), 1.5).fault).toBeUndefined();
});
