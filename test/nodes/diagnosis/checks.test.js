import { expect, test } from 'vitest';
import { runChecks } from '../../../nodes/diagnosis/checks.ts';
import { setParams } from '../../../nodes/document/edits.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, bead, rigOf } from '../rigs.js';

/** The stone's speed is 9.81 m/s for each second. */
const falling = (params) =>
  rigOf({ stone: bead([0, 0, 0]), goal: { type: 'check', time: 2, ...params } }, 'stone.speed > goal.value');

test.each([
  [{ max: 20 }, true, 'must be at most 20 m/s, always. It was, for 2 s.'],
  [{ max: 9.9 }, false, 'It was 9.9735 m/s at 1.017 s.'],
  [{ min: 5 }, false, 'It was 0 m/s at 0 s.'],
  [{ min: 5, from: 1 }, true, 'It was, for 2 s.'],
  [{ when: 'by', min: 9.8, max: 9.9 }, true, 'by 2 s. It was 9.81 m/s at 1 s.'],
  [{ when: 'by', min: 20 }, false, 'It was 19.62 m/s at 2 s.'],
  [{ when: 'end', min: 19 }, true, 'at 2 s. It was 19.62 m/s at 2 s.'],
  [{ when: 'end', max: 19 }, false, 'It was 19.62 m/s at 2 s.'],
  [{ when: 'end', min: 19, time: 2.005 }, true, 'at 2.017 s.'],
  [{ min: 2, max: 1 }, false, 'left out of the run'],
])('a check of %o passes: %s', (params, passed, words) => {
  expect(runChecks(falling(params)).verdicts).toEqual([
    { node: 'goal', passed, message: expect.stringContaining(words) },
  ]);
});

test('a check runs on the recorded input, and to its end', () => {
  const rig = rigOf({ lever: { type: 'key' }, calm: { type: 'check', max: 0, time: 1 } }, 'lever.down > calm.value');
  const recording = { rate: 60, steps: 180, actions: [{ step: 120, type: 'key', code: 'Space', down: true }] };
  expect(runChecks(rig).verdicts[0].passed).toBe(true);
  expect(runChecks({ ...rig, recording }).verdicts[0].message).toContain('must be false, always. It was true at 2 s');
});

test('a check with no wire cannot pass', () => {
  expect(runChecks(rigOf({ idle: { type: 'check', max: 1 } })).verdicts[0].passed).toBe(false);
});

test('a check is pending until its time, and one that is changed in a run claims nothing about what it missed', () => {
  const rig = falling({ max: 100 });
  const sim = advance(new Simulation(rig), 1);
  const state = () => ['passed', 'failed', 'late'].filter((name) => sim.read(`goal.${name}`));
  expect(state()).toEqual([]);
  advance(sim, 1);
  expect(state()).toEqual(['passed']);
  sim.update(setParams(rig, ['goal'], { max: 50 }));
  advance(sim, 1);
  expect(state()).toEqual(['late']);
  advance(sim, 3);
  expect(state()).toEqual(['failed']);
});
