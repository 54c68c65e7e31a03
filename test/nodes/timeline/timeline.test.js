import { expect, test } from 'vitest';
import { addNode, removeNodes, setParams } from '../../../nodes/document/edits.ts';
import { Playhead } from '../../../nodes/timeline/playhead.ts';
import { Timeline } from '../../../nodes/timeline/timeline.ts';
import { rigOf } from '../building/rigs.js';

/** W turns the wheel at 60°/s, as far as its stop at 90°. */
const WHEEL = rigOf(
  {
    wheel: ['body', { gravityScale: 0 }],
    axle: ['hinge'],
    drive: ['motor', { maxForce: 1000 }],
    stop: ['limit', { min: 0, max: 90 }],
    keys: ['keyAxis', { positive: 'KeyW', negative: 'KeyS', scale: 60 }],
  },
  ['wheel.body>axle.b', 'drive.motor>axle.motor', 'stop.limit>axle.limit', 'keys.value>drive.speed'],
);
const HALF_SPEED = setParams(WHEEL, ['keys'], { scale: 30 });

function open(rig, listener, budget) {
  const timeline = new Timeline(listener, budget);
  timeline.open(rig);
  return Object.assign(timeline, {
    run: (seconds) => Array.from({ length: Math.round(60 * seconds) }, () => timeline.step()),
    key: (code, down) => timeline.act({ type: 'key', code, down }),
    seek: (time) => timeline.playhead.seek(time, () => true),
    read: (address = 'axle.position') => timeline.playhead.simulation.read(address),
    marks: () => timeline.playhead.tape.milestones.all.map(({ kind, time, node }) => [kind, node, time]),
  });
}

/** Holds W for the first of two seconds. */
function turned(listener) {
  const timeline = open(WHEEL, listener);
  timeline.key('KeyW', true);
  timeline.run(1);
  timeline.key('KeyW', false);
  timeline.run(1);
  return timeline;
}

const near = (value) => expect.closeTo(value, 1);

test('a stop is marked once, however often it is played, and a motor that reaches it has not stalled', () => {
  const timeline = open(WHEEL);
  timeline.run(1);
  timeline.key('KeyW', true);
  timeline.run(3);
  timeline.seek(0);
  timeline.run(5);
  expect(timeline.marks().toSorted()).toEqual([
    ['input', undefined, 1],
    ['stop', 'axle', near(2.5)],
  ]);
});

test('a motor that is too weak to lift its load off a stop has stalled', () => {
  const nodes = { load: ['body', { mass: 2 }], rail: ['slider', { axis: [0, 1, 0] }], floor: ['limit', { min: 0 }] };
  const wires = ['load.body>rail.b', 'floor.limit>rail.limit', 'hoist.motor>rail.motor'];
  const stalls = (maxForce) => {
    const timeline = open(rigOf({ ...nodes, hoist: ['motor', { speed: 1, maxForce }] }, wires));
    timeline.run(2);
    return timeline.marks().filter(([kind]) => kind === 'stall');
  };
  expect([stalls(19), stalls(21)]).toEqual([[['stall', 'rail', near(0)]], []]);
});

test('a break is marked at the first step in which the joint is broken', () => {
  const rig = rigOf({ load: ['body', { mass: 2 }], nail: ['weld'], weak: ['breakage', { force: 100 }] }, [
    'load.body>nail.b',
    'weak.breakage>nail.breakage',
  ]);
  const timeline = open(rig);
  timeline.run(1);
  timeline.edit(setParams(rig, ['weak'], { force: 10 }));
  timeline.run(2);
  expect(timeline.marks()).toEqual([
    ['edit', 'weak', 1],
    ['break', 'nail', near(1)],
  ]);
  const time = timeline.marks()[1][2];
  const brokenAt = (when) => timeline.seek(when) && timeline.read('nail.broken');
  expect([brokenAt(time), brokenAt(time - 0.001)]).toEqual([true, false]);
});

