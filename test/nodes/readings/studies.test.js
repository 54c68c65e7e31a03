import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { setParams } from '../../../nodes/document/edits.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { pastOf, readChannel, replayPast, worstGap } from '../../../nodes/readings/channels.ts';
import { substepsNeeded, underSolver } from '../../../nodes/readings/classroom.ts';
import { Follower } from '../../../nodes/readings/follower.ts';
import { evenlySpaced, measureRun, withValue } from '../../../nodes/readings/sweep.ts';
import { thresholdsOf } from '../../../nodes/readings/thresholds.ts';
import { playRig } from '../../../nodes/recording/playback.ts';
import { describeScene } from '../../../nodes/scene/describe-scene.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, bead, GRAVITY, rigOf } from '../rigs.js';

const example = (name) => parseRig(readFileSync(`examples/gameplay/${name}.rig.json`)).rig;
const recordingOf = (...actions) => ({ rate: 60, steps: 600, actions });
const space = (step, down) => ({ step, type: 'key', code: 'Space', down });
const endOf = (rig, seconds) => [...playRig(rig, seconds)].at(-1).simulation;

/** A bob on a hinge, which Space lets go. */
const SWING = rigOf(
  { bob: bead([1, 2, 0]), pivot: { type: 'hinge', anchor: [0, 2, 0] }, key: { type: 'key', key: 'Space' } },
  'bob.body > pivot.b',
  'key.down > pivot.release',
);

describe('a sweep', () => {
  const thrown = (speed) => withValue(rigOf({ ball: bead([0, 0, 0]) }), 'ball', 'velocity', [0, speed, 0]);
  const height = (speed, summary) =>
    measureRun(thrown(speed), { key: 'ball.position', part: 1, summary, seconds: 2 }).result;

  test('sums up a throw as the textbook does', () => {
    for (const speed of evenlySpaced(2, 8, 4)) {
      const [top, end] = [speed ** 2 / (2 * GRAVITY), 2 * speed - 2 * GRAVITY];
      expect(height(speed, 'largest')).toBeCloseTo(top, 3);
      expect(height(speed, 'final')).toBeCloseTo(end, 6);
      expect(height(speed, 'smallest')).toBeCloseTo(end, 6);
      expect(height(speed, 'spread')).toBeCloseTo(top - end, 3);
      expect(height(speed, 'mean')).toBeCloseTo(speed - (2 * GRAVITY) / 3, 3);
    }
  });

  test('finds when a reading sets in, and has no result if it never does', () => {
    const measurement = { key: 'key.down', part: 0, summary: 'onset', seconds: 1 };
    expect(measureRun({ ...SWING, recording: recordingOf(space(29, true)) }, measurement).result).toBeCloseTo(0.5, 1);
    expect(measureRun(SWING, measurement).result).toBeUndefined();
  });

  test('names the error of a value that leaves its node out', () => {
    const run = measureRun(withValue(SWING, 'pivot', 'axis', [0, 0, 0]), {
      key: 'pivot.force',
      part: 0,
      summary: 'final',
      seconds: 0.1,
    });
    expect(run).toEqual({ result: undefined, fault: expect.stringContaining('pivot') });
  });

  test('of the trebuchet’s release angle has a best one, though the player turned that knob', () => {
    const recording = recordingOf(
      { step: 0, type: 'knob', node: 'release', value: 90 },
      space(1, true),
      space(5, false),
    );
    const rig = { ...example('trebuchet'), recording };
    const measurement = { key: 'range.value', part: 0, summary: 'final', seconds: 8 };
    const [early, right, late] = [88, 105, 128].map(
      (angle) => measureRun(withValue(rig, 'release', 'value', angle), measurement).result,
    );
    expect(right).toBeGreaterThan(Math.max(early, late) + 5);
  });
});

describe('the past of a reading', () => {
  const rig = { ...SWING, recording: recordingOf(space(20, true)) };
  const keys = ['pivot.force', 'bob@0,0.1,0'];

  test('is found again to the bit', () => {
    const seen = Array.from(playRig(rig, 1), ({ simulation }) => [
      simulation.time,
      ...readChannel(simulation, keys[0]),
    ]);
    expect(replayPast(rig, pastOf(endOf(rig, 1), keys))[0]).toEqual(seen);
  });

  test('is not made up after an edit in mid-run', () => {
    const edited = setParams(SWING, ['pivot'], { damping: 1 });
    const simulation = advance(new Simulation(SWING), 0.5);
    simulation.update(edited);
    expect(replayPast(edited, pastOf(advance(simulation, 0.5), keys))).toBeUndefined();
  });
});

