import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { distance } from '../../../engine/math/vector.ts';
import { adoptPose } from '../../../nodes/building/start-pose.ts';
import { setStop } from '../../../nodes/building/stops.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { describeScene } from '../../../nodes/scene/describe-scene.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { paramsOf, rigOf, run } from './rigs.js';

function adoptedAfter(rig, seconds) {
  const before = run(new Simulation(rig), seconds);
  const adopted = adoptPose(rig, { scene: before.scene(), frame: before.frame() });
  return { before, adopted, after: new Simulation(adopted) };
}

test.each(readdirSync('examples/joints'))('%s starts where it was, with its freedoms where they were', (file) => {
  const { before, after } = adoptedAfter(parseRig(readFileSync(`examples/joints/${file}`)).rig, 0.6);
  before
    .bodies()
    .forEach(({ position }, i) => expect(distance(position, after.bodies()[i].position)).toBeLessThan(1e-4));
  before.world.joints.forEach((old, i) => {
    const joint = after.world.joints[i];
    if (!old.attached || before.scene().joints[i].path) return;
    expect(joint.gap).toBeLessThan(1e-3);
    expect(joint.length).toBeCloseTo(old.length, 3);
    for (const freedom of old.freedoms) {
      const change = joint.position(freedom) - old.position(freedom);
      expect(freedom.startsWith('r') ? Math.sin(change / 2) : change).toBeCloseTo(0, 3);
    }
  });
});

const WINDERS = rigOf(
  {
    fast: ['body', { spin: [0, 0, 400], gravityScale: 0 }],
    idle: ['body', { position: [3, 0, 0], gravityScale: 0 }],
    wound: ['hinge'],
    still: ['hinge'],
    stop: ['limit', { min: -10, max: 500 }],
  },
  ['fast.body>wound.b', 'idle.body>still.b', 'stop.limit>wound.limit', 'stop.limit>still.limit'],
);

test('whole turns come off the stops, on a copy of a limit that is shared', () => {
  const { before, adopted, after } = adoptedAfter(WINDERS, 1);
  expect(after.read('wound.position')).toBeCloseTo(40, 2);
  expect(paramsOf(adopted, 'stop')).toEqual({ min: -10, max: 500 });
  expect(paramsOf(adopted, 'stop-2')).toEqual({ min: -370, max: 140 });
  expect(run(after, 1).read('fast.rotation')[2]).toBeCloseTo(run(before, 1).read('fast.rotation')[2], 1);
});

test('the stop of a path stays at its place on the curve', () => {
  const rig = rigOf(
    {
      bead: ['body', { velocity: [1, 0, 0], gravityScale: 0 }],
      track: [
        'path',
        {
          points: [
            [0, 0, 0],
            [5, 0, 0],
          ],
        },
      ],
      stop: ['limit', { max: 2 }],
    },
    ['bead.body>track.b', 'stop.limit>track.limit'],
  );
  expect(run(adoptedAfter(rig, 1.5).after, 2).read('bead.position')[0]).toBeCloseTo(2, 3);
});

test('stops that cross change places', () => {
  const [, wound] = describeScene(WINDERS).joints;
  expect(paramsOf(setStop(WINDERS, wound, 'max', -Math.PI / 2), 'stop')).toEqual({ min: -90, max: -10 });
});