test.each([
  ['a live value', HALF_SPEED, undefined],
  ['a node that has nothing to do with the wheel', addNode(WHEEL, { type: 'key' }).rig, undefined],
  ['a wire of the wheel', removeNodes(WHEEL, ['stop']), true],
])('the mark of an edit to %s says whether the wheel went back to its start', (_, rig, restarts) => {
  const timeline = turned();
  timeline.edit(rig);
  expect(timeline.read()).toEqual(near(restarts ? 0 : 60));
  expect(timeline.playhead.tape.milestones.all.find(({ kind }) => kind === 'edit').restarts).toBe(restarts);
});

test('a key in the past takes over: the future goes, and so does the key that was held', () => {
  const timeline = turned();
  timeline.seek(0.5);
  timeline.key('KeyS', true);
  expect(timeline.playhead.tape.length).toBe(0.5);
  timeline.run(0.25);
  expect(timeline.read()).toEqual(near(15));
});

test('letting go, a wandering pointer and a trembling stick take nothing over', () => {
  const timeline = turned();
  timeline.seek(0.5);
  timeline.key('KeyW', false);
  timeline.act({ type: 'pointer', origin: [0, 0, 5], direction: [0, 0, -1], down: false });
  timeline.act({ type: 'gamepad', control: 'leftX', value: 0.02 });
  timeline.run(1);
  expect([timeline.read(), timeline.playhead.tape.end]).toEqual([near(60), 2]);
});

test('a key that was let go during a look at the past does not stick', () => {
  const timeline = open(WHEEL);
  timeline.key('KeyW', true);
  timeline.run(1);
  timeline.seek(0.5);
  timeline.key('KeyW', false);
  timeline.run(1.5);
  expect(timeline.read()).toEqual(near(60));
});

test('whoever takes over before an edit gets the rig as it is now', () => {
  const timeline = turned();
  timeline.edit(HALF_SPEED);
  timeline.seek(0.5);
  expect(timeline.read('axle.speed')).toEqual(near(60));
  timeline.key('KeyW', true);
  timeline.run(1);
  expect(timeline.read()).toEqual(near(60));
});

test('an edit of the past keeps the later input, and the run before lasts through more edits and a replay', () => {
  const timeline = turned();
  const first = timeline.playhead.tape;
  timeline.seek(0.5);
  timeline.edit(setParams(WHEEL, ['keys'], { scale: 10 }));
  timeline.edit(HALF_SPEED);
  timeline.seek(0.5);
  timeline.replay();
  timeline.run(2);
  expect([timeline.read(), timeline.before === first]).toEqual([near(30), true]);
  timeline.seek(0.5);
  timeline.edit(WHEEL);
  timeline.run(2);
  expect(timeline.read()).toEqual(near(45));
});

test('the run before goes on past its end without the edit that was made just before the replay', () => {
  const timeline = turned();
  timeline.edit(setParams(WHEEL, ['stop'], { max: 20 }));
  timeline.replay();
  const ghost = new Playhead(timeline.before);
  ghost.catchUp();
  ghost.seek(4, () => true);
  timeline.run(4);
  expect([ghost.simulation.read('axle.position'), timeline.read()]).toEqual([near(60), near(20)]);
});

test('a replay of a run that had no input is a fresh run, with the run before kept beside it', () => {
  const [idle, played] = [open(WHEEL), turned()];
  idle.run(2);
  for (const timeline of [idle, played]) timeline.replay();
  expect([idle.playhead.isLive, idle.playhead.tape.length, idle.before.end]).toEqual([true, 0, near(2)]);
  expect([played.playhead.isLive, played.playhead.tape.length]).toEqual([false, near(2)]);
});

test('a stop, an edit and a replay play the input of the run that was stopped', () => {
  const timeline = turned();
  timeline.restart();
  timeline.edit(HALF_SPEED);
  expect(timeline.input()).toMatchObject({ rate: 60, steps: 120, actions: [{ step: 0 }, { step: 60 }] });
  timeline.replay();
  timeline.run(2);
  expect(timeline.read()).toEqual(near(30));
});

test('input that an edit has left no place for is told of, and is still there when the edit is undone', () => {
  const causes = [];
  const timeline = open(WHEEL, { leftOut: (_, cause) => causes.push(cause) });
  timeline.run(0.5);
  timeline.act({ type: 'trigger', address: 'axle.release' });
  timeline.run(0.5);
  for (const rig of [removeNodes(WHEEL, ['axle']), WHEEL]) {
    timeline.edit(rig);
    timeline.replay();
    timeline.run(1);
  }
  expect(causes).toEqual([expect.stringContaining('There is no node "axle"')]);
  expect(timeline.read('axle.attached')).toBe(false);
});