test('a follower is where a run from the start would be, after any jumps and changes of input', () => {
  const move = fc.record({ steps: fc.nat(150), release: fc.option(fc.nat(150), { freq: 3 }) });
  fc.assert(
    fc.property(fc.array(move, { minLength: 1, maxLength: 5 }), (moves) => {
      const follower = new Follower(SWING);
      for (const { steps, release } of moves) {
        const recording = release === null ? undefined : recordingOf(space(release, true));
        follower.listenTo(recording);
        Array.from(follower.goTo(steps / 60));
        expect(pastOf(follower.simulation, [])).toEqual(pastOf(endOf({ ...SWING, recording }, steps / 60), []));
      }
    }),
    { seed: 8, numRuns: 25 },
  );
});

describe('the substeps that a rig needs', () => {
  const classroom = { substeps: 4, iterations: 1, warmStart: true };
  const hanging = (mass) =>
    rigOf(
      {
        link: bead([0, 2, 0], { mass: 1 }),
        load: bead([0, 1, 0], { mass }),
        upper: { type: 'rod', anchorA: [0, 3, 0] },
        lower: { type: 'rod' },
      },
      ...['link.body > upper.b', 'link.body > lower.a', 'load.body > lower.b'],
    );
  const widest = (rig) => Math.max(...Array.from(playRig(rig, 1), ({ simulation }) => worstGap(simulation.world)));
  const demand = { tolerance: 0.002, seconds: 1 };

  test.each(['soft', 'baumgarte'])(
    'are enough for %s, where one fewer is not, and grow with the mass ratio',
    (solver) => {
      const [few, many] = [10, 20].map((mass) => substepsNeeded(hanging(mass), solver, classroom, demand).needed);
      expect(many).toBeGreaterThan(few);
      expect(widest(underSolver(hanging(10), solver, { ...classroom, substeps: few }))).toBeLessThan(0.00201);
      expect(widest(underSolver(hanging(10), solver, { ...classroom, substeps: few - 1 }))).toBeGreaterThan(0.002);
    },
  );

  test('are not found for a load that stretches the soft step’s springs of 60 Hz too far', () => {
    // The lower rod moves about 1 kg, so the load sinks by its weight over 1 kg × ω², and by up to twice that as it drops.
    const sag = (100 * GRAVITY) / (2 * Math.PI * 60) ** 2;
    const { gapLeft } = substepsNeeded(hanging(100), 'soft', classroom, demand);
    expect(gapLeft / sag).toBeGreaterThan(1);
    expect(gapLeft / sag).toBeLessThan(2);
  });
});

describe('thresholds', () => {
  const levels = (rig, address) =>
    thresholdsOf(analyze(rig), describeScene(rig), address).map(({ label, value }) => [
      label,
      Number(value.toFixed(6)),
    ]);
  const rig = rigOf(
    {
      bob: bead([1, 2, 0]),
      pivot: { type: 'hinge' },
      stop: { type: 'limit', min: -30, max: 45 },
      drive: { type: 'motor', speed: 90, maxForce: 20 },
      fuse: { type: 'breakage', force: 500 },
    },
    ...[
      'bob.body > pivot.b',
      'stop.limit > pivot.limit',
      'drive.motor > pivot.motor',
      'fuse.breakage > pivot.breakage',
    ],
  );

  test.each([
    [
      'position',
      [
        ['Limit', -30],
        ['Limit', 45],
      ],
    ],
    ['speed', [['Motor speed', 90]]],
    [
      'effort',
      [
        ['Motor cap', 20],
        ['Motor cap', -20],
      ],
    ],
    ['force', [['Breaks at', 500]]],
    ['load', [['Breaks at', 1]]],
    ['torque', []],
    ['gap', []],
  ])('of a hinge’s %s are in its unit', (reading, wanted) => expect(levels(rig, `pivot.${reading}`)).toEqual(wanted));

  test('of a generator are those of its joints', () => {
    expect(levels(example('rope-bridge'), 'bridge.force')).toEqual([['Breaks at', 7000]]);
  });
});
