import { describe, expect, test } from 'vitest';
import { spell, valueRange } from '../../../editor/seeing/chart/scale.ts';
import { Twin } from '../../../editor/seeing/compare/twin.ts';
import { ArrowScale } from '../../../editor/seeing/overlays/arrow-scale.ts';
import { vectorsOf } from '../../../editor/seeing/overlays/vectors.ts';
import { watcher } from '../../../editor/seeing/plots/sampler.ts';
import { rowsByTime } from '../../../editor/seeing/plots/table.ts';
import { replayPast } from '../../../nodes/readings/channels.ts';
import { Track } from '../../../nodes/readings/track.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, bead, closeTo, GRAVITY, rigOf, WEIGHTLESS } from '../../nodes/rigs.js';

const DRIFTER = rigOf({ world: WEIGHTLESS, ball: bead([0, 0, 0], { velocity: [60, 0, 0] }) });

describe('the samples of a plot', () => {
  /** The ball moves a metre in each step, so `metres` lists the steps that are known. */
  function follow() {
    const present = { simulation: new Simulation(DRIFTER) };
    const [sampler, track] = [watcher(), new Track()];
    return {
      simulation: present.simulation,
      plot: () => sampler.configure(['ball.position'], present),
      step: (count) => advance(present.simulation, count / 60, () => sampler.step(present)),
      notice: (event) => sampler.notice(event, present),
      metres({ replays = true } = {}) {
        for (const { stretch, missed, dropAfter } of sampler.report(present) ?? []) {
          if (stretch) track.add(stretch);
          else if (dropAfter !== undefined) track.dropAfter(dropAfter);
          else if (missed && replays) track.add(replayPast(DRIFTER, missed)[0]);
        }
        return track.samples.map(([, x]) => x && Math.round(x));
      },
    };
  }

  test('are one for each step, however the run is rewound, branched and restarted', () => {
    const run = follow();
    run.plot();
    const second = run.step(2).snapshot();
    run.step(3).restore(second);
    run.notice('seek');
    run.step(1);
    expect(run.metres()).toEqual([0, 1, 2, 3, 4, 5]);
    run.notice('branch');
    run.step(1);
    expect(run.metres()).toEqual([0, 1, 2, 3, 4]);
    run.step(1).restart();
    run.notice('restart');
    run.step(1);
    expect(run.metres()).toEqual([0, 1]);
  });

  test.each([
    [true, [0, 1, 2, 3, 4, 5, 6]],
    [false, [2, 3, undefined, 6]],
  ])('that went unseen are replayed (%s), or else leave a break in the line', (replays, wanted) => {
    const run = follow();
    advance(run.simulation, 2 / 60);
    run.plot();
    advance(run.step(1), 3 / 60);
    run.notice('seek');
    expect(run.metres({ replays })).toEqual(wanted);
  });

  test('line up by time in a table, with blanks for what is not known', () => {
    const late = { samples: [[0.1 + 0.2, 7]], width: 1 };
    const pair = {
      samples: [
        [0.2, 1, NaN],
        [0.3, 3, 4],
      ],
      width: 2,
    };
    expect(rowsByTime([late, pair])).toEqual([
      [0.2, null, 1, null],
      [0.3, 7, 3, 4],
    ]);
  });
});

test('an axis takes in a threshold that is near, and leaves out one that would flatten the line', () => {
  expect(valueRange([[0, 100]], [300])[1]).toBeGreaterThan(300);
  expect(valueRange([[0, 100]], [10_000])[1]).toBeLessThan(120);
  const [low, high] = valueRange([[98.1, null, 98.1 + 1e-9]], []);
  expect(high - low).toBeGreaterThan(1);
  expect([spell(2500, 'N'), spell(0.004, 'm', 0.01), spell(-45, '°')]).toEqual(['2.5 kN', '4 mm', '−45°']);
});

test('the scale of arrows is round, holds still through a swing, and comes back after a blow', () => {
  const scale = new ArrowScale(0.01);
  const over = (from, to, force) =>
    Array.from({ length: 60 * (to - from) }, (_, i) => scale.fit(force(i / 60), from + i / 60));
  expect(new Set(over(0, 4, (time) => 90 * Math.abs(Math.cos(3 * time))))).toEqual(new Set([50]));
  expect(scale.fit(3000, 4)).toBe(2000);
  expect(over(4, 16, () => 90).at(-1)).toBeLessThanOrEqual(100);
});

test('the overlays’ vectors agree with statics', () => {
  const rig = rigOf(
    {
      world: { type: 'world', ground: true },
      beam: { type: 'body', size: [2, 0.1, 0.1], position: [1, 3, 0], mass: 4 },
      wall: { type: 'weld', anchor: [0, 3, 0] },
      crate: { type: 'body', size: [1, 1, 1], position: [5, 0.5, 0], mass: 10 },
    },
    'beam.body > wall.b',
  );
  const { joints, contacts } = vectorsOf(advance(new Simulation(rig), 1).world, { joints: true, contacts: true });
  expect(joints[0].force).toSatisfy(closeTo([0, 4 * GRAVITY, 0], 0.01));
  expect(joints[0].torque).toSatisfy(closeTo([0, 0, 4 * GRAVITY], 0.01));
  expect(contacts).toHaveLength(1);
  expect(contacts[0].force).toSatisfy(closeTo([0, 10 * GRAVITY, 0], 0.1));
  expect(contacts[0].point).toSatisfy(closeTo([5, 0, 0], 0.01));
});

test.each(['ground', 'floor'])('friction on the %s holds a crate against the pull along it', (under) => {
  const rig = rigOf({
    world: { type: 'world', ground: under === 'ground', gravity: [3, -9, 0] },
    crate: { type: 'body', size: [1, 1, 1], position: [0, 0.5, 0], mass: 10 },
    floor: { type: 'body', motion: 'static', size: [4, 1, 4], position: [under === 'floor' ? 0 : 9, -0.5, 0] },
  });
  const [contact] = vectorsOf(advance(new Simulation(rig), 1).world, { contacts: true }).contacts;
  expect(contact.force).toSatisfy(closeTo([0, 90, 0], 0.1));
  expect(contact.friction).toSatisfy(closeTo([-30, 0, 0], 0.1));
});

test('a twin is shown between its steps as the run is, and catches up a little at a time', () => {
  let clock = 0;
  const twin = new Twin(() => clock++);
  twin.follow(DRIFTER, undefined, 0);
  for (let frame = 1; frame < 12; frame++) {
    expect(twin.follow(undefined, undefined, frame / 144).frame.poses[0]).toBeCloseTo((60 * frame) / 144, 4);
  }
  expect(twin.follow(undefined, undefined, 2).isLevel).toBe(false);
  expect(twin.follow(undefined, undefined, 2)).toMatchObject({ isLevel: true, frame: { time: 2 } });
});
