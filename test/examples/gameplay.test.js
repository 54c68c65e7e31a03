// Plays each gameplay example as a player would, with nothing but input, and checks its point.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRig, simulate } from '../../nodes/index.ts';
import { advance, closeTo, rangeOf } from '../nodes/rigs.js';

const rigNamed = (name) =>
  parseRig(readFileSync(new URL(`../../examples/gameplay/${name}.rig.json`, import.meta.url))).rig;

/** The example, with `changes` made to the parameters of some nodes. */
function open(name, changes = {}) {
  const rig = rigNamed(name);
  const nodes = rig.nodes.map((node) => ({ ...node, params: { ...node.params, ...changes[node.id] } }));
  return simulate({ ...rig, nodes });
}

function hold(sim, code, seconds, afterStep) {
  sim.setKey(code, true);
  advance(sim, seconds, afterStep).setKey(code, false);
  return sim;
}

const tap = (sim, code) => hold(sim, code, 0);

/** Steps until `isDone`, and fails if that takes longer than `seconds`. */
function until(sim, seconds, isDone) {
  const end = sim.time + seconds;
  while (!isDone() && sim.time < end) sim.step();
  expect(isDone(), `${isDone} within ${seconds} s`).toBe(true);
}

const playerAt = (sim, axis) => sim.read('player.position')[axis];

test('the door lets the player through, and shuts behind', () => {
  const sim = open('self-closing-door');
  let widest = 0;
  hold(sim, 'ArrowUp', 2.5, () => (widest = Math.max(widest, sim.read('pivot.position'))));
  expect(widest).toBeGreaterThan(50);
  expect(playerAt(sim, 2)).toBeLessThan(-2);
  expect(advance(sim, 4).read('pivot.position')).toSatisfy(closeTo(0, 0.5));
});

test('the elevator goes to the floor that was called last, and the passenger steps out', () => {
  const sim = open('elevator');
  const call = (floor) => [true, false].forEach((down) => sim.send({ type: 'button', node: `call-${floor}`, down }));
  for (const floor of [2, 0, 1]) {
    call(floor);
    expect(advance(sim, 6).read('rail.position')).toSatisfy(closeTo(3 * floor, 0.01));
    expect(playerAt(sim, 1)).toSatisfy(closeTo(3 * floor + 1.1, 0.02));
  }
  hold(sim, 'ArrowRight', 1);
  call(0);
  expect(advance(sim, 4).read('rail.position')).toBeLessThan(0.05);
  expect(playerAt(sim, 1)).toSatisfy(closeTo(4.1, 0.02));
});

test('the piston turns the crank, twice as fast at twice the throttle, and stops without it', () => {
  const sim = open('piston');
  const meanSpeed = (throttle) => {
    sim.send({ type: 'knob', node: 'throttle', value: throttle });
    const from = advance(sim, 14).read('bearing.position');
    return (advance(sim, 5).read('bearing.position') - from) / 5;
  };
  // The gas does force × stroke of work a turn, and the bearing takes 2π × damping × speed.
  const expected = (throttle) => (((600 * throttle * 0.72) / (2 * Math.PI * 4)) * 180) / Math.PI;
  expect(meanSpeed(0.4) / expected(0.4)).toSatisfy(closeTo(1, 0.05));
  const [lowest, highest] = rangeOf(sim, 3, () => sim.read('bore.position'));
  expect(highest - lowest).toBeCloseTo(0.72, 2);
  expect(meanSpeed(0.8) / expected(0.8)).toSatisfy(closeTo(1, 0.05));
  expect(Math.abs(meanSpeed(0))).toBeLessThan(30);
});

test('with a light flywheel the engine dies', () => {
  const sim = advance(open('piston', { flywheel: { mass: 3 } }), 4);
  expect(Math.abs(sim.read('bearing.speed'))).toBeLessThan(5);
});

