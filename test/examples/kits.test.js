// Plays the examples that are made of generators and sub-rigs.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setParams } from '../../nodes/document/edits.ts';
import { parseRig, simulate } from '../../nodes/index.ts';
import { advance, closeTo, GRAVITY, rangeOf } from '../nodes/rigs.js';

const open = (name) => parseRig(readFileSync(new URL(`../../examples/${name}.rig.json`, import.meta.url))).rig;
const play = (name) => simulate(open(name));

function hold(sim, code, seconds, afterStep) {
  sim.setKey(code, true);
  advance(sim, seconds, afterStep).setKey(code, false);
  return sim;
}

/** The height of a body's own y axis: 1 while it is upright. */
function uprightness(sim, id) {
  const [x, , z] = sim.bodies().find((body) => body.id === id).quaternion;
  return 1 - 2 * (x * x + z * z);
}

test('the car rides the bumps on its springs, turns, and stays upright', () => {
  const sim = play('gameplay/car');
  const [travel, upright] = [[], []];
  const watch = () => {
    travel.push(sim.read('car/front-left.y'));
    upright.push(uprightness(sim, 'car/chassis'));
  };
  // Long enough to be clear of the last bump, since a turn begun on one goes where the bounce sends it.
  hold(sim, 'ArrowUp', 5.2, watch);
  expect(sim.read('car/chassis.position')[0]).toBeGreaterThan(20);
  expect(Math.max(...travel)).toBeGreaterThan(0.15);
  sim.setKey('ArrowLeft', true);
  hold(sim, 'ArrowUp', 4.5, watch);
  expect(sim.read('car/chassis.velocity')[0]).toBeLessThan(-5);
  expect(sim.read('car/chassis.position')[2]).toBeLessThan(-10);
  expect(Math.min(...upright)).toBeGreaterThan(0.95);
});

test('the wrecking ball knocks bricks out of a wall that stood until then', () => {
  const sim = play('gameplay/wrecking-ball');
  const depths = () => sim.bodies().flatMap(({ id, position }) => (id.startsWith('wall/') ? position[2] : []));
  const [start] = depths();
  expect(advance(sim, 0.8).read('wall.breaks')).toBe(0);
  expect(hold(advance(sim, 1.2), 'ArrowRight', 1).read('turntable.position')).toBeGreaterThan(10);
  expect(depths().filter((depth) => Math.abs(depth - start) > 0.4).length).toBeGreaterThan(10);
});

test('the explosion breaks the near welds, and the far ones hold', () => {
  const sim = advance(play('gameplay/explosion'), 1);
  expect(sim.read('glue.breaks')).toBe(0);
  const [centre] = sim.read('charge.position');
  advance(hold(sim, 'Space', 0), 3);
  const { bodies, joints } = sim.scene();
  const within = (isIn) => joints.filter(({ b }) => isIn(Math.abs(bodies[b].start.position[0] - centre)));
  const broken = (welds) => welds.filter(({ node }) => sim.read(`${node}.broken`));
  const [near, far] = [within((way) => way < 1.5), within((way) => way > 3.5)];
  expect(broken(near).length).toBeGreaterThan(near.length / 3);
  expect(far.length).toBeGreaterThan(20);
  expect(broken(far)).toHaveLength(0);
});

test('the rope bridge carries two crates, and snaps under six', () => {
  const sim = advance(play('gameplay/rope-bridge'), 1);
  const drop = (crates) => Array.from({ length: crates }, () => advance(hold(sim, 'Space', 0), 2));
  drop(2);
  expect(sim.read('bridge.broken')).toBe(false);
  expect(sim.read('crates/copy-2.position')[1]).toBeGreaterThan(2.5);
  drop(4);
  expect(sim.read('bridge.broken')).toBe(true);
  expect(sim.read('crates/copy-1.position')[1]).toBeLessThan(1.5);
});

test('the gear train lifts its weight with an eighteenth of the torque, at an eighteenth of the speed', () => {
  const sim = hold(play('gameplay/gear-train'), 'ArrowUp', 3);
  expect(sim.read('shaft-3.speed')).toBeCloseTo(-1080 / 18, 1);
  expect(sim.read('input.effort')).toBeCloseTo((100 * GRAVITY * 0.2) / 18, 1);
  expect(sim.read('rail.position')).toBeGreaterThan(0.4);
});

test('the walker walks with a level back, and backs up', () => {
  const sim = advance(play('gameplay/jansen-walker'), 2);
  const way = () => sim.read('chassis.position')[0];
  const start = way();
  const [low, high] = rangeOf(sim, 6, () => sim.read('chassis.position')[1]);
  const far = way();
  expect(far - start).toBeGreaterThan(2);
  expect(high - low).toBeLessThan(0.05);
  hold(sim, 'ArrowLeft', 4);
  expect(way()).toBeLessThan(far - 1);
  expect(uprightness(sim, 'chassis')).toBeGreaterThan(0.99);
});

test("the palette's car is that of the example", () => {
  expect(open('subrigs/car').subrigs).toEqual(open('gameplay/car').subrigs);
});

test("the palette's winch lifts a crate, and reads its weight", () => {
  const sim = advance(hold(play('subrigs/winch'), 'KeyW', 2), 1);
  expect(sim.read('crate.position')[1]).toBeCloseTo(0.3 + 2 * 0.6, 1);
  expect(sim.read('winch.tension')).toBeCloseTo(45 * GRAVITY, 0);
});

test("the palette's door opens, and closes by itself", () => {
  const sim = hold(play('subrigs/door'), 'KeyE', 2);
  expect(sim.read('door.angle')).toBeGreaterThan(85);
  expect(advance(sim, 4).read('door.angle')).toSatisfy(closeTo(0, 0.5));
});

test('the car takes at most 25 nodes, with those of its sub-rig', () => {
  const { nodes, subrigs } = open('gameplay/car');
  expect(nodes.length + subrigs.get('car').nodes.length).toBeLessThanOrEqual(25);
});

test('the wrecking ball has 200 bricks to hit', () => {
  const bricks = simulate(open('gameplay/wrecking-ball'))
    .bodies()
    .filter(({ id }) => id.startsWith('wall/'));
  expect(bricks).toHaveLength(200);
});

test('the gear train stalls under the weight that its note names', () => {
  const sim = simulate(setParams(open('gameplay/gear-train'), ['weight'], { mass: 120 }));
  sim.setKey('ArrowUp', true);
  expect(rangeOf(advance(sim, 0.5), 2, () => sim.read('rail.position'))[1]).toBeLessThanOrEqual(0);
});
