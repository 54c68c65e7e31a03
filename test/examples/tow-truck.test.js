import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setParam } from '../../editor/fields/set-param.ts';
import { placeCards } from '../../editor/graph/layout/place-cards.ts';
import { hitchVehicle } from '../../editor/subrigs/hitch-vehicle.ts';
import { carryBodies } from '../../nodes/building/carry.ts';
import { whyStill } from '../../nodes/diagnosis/why-still.ts';
import { addNode, connect, removeNodes, setParams } from '../../nodes/document/edits.ts';
import { fitToWire } from '../../nodes/editing/fit-to-wire.ts';
import { bringMechanism, jointLeftBehind } from '../../nodes/editing/keep-joined.ts';
import { parseRig, simulate } from '../../nodes/index.ts';
import { Timeline } from '../../nodes/timeline/timeline.ts';
import { paramsOf } from '../nodes/building/rigs.js';
import { advance, closeTo, rangeOf } from '../nodes/rigs.js';

const { rig } = parseRig(readFileSync(new URL('../../examples/gameplay/tow-truck.rig.json', import.meta.url)));

function holding(sim, ...codes) {
  for (const code of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space'])
    sim.setKey(code, codes.includes(code));
  return sim;
}

test('at full throttle the truck tows its trailer at the speed of its tyres', () => {
  const sim = advance(holding(simulate(rig), 'ArrowUp'), 6);
  expect(sim.read('trailer/bed.velocity')[0]).toBeCloseTo((0.48 * 900 * Math.PI) / 180, 1);
  expect(sim.read('hitch.gap')).toBeLessThan(1e-3);
});

test('it takes a full circle at full lock, upright, with the trailer inside its cone', () => {
  const sim = holding(simulate(rig), 'ArrowUp', 'ArrowLeft');
  let turned = 0;
  advance(sim, 10, () => {
    turned += sim.read('truck/chassis.spin')[1] / 60;
    expect(Math.abs(sim.read('hitch.rx'))).toBeLessThan(10);
    expect(Math.abs(sim.read('hitch.ry'))).toBeLessThan(45);
  });
  expect(turned).toBeGreaterThan(360);
  expect(sim.read('trailer/bed.position')[1]).toBeCloseTo(0.6, 1);
});

test('in reverse the trailer folds as far as the cone, and no farther', () => {
  const sim = holding(simulate(rig), 'ArrowDown', 'ArrowLeft');
  const [, widest] = rangeOf(sim, 4, () => Math.abs(sim.read('hitch.ry')));
  expect(widest).toSatisfy((angle) => Math.abs(angle - 50) < 1);
});

test('Space leaves the trailer behind', () => {
  const sim = advance(holding(simulate(rig), 'Space'), 0.5);
  advance(holding(sim, 'ArrowUp'), 3);
  expect(sim.read('truck/chassis.position')[0]).toBeGreaterThan(8);
  expect(sim.read('trailer/bed.position')[0]).toBeLessThan(-5);
});

test('the palette’s trailer is hitched to a truck wherever that stands, and to each truck once', () => {
  const parked = setParams(removeNodes(rig, ['trailer', 'hitch', 'cone']), ['truck'], {
    position: [3, 0, 5],
    rotation: [0, -90, 0],
  });
  const hitched = hitchVehicle(parked, rig, 'trailer', ['trailer']).rig;
  const sim = advance(holding(simulate(hitched), 'ArrowUp'), 2);
  expect(sim.read('trailer/bed.position')[0]).toBeCloseTo(3, 1);
  expect(sim.read('trailer/bed.velocity')[2]).toBeGreaterThan(3);
  expect(hitched.nodes.find(({ id }) => id === 'hitch').params).toEqual({ anchor: [3, 0.66, 2.2], axis: [0, 0, -1] });
  const { layout } = placeCards({ ...hitched, layout: new Map([['truck', [0, 0]]]) });
  expect(layout.get('trailer')[1]).toBeGreaterThan(0);
  expect(layout.get('cone')[1]).toBeGreaterThan(layout.get('trailer')[1]);
  expect(hitchVehicle(hitched, rig, 'trailer', ['trailer'])).toBeUndefined();
  expect(hitchVehicle(removeNodes(parked, ['truck']), rig, 'trailer', ['trailer'])).toBeUndefined();
});

test('turning in and braking leave no stall on the timeline', () => {
  const timeline = new Timeline();
  timeline.open(rig);
  for (const [code, down, steps] of [
    ['ArrowUp', true, 210],
    ['ArrowLeft', true, 60],
    ['ArrowUp', false, 60],
  ]) {
    timeline.act({ type: 'key', code, down });
    for (let i = 0; i < steps; i++) timeline.step();
  }
  expect(timeline.playhead.tape.milestones.all.filter(({ kind }) => kind === 'stall')).toEqual([]);
});

test.each([0.05, 0.3])('%s s into braking out of a turn, it is said to move and not to be stalled', (seconds) => {
  const sim = advance(holding(simulate(rig), 'ArrowUp'), 3);
  advance(holding(sim, 'ArrowUp', 'ArrowLeft'), 2);
  advance(holding(sim), seconds);
  expect(whyStill(rig, sim.snapshot(), 'truck').map(({ cause }) => cause)).toEqual(['moving']);
});

test('a part that is asked for under another vehicle’s name is found for the error', () => {
  expect(() => simulate(rig).read('car/chassis.speed')).toThrow('Did you mean "truck/chassis"?');
});

const typed = (ids, name, value) => setParam(rig, ids, name, () => value);

test('a truck that is moved or turned takes its hitch and its trailer along', () => {
  const moved = typed(['truck'], 'position', [3, 0, 1]);
  expect(paramsOf(moved, 'hitch').anchor).toEqual([0.2, 0.66, 1]);
  expect(paramsOf(moved, 'trailer').position).toEqual([0.2, 0, 1]);
  expect(jointLeftBehind(rig, moved, 'truck')).toBeUndefined();
  expect(carryBodies(rig, ['truck/chassis'], { shift: [3, 0, 1] }).nodes).toEqual(moved.nodes);

  const turned = typed(['truck'], 'rotation', [0, -90, 0]);
  expect(paramsOf(turned, 'hitch')).toEqual({ anchor: [0, 0.66, -2.8], axis: [0, 0, -1] });
  expect(paramsOf(turned, 'trailer')).toEqual({ position: [0, 0, -2.8], rotation: [0, -90, 0] });
});

test('a truck and a trailer that are given a new z together move once, with their hitch', () => {
  const moved = setParam(rig, ['truck', 'trailer'], 'position', ({ value }) => value.with(2, 4));
  expect(paramsOf(moved, 'trailer').position).toEqual([-2.8, 0, 4]);
  expect(paramsOf(moved, 'hitch').anchor).toEqual([-2.8, 0.66, 4]);
});

test('a trailer that is tied to the world is not towed by an edit', () => {
  const tied = connect(addNode(rig, { type: 'weld' }).rig, { from: 'trailer.body', to: 'weld.b' });
  const moved = setParam(tied, ['truck'], 'position', () => [3, 0, 0]);
  expect(paramsOf(moved, 'trailer').position).toEqual([-2.8, 0, 0]);
  expect(jointLeftBehind(tied, moved, 'truck')).toBe('hitch');
});

test('a trailer moves alone, and the hitch that it leaves behind can be brought along', () => {
  const moved = typed(['trailer'], 'position', [-5.8, 0, 0]);
  expect(paramsOf(moved, 'truck')).toEqual({});
  expect(jointLeftBehind(rig, moved, 'trailer')).toBe('hitch');
  expect(bringMechanism(rig, moved, 'trailer').nodes).toEqual(typed(['truck'], 'position', [-3, 0, 0]).nodes);
});

test.each([
  ['truck', 'trailer', -1],
  ['trailer', 'truck', 1],
])('a ball that is wired from the %s to the %s starts where they meet, with its cone in line', (a, b, way) => {
  const wire = (open, from, to) => fitToWire(connect(open, { from, to }), { from, to });
  const loose = addNode(removeNodes(rig, ['hitch']), { type: 'ball' }).rig;
  const { anchor, axis } = paramsOf(wire(wire(loose, `${b}.body`, 'ball.b'), `${a}.body`, 'ball.a'), 'ball');
  expect(anchor).toSatisfy(closeTo([-2.8, 0.66, 0], 0.12));
  expect(axis).toEqual([way, 0, 0]);
});