test('the trebuchet throws its stone over 30 m, and as far again after a reload', () => {
  expect(rigNamed('trebuchet').nodes.length).toBeLessThanOrEqual(25);
  const sim = open('trebuchet');
  const throwStone = () => {
    expect(advance(sim, 1).read('sling.attached')).toBe(true);
    until(tap(sim, 'Space'), 3, () => !sim.read('sling.attached'));
    until(sim, 8, () => sim.read('landed.touching'));
    return sim.read('range.value');
  };
  const range = throwStone();
  expect(range).toBeGreaterThan(30);
  tap(sim, 'KeyR');
  expect(throwStone()).toSatisfy(closeTo(range, 1));
});

const pointAt = (sim, [x, y], down) => sim.send({ type: 'pointer', origin: [x, y, 20], direction: [0, 0, -1], down });

test('the grappling hook: aim, fire, reel, swing, let go and land on the far side', () => {
  const sim = advance(open('grappling-hook'), 0.5);
  pointAt(sim, [-7, 20], true);
  expect(advance(sim, 0.1).read('rope.attached')).toBe(false);
  pointAt(sim, [-0.5, 9.75], false);
  advance(sim, 0.1);
  pointAt(sim, [-0.5, 9.75], true);
  const length = advance(sim, 0.1).read('rope.length');
  expect(length).toBeCloseTo(Math.hypot(6.5, 5.85), 1);
  sim.setKey('KeyD', true);
  expect(hold(sim, 'KeyW', 0.8).read('rope.length')).toSatisfy(closeTo(length - 2.4, 0.3));
  until(sim, 4, () => playerAt(sim, 0) > 4);
  expect(sim.read('rope.force')).toBeGreaterThan(300);
  pointAt(sim, [-0.5, 9.75], false);
  until(sim, 3, () => sim.read('goal.occupied') && sim.read('player.grounded'));
  expect(sim.read('rope.attached')).toBe(false);
});

test('the grappling hook also hauls the crate in', () => {
  const sim = advance(open('grappling-hook'), 0.5);
  pointAt(sim, [-10, 3.4], true);
  expect(hold(sim, 'KeyW', 1).read('crate.position')[0]).toBeGreaterThan(-9.2);
});

test('the player rides each swinging platform, and jumps across', () => {
  const sim = open('swinging-platforms');
  const xOf = (id) => sim.read(`${id}.position`)[0];
  const leapTo = (goal) => {
    sim.setKey('ArrowRight', true);
    tap(advance(sim, 0.2), 'Space');
    until(sim, 2, () => xOf('player') > goal() - 0.9);
    sim.setKey('ArrowRight', false);
    sim.setKey('ArrowLeft', true);
    until(sim, 2, () => sim.read('player.grounded'));
    sim.setKey('ArrowLeft', false);
    advance(sim, 0.5);
  };
  const ride = (id) => {
    const [least, most] = rangeOf(sim, 4.6, () => xOf('player') - xOf(id));
    expect(most - least).toBeLessThan(0.2);
    expect(Math.abs(most)).toBeLessThan(1.2);
    expect(playerAt(sim, 1)).toBeGreaterThan(2.9);
  };
  until(sim, 5, () => xOf('left') < -3.2);
  leapTo(() => xOf('left'));
  ride('left');
  until(sim, 5, () => xOf('left') < -3);
  until(sim, 5, () => xOf('left') > -2.2);
  leapTo(() => xOf('right'));
  ride('right');
  until(sim, 5, () => xOf('right') < 2.4);
  until(sim, 5, () => xOf('right') > 3.2);
  leapTo(() => 7);
  expect(sim.read('goal.occupied')).toBe(true);
});

test('the drawbridge rises, falls and bears the visitor, and stalls without its counterweight', () => {
  const sim = open('drawbridge');
  expect(advance(tap(sim, 'Space'), 6).read('pivot.position')).toBeGreaterThan(65);
  expect(advance(tap(sim, 'Space'), 7).read('pivot.position')).toSatisfy(closeTo(0, 0.5));
  expect(hold(sim, 'ArrowLeft', 2.8).read('player.position')).toSatisfy(([x, y]) => x < -1 && y > 1.85);

  const light = open('drawbridge', { weight: { mass: 50 } });
  expect(advance(tap(light, 'Space'), 3).read('pivot.position')).toBeLessThan(1);
  expect(light.read('guide.stalled')).toBe(true);
});

