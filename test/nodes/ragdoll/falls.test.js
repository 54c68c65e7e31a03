import { expect, test } from 'vitest';
import { fallOf, worstOf } from './falls.js';

test.each(Array.from({ length: 10 }, (_, i) => 10 * i))(
  'ten falls from seed %i stay whole, and come to rest',
  (first) => {
    for (let seed = first; seed < first + 10; seed++) {
      const sim = fallOf(seed);
      const { depth, past, gap, asleepAt } = worstOf(sim);
      expect(sim.problems).toEqual([]);
      expect(sim.read('figure.position')[1], `seed ${seed} has fallen`).toBeLessThan(0.65);
      expect(depth, `seed ${seed}: a limb in the torso`).toBeLessThan(0.0101);
      expect(past, `seed ${seed}: past a limit`).toBeLessThan(3);
      expect(gap, `seed ${seed}: an open joint`).toBeLessThan(0.001);
      expect(asleepAt, `seed ${seed}: asleep`).toBeLessThan(10);
    }
  },
);

test.each([302, 423, 513, 579, 603])(
  'an arm that flails round the hip on landing stays out of it (seed %i)',
  (seed) => {
    expect(worstOf(fallOf(seed)).depth).toBeLessThan(0.0061);
  },
);
