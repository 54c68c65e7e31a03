// A sample of what test/bench/random-rigs.bench.js runs in full.
import { expect, test } from 'vitest';
import { randomRig, trial } from '../random-rigs.js';

test.each(Array.from({ length: 24 }, (_, seed) => seed))('random rig %i stays finite and within its energy', (seed) => {
  expect(trial(randomRig(seed), 1.5).fault).toBeUndefined();
});

test.each([216, 1040, 1260])('random rig %i, which lingers at a ball joint’s half turn, is not flung', (seed) => {
  expect(trial(randomRig(seed), 10).fault).toBeUndefined();
});