test('an edit of a sub-rig that is not in use leaves the future alone', () => {
  const timeline = turned();
  timeline.seek(0.5);
  timeline.edit({ ...WHEEL, subrigs: new Map([['spare', HALF_SPEED]]) });
  expect(timeline.playhead.tape.end).toBe(2);
});

test('a drag in a paused run is kept as two edits', () => {
  const timeline = turned();
  const { events } = timeline.playhead.tape;
  const count = events.length;
  for (let scale = 1; scale <= 30; scale++) timeline.edit(setParams(WHEEL, ['keys'], { scale }));
  expect(events).toHaveLength(count + 2);
  timeline.key('KeyS', true);
  timeline.run(1);
  const end = timeline.read();
  timeline.seek(1.9);
  timeline.run(1.1);
  expect([end, timeline.read()]).toEqual([near(30), end]);
});

test('a small budget thins the snapshots out, and every moment can still be reached', () => {
  const pendulum = rigOf({ bob: ['body', { position: [1, 0, 0] }], pin: ['hinge', { anchor: [0, 0, 0] }] }, [
    'bob.body>pin.b',
  ]);
  const timeline = open(pendulum, {}, 200_000);
  const { tape } = timeline.playhead;
  const angles = Array.from({ length: 130 }, () => {
    timeline.run(1);
    expect(tape.bytes).toBeLessThanOrEqual(200_000);
    return timeline.read('pin.position');
  });
  const gaps = angles.map((_, i) => i + 1 - tape.checkpointAt(i + 1).time);
  expect(Math.max(...gaps)).toBeGreaterThan(2);
  expect(Math.max(...gaps)).toBeLessThan(20);
  for (const second of [129, 1, 64, 10, 100]) {
    timeline.seek(second);
    expect(timeline.read('pin.position')).toBe(angles[second - 1]);
  }
});

test('when input outgrows its share, the start is forgotten and the rest gives the same bits', () => {
  const timeline = open(WHEEL, {}, 400_000);
  timeline.act({ type: 'grab', body: 'wheel', point: [0.5, 0, 0] });
  const forces = Array.from({ length: 1200 }, (_, i) => {
    timeline.act({ type: 'move', point: [0.5, (i % 50) / 100, 0] });
    timeline.step();
    expect(timeline.playhead.tape.bytes).toBeLessThanOrEqual(400_000);
    return timeline.read('axle.force');
  });
  const { start } = timeline.playhead.tape;
  expect(start).toBeGreaterThan(10);
  expect(timeline.input()).toBeUndefined();
  timeline.seek(0);
  expect(timeline.playhead.time).toBe(start);
  for (let step = Math.round(60 * start); step < 1200; step++) {
    timeline.step();
    expect(timeline.read('axle.force')).toBe(forces[step]);
  }
});

test('a sling that snaps the rope above it has that load for its peak', () => {
  const timeline = new Timeline();
  timeline.open(
    rigOf(
      {
        gate: ['body', { mass: 50 }],
        crate: ['body', { position: [0, -2, 0], mass: 300 }],
        rope: ['rope', { anchorA: [0, 3, 0] }],
        sling: ['rope', {}],
        strength: ['breakage', { force: 2200 }],
      },
      ['gate.body>rope.b', 'gate.body>sling.a', 'crate.body>sling.b', 'strength.breakage>rope.breakage'],
    ),
  );
  for (let i = 0; i < 10; i++) timeline.step();
  const { peaks, simulation } = timeline.playhead;
  expect(simulation.read('rope.broken')).toBe(true);
  expect(['rope', 'sling'].map((id) => peaks.of(id).peakForce / 9.81)).toEqual([
    expect.closeTo(350, 1),
    expect.closeTo(300, 1),
  ]);
  // The distance of a rope that holds nothing is still that between its ends.
  expect(simulation.read('rope.position')).toBeCloseTo(3 - simulation.read('gate.position')[1], 9);
});