test('the scissor lift’s ram pulls with 2·W / tan θ, and stalls below the force that its note names', () => {
  const sim = open('scissor-lift');
  // The arms rise half as far as the deck, on average.
  const weight = (200 + 60 + 40 / 2) * 9.81;
  const pullAt = (span) => (2 * weight) / Math.tan(Math.acos(span / Math.hypot(2, 0.6)));
  for (const seconds of [3, 2, 6])
    expect(-advance(sim, seconds).read('ram.effort') / pullAt(sim.read('ram.position'))).toBeCloseTo(1, 1.7);
  expect(sim.read('crate.position')[1]).toBeGreaterThan(3.9);
  expect(advance(tap(sim, 'Space'), 12).read('crate.position')).toSatisfy(closeTo([-0.3, 2.06, 0], 0.02));

  expect(pullAt(2)).toBeCloseTo(18_300, -2);
  const spanWith = (maxForce) => advance(open('scissor-lift', { pump: { maxForce } }), 3).read('ram.position');
  expect(spanWith(18_100)).toBeCloseTo(2, 3);
  expect(spanWith(18_500)).toBeLessThan(1.9);
});

test('the roller coaster goes upside down through its loop and comes round, unless the drag is high', () => {
  const ride = (drag) => {
    const sim = open('roller-coaster');
    if (drag) sim.send({ type: 'knob', node: 'drag', value: drag });
    let [leastUp, mostGap] = [1, 0];
    advance(sim, 20, () => {
      const [x, , z] = sim.bodies().find(({ id }) => id === 'front').quaternion;
      leastUp = Math.min(leastUp, 1 - 2 * (x * x + z * z));
      mostGap = Math.max(mostGap, sim.read('front-track.gap'));
    });
    return { leastUp, mostGap, travelled: sim.read('front-track.position') };
  };
  const { leastUp, mostGap, travelled } = ride();
  expect(leastUp).toBeLessThan(-0.95);
  expect(mostGap).toBeLessThan(0.001);
  expect(travelled).toBeGreaterThan(85);
  expect(ride(200).travelled).toBeLessThan(50);
});

test('the claw picks up a prize and drops it down the chute', () => {
  const sim = advance(open('claw-machine'), 3);
  const prizes = sim.bodies().filter(({ id }) => id.startsWith('prizes/'));
  expect(prizes).toHaveLength(6);
  const offCentre = ({ position: [x, , z] }) => Math.hypot(x, z);
  const { id, position } = prizes.reduce((a, b) => (offCentre(b) < offCentre(a) ? b : a));
  hold(sim, position[0] > 0 ? 'ArrowRight' : 'ArrowLeft', Math.abs(position[0]) / 0.7);
  hold(sim, position[2] > 0 ? 'ArrowDown' : 'ArrowUp', Math.abs(position[2]) / 0.7);
  expect(advance(tap(sim, 'Space'), 4.2).read(`${id}.position`)[1]).toBeGreaterThan(1.7);
  expect(hold(sim, 'ArrowLeft', 3).read('chute.count')).toBe(0);
  expect(hold(sim, 'KeyE', 2).read('chute.count')).toBe(1);
});

test('the castle gate stops at the top, and its rope bears a light crate but not the heavy one', () => {
  for (const [mass, snaps] of [
    [600, true],
    [200, false],
  ]) {
    const sim = hold(advance(open('castle-gate', { crate: { mass } }), 0.5), 'ArrowUp', 5);
    expect(advance(sim, 1).read('grooves.position')).toBeCloseTo(2.4, 2);
    expect(sim.read('rope.force')).toBeCloseTo(300 * 9.81, 0);
    advance(tap(sim, 'Space'), 4);
    expect(sim.read('rope.broken')).toBe(snaps);
    expect(sim.read('grooves.position')).toSatisfy((height) => (snaps ? height < 1 : height > 2.39));
    expect(sim.read('crate.position')[1] > 0.8).toBe(!snaps);
  }
});
