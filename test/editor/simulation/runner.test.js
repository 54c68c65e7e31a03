import { expect, test } from 'vitest';
import { diffList } from '../../../editor/simulation/list-patch.ts';
import { Runner } from '../../../editor/simulation/runner.ts';
import { addNode, connect, setParams } from '../../../nodes/document/edits.ts';
import { rigOf } from '../../nodes/building/rigs.js';

const NO_SUBRIGS = { names: [], definitions: [] };

/** Each look at its clock takes a millisecond. */
function open(rig) {
  let clock = 0;
  const runner = new Runner(() => clock++);
  const ask = (request) => runner.answer({ orders: [], budget: Infinity, ...request });
  ask({ edit: { nodes: rig.nodes, wires: rig.wires, subrigs: NO_SUBRIGS }, orders: [{ do: 'open' }] });
  return ask;
}

const DRIFTER = rigOf({ ball: ['body', { velocity: [1, 0, 0], spin: [0, 0, 90], gravityScale: 0 }] });
const ARM = rigOf(
  {
    arm: ['body', { size: [1, 0.1, 0.1], position: [0.5, 0, 0], mass: 2 }],
    pivot: ['hinge', { anchor: [0, 0, 0] }],
    drive: ['motor', { speed: 0 }],
    stop: ['limit', { min: -20, max: 20 }],
  },
  ['arm.body>pivot.b', 'drive.motor>pivot.motor', 'stop.limit>pivot.limit'],
);

test('frames between steps are interpolated, and a pause shows the step itself', () => {
  const ask = open(DRIFTER);
  for (let i = 1; i <= 20; i++) {
    const { time, poses } = ask({ seconds: 1 / 144 }).frame;
    expect([time, poses[0]].map((value) => value.toFixed(5))).toEqual(Array(2).fill((i / 144).toFixed(5)));
    expect(2 * Math.asin(poses[5])).toBeCloseTo((Math.PI / 2) * time, 4);
  }
  expect(ask({}).frame.time).toBeCloseTo(9 / 60, 9);
});

test('what does not fit the budget is dropped, and not owed', () => {
  const ask = open(DRIFTER);
  const { steps, seconds } = ask({ seconds: 1, budget: 5 });
  expect([steps, seconds]).toEqual([5, expect.closeTo(5 / 60, 9)]);
  expect(ask({ seconds: 1 / 60 }).steps).toBe(1);
});

test('peaks are kept through live edits, and cleared by a restart', () => {
  const ask = open(ARM);
  ask({ seconds: 0.5 });
  const slack = setParams(ARM, ['drive'], { maxForce: 0 });
  const edit = {
    nodes: diffList(ARM.nodes, slack.nodes),
    wires: diffList(ARM.wires, slack.wires),
    subrigs: NO_SUBRIGS,
  };
  const { readings, scene } = ask({ edit, seconds: 1 / 60, read: ['pivot'] });
  expect(scene.bodies).toEqual([0]);
  expect(readings.get('pivot.torque')).toBeCloseTo(0, 6);
  expect(readings.get('pivot.peakTorque')).toBeCloseTo(2 * 9.81 * 0.5, 2);
  expect(ask({ orders: [{ do: 'restart' }], read: ['pivot'] }).readings.get('pivot.peakTorque')).toBe(0);
});

test.each([
  ['pivot', 45],
  [undefined, 20],
])('a pose overrides motors, lifts the limits of %s, and leaves the run alone', (freed, angle) => {
  const ask = open(ARM);
  const orders = [
    { do: 'pose', body: 'arm', point: [1, 0, 0], freed },
    { do: 'pull', point: [1, 1, 0] },
    { do: 'release' },
  ];
  const posed = ask({ orders, read: ['pivot'] });
  expect([posed.pose, posed.frame.time, posed.frame.grab]).toEqual(['still', 0, null]);
  expect(posed.readings.get('pivot.position')).toBeCloseTo(angle, 1);
  expect(ask({ orders: [{ do: 'drop-pose' }], read: ['pivot'] }).readings.get('pivot.position')).toBe(0);
});

test('a paused arm stays on show while it gets its first limit, until the run goes on', () => {
  const turning = setParams(ARM, ['drive'], { speed: 15 });
  const free = { ...turning, wires: turning.wires.slice(0, 2) };
  const ask = open(free);
  const change = (from, to) => {
    const edit = { nodes: diffList(from.nodes, to.nodes), wires: diffList(from.wires, to.wires), subrigs: NO_SUBRIGS };
    return ask({ edit, orders: [{ do: 'keep-pose' }], read: ['pivot'] });
  };
  ask({ seconds: 1 });
  const limited = change(free, turning);
  expect([limited.pose, limited.readings.get('pivot.position')]).toEqual(['still', expect.closeTo(15, 0)]);
  expect(ask({ seconds: 0.1 }).pose).toBeUndefined();
  expect(change(turning, setParams(turning, ['stop'], { max: 30 })).pose).toBeUndefined();
});

test('a closed loop is posed with its joints holding', () => {
  const bar = (size, position) => ['body', { size, position, collide: false }];
  const corners = { a: [0, 0, 0], b: [0, 1, 0], c: [2, 1, 0], d: [2, 0, 0] };
  const hinges = Object.fromEntries(Object.entries(corners).map(([id, anchor]) => [id, ['hinge', { anchor }]]));
  const bars = {
    left: bar([0.1, 1, 0.1], [0, 0.5, 0]),
    top: bar([2, 0.1, 0.1], [1, 1, 0]),
    right: bar([0.1, 1, 0.1], [2, 0.5, 0]),
  };
  const wires = 'left.body>a.b left.body>b.a top.body>b.b top.body>c.a right.body>c.b right.body>d.b';
  const ask = open(rigOf({ ...bars, ...hinges }, wires.split(' ')));
  const orders = [{ do: 'pose', body: 'top', point: [1, 1, 0] }, { do: 'pull', point: [2, 1, 0] }, { do: 'release' }];
  const { readings } = ask({ orders, read: ['d', 'top'] });
  // It is a parallelogram, so the top stays level and the far side leans as the near one does.
  expect(readings.get('d.position')).toBeCloseTo(-45, 1);
  expect(readings.get('top.rotation')[2]).toBeCloseTo(0, 2);
});

test('the last run’s peaks outlast a stop and a new breakage, but not another edit or a step', () => {
  const ask = open(ARM);
  const last = (request) => ask({ read: ['pivot'], ...request }).readings.get('pivot.lastPeaks')?.[0];
  const editTo = (from, to) => ({
    edit: { nodes: diffList(from.nodes, to.nodes), wires: diffList(from.wires, to.wires), subrigs: NO_SUBRIGS },
  });
  const [stop, weight] = [{ orders: [{ do: 'restart' }] }, expect.closeTo(2 * 9.81, 1)];
  expect([last({ seconds: 0.5 }), last(stop), last(stop)]).toEqual([undefined, weight, weight]);
  expect(last({ orders: [{ do: 'step' }, { do: 'step-back' }] })).toBeUndefined();

  ask({ seconds: 0.5 });
  ask(stop);
  const fused = connect(addNode(ARM, { type: 'breakage' }).rig, { from: 'breakage.breakage', to: 'pivot.breakage' });
  expect(last(editTo(ARM, fused))).toEqual(weight);
  expect(last(editTo(fused, setParams(fused, ['arm'], { mass: 3 })))).toBeUndefined();
});
