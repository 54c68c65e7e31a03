// Each rig is made to fail in one way. The figures are checked against statics, and the mend by running it.
import { expect, test } from 'vitest';
import { applyMend } from '../../../nodes/diagnosis/mend.ts';
import { whyStill } from '../../../nodes/diagnosis/why-still.ts';
import { addNode, connect, setParams } from '../../../nodes/document/edits.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, bead, GRAVITY, rangeOf, rigOf } from '../rigs.js';
import { fourBar, linkage } from './linkages.js';

const GROUND = { type: 'world', ground: true };
const within = (wanted, share) => (got) => Math.abs(got / wanted - 1) < share;

/** The first answer after `seconds`, and the same run with the mend made. */
function ask(rig, id, seconds = 3, mend = 0) {
  const sim = advance(new Simulation(rig), seconds);
  const [found] = whyStill(rig, sim.snapshot(), id);
  if (found.mends.length > 0) sim.update(applyMend(rig, found.mends.at(mend)));
  return { ...found, sim };
}
const travelOf = (sim, address, seconds = 2) => {
  const [least, most] = rangeOf(sim, seconds, () => sim.read(address));
  return most - least;
};

/** 5 kg on an arm of 1 m, which starts level. */
const arm = (nodes = {}, ...wires) =>
  rigOf(
    { weight: bead([1, 0, 0], { mass: 5 }), pivot: { type: 'hinge', anchor: [0, 0, 0] }, ...nodes },
    'weight.body > pivot.b',
    ...wires,
  );
const driven = (motor, nodes = {}, ...wires) =>
  arm({ drive: { type: 'motor', speed: 60, ...motor }, ...nodes }, 'drive.motor > pivot.motor', ...wires);

test.each([0, 0.5, 6])('a stalled arm needs m·g·r, wherever it has sunk to after %f s', (seconds) => {
  const { cause, headline, figures, sim } = ask(driven({ maxForce: 20 }), 'weight', seconds);
  expect([cause, figures.need]).toEqual(['stalled', expect.closeTo(5 * GRAVITY, 0)]);
  expect(headline).toMatch(/^The motor is stalled: the load needs 49(\.1)? N·m, and its max torque is 20 N·m\.$/);
  expect(travelOf(sim, 'pivot.position', 10)).toBeGreaterThan(500);
});

test('through gears it needs that over the ratio, many turns ahead', () => {
  const rig = arm(
    {
      weight: bead([0, -1, 0], { mass: 5 }),
      pinion: bead([3, 0, 0]),
      shaft: { type: 'hinge' },
      mesh: { type: 'gear', ratio: 0.1 },
      drive: { type: 'motor', speed: 360, maxForce: 1 },
    },
    ...['pinion.body > shaft.b', 'shaft.joint > mesh.a', 'pivot.joint > mesh.b', 'drive.motor > shaft.motor'],
  );
  const { figures, sim } = ask(rig, 'weight');
  expect(figures.need).toSatisfy(within(0.5 * GRAVITY, 0.01));
  expect(travelOf(sim, 'pivot.position', 12)).toBeGreaterThan(360);
});

const angle = 0.3;
const [w, h] = [2 * Math.cos(angle), 2 * Math.sin(angle)];

function scissorLift(others = {}) {
  const light = (position) => bead(position, { mass: 0.05, radius: 0.5 });
  return rigOf(
    {
      ...{ rising: light([w / 2, h / 2, 0]), falling: light([w / 2, h / 2, 0]), foot: light([w, 0, 0]) },
      deck: bead([w / 2, h, 0], { mass: 100, radius: 0.5 }),
      base: { type: 'hinge', anchor: [0, 0, 0] },
      cross: { type: 'hinge', anchor: [w / 2, h / 2, 0] },
      top: { type: 'hinge', anchor: [0, h, 0] },
      roller: { type: 'pinSlot', anchor: [w, h, 0], axis: [1, 0, 0], normal: [0, 0, 1] },
      ankle: { type: 'hinge', anchor: [w, 0, 0] },
      ram: { type: 'slider', axis: [-1, 0, 0] },
      stroke: { type: 'limit', min: 0, max: 0.8 },
      drive: { type: 'motor', speed: 0.2, maxForce: 1500 },
      ...others,
    },
    ...['rising.body > base.b', 'rising.body > cross.a', 'falling.body > cross.b', 'falling.body > top.a'],
    ...['deck.body > top.b', 'deck.body > roller.a', 'rising.body > roller.b', 'foot.body > ankle.a'],
    ...['falling.body > ankle.b', 'foot.body > ram.b', 'stroke.limit > ram.limit', 'drive.motor > ram.motor'],
  );
}

test('a scissor lift needs W / tan θ at its foot, and rises once mended', () => {
  const { cause, figures, curve, sim } = ask(scissorLift(), 'deck', 1);
  expect(cause).toBe('stalled');
  expect(figures.need).toSatisfy(within((100.05 * GRAVITY) / Math.tan(angle), 0.015));
  const [at, need] = curve.points.at(-5);
  expect(need).toSatisfy(within((100.05 * GRAVITY) / Math.tan(Math.acos((w - at) / 2)), 0.03));
  expect(advance(sim, 5).read('ram.position')).toBeCloseTo(0.8, 3);
});

/** 100 kg in all, most of it in two loose crates. The lift can sink until its arms are at 0.1 rad. */
const loadedLift = () =>
  scissorLift({
    deck: { type: 'body', position: [w / 2, h, 0], size: [2, 0.1, 1], mass: 20 },
    crate: { type: 'body', position: [0.5, h + 0.3, 0], size: [0.5, 0.5, 0.5], mass: 60 },
    parcel: { type: 'body', position: [0.5, h + 0.7, 0], size: [0.3, 0.3, 0.3], mass: 20 },
    stroke: { type: 'limit', min: w - 2 * Math.cos(0.1), max: 0.8 },
  });

test.each(['crate', 'parcel'])('a loose %s is answered for by the lift that it rides on', (id) => {
  const { cause, details, figures } = ask(loadedLift(), id, 0);
  expect([cause, details[0]]).toEqual(['stalled', `“${id}” rides on “deck”.`]);
  expect(figures.need).toSatisfy(within((100.05 * GRAVITY) / Math.tan(angle), 0.02));
});

test('a lift that has sunk needs more than it did at the start, and a restart with that much is enough', () => {
  const rig = loadedLift();
  const { figures, mends, curve } = ask(rig, 'crate', 4);
  const weight = 100.05 * GRAVITY;
  expect(figures.need).toSatisfy(within(weight / Math.tan(0.1), 0.02));
  expect(figures.atStart).toSatisfy(within(weight / Math.tan(angle), 0.02));
  for (const [at, need] of curve.points)
    expect(need).toSatisfy(within(weight / Math.tan(Math.acos((w - at) / 2)), 0.1));
  expect(mends[0].restarts).toBe(true);
  expect(advance(new Simulation(applyMend(rig, mends[0])), 5).read('ram.position')).toBeCloseTo(0.8, 3);
});

test('a lift that has fallen through its dead centre was too weak, and is not blocked by the floor', () => {
  const rig = scissorLift({
    deck: { type: 'body', position: [w / 2, h, 0], size: [2, 0.1, 1], mass: 100 },
    floor: { type: 'body', motion: 'static', position: [1, -0.7, 0], size: [4, 1, 2] },
    stroke: { type: 'limit', max: 0.8 },
  });
  const { cause, headline, details, figures, mends, sim } = ask(rig, 'drive');
  expect([cause, headline]).toEqual(['stalled', expect.stringContaining('too weak from the start')]);
  expect(figures.need).toSatisfy(within((100.05 * GRAVITY) / Math.tan(angle), 0.02));
  expect(details[0]).toMatch(
    /^At the start “deck” rises about 3\.2 times as far as “ram” moves, so its weight of 981 N/,
  );
  expect(mends.map(({ restarts }) => restarts)).toEqual([true]);
  expect(advance(new Simulation(applyMend(rig, mends[0])), 5).read('ram.position')).toBeCloseTo(0.8, 3);
  // Made stronger where it lies, it stays jammed.
  const [stronger] = whyStill(applyMend(rig, mends[0]), sim.snapshot(), 'drive');
  expect(stronger.mends).toEqual([{ label: 'Restart the run', edits: [], restarts: true }]);
});

test('a pin-slot is said to move the way that its motor drives it', () => {
  const rig = driven(
    { speed: 0.1 },
    { pivot: { type: 'pinSlot', anchor: [0, 0, 0], axis: [1, 0, 0], normal: [0, 0, 1] } },
  );
  expect(ask(rig, 'drive', 0).headline).toMatch(/“pivot” goes 0\.0\d+ m/);
});

test('a winch needs the weight, and a cap that a Number gives is mended there', () => {
  const rig = rigOf(
    {
      ...{ world: GROUND, crate: { type: 'body', position: [0, 0.5, 0], mass: 30 } },
      ...{ line: { type: 'rope', anchorA: [0, 5, 0] }, winch: { type: 'motor', speed: -0.5 } },
      cap: { type: 'number', value: 100 },
    },
    ...['crate.body > line.b', 'winch.motor > line.motor', 'cap.value > winch.maxForce'],
  );
  const { figures, sim } = ask(rig, 'crate');
  expect(figures.need).toSatisfy(within(30 * GRAVITY, 0.02));
  expect(travelOf(sim, 'line.position')).toBeGreaterThan(0.8);
});

test('a flywheel that is slow to speed up is not stalled', () => {
  const wheel = { weight: bead([0, 0, 0], { mass: 5000, radius: 1 }) };
  expect(ask(driven({ maxForce: 2 }, wheel), 'pivot', 0).cause).toBe('moving');
});

test.each([
  [{ maxForce: 100 }, 100 - 5 * GRAVITY * Math.cos(Math.PI / 6), (angle) => angle > 120],
  [{ maxForce: 100, mode: 'servo', target: 70 }, 57.52, (angle) => Math.abs(angle - 70) < 0.1],
])('a stop takes what the weight leaves of the torque of %o', (motor, force, arrived) => {
  const rig = driven(motor, { stop: { type: 'limit', max: 30 } }, 'stop.limit > pivot.limit');
  const { cause, figures, sim } = ask(rig, 'weight', 3, -1);
  expect([cause, figures]).toEqual(['stop', { at: 30, force: expect.closeTo(force, 1) }]);
  expect(advance(sim, 2).read('pivot.position')).toSatisfy(arrived);
});

test('an arm that lies on its stop presses it with its weight', () => {
  const { cause, figures, mends } = ask(arm({ stop: { type: 'limit', min: 0 } }, 'stop.limit > pivot.limit'), 'pivot');
  expect([cause, figures.force]).toEqual(['stop', expect.closeTo(5 * GRAVITY, 1)]);
  expect(mends).toEqual([]);
});

test('the removal of a stop is offered after another run, or after reversing a motor that never left it', () => {
  const stopped = (max) => driven({ maxForce: 100 }, { stop: { type: 'limit', max } }, 'stop.limit > pivot.limit');
  const [arrived, stuck] = [30, 0].map((max) => ask(stopped(max), 'pivot'));
  expect(arrived.mends).toMatchObject([{ edits: [], restarts: true }, { label: 'Remove the max of “stop”' }]);
  expect(stuck.mends).toMatchObject([{ label: 'Reverse the motor' }, { label: 'Remove the max of “stop”' }]);
  expect(travelOf(stuck.sim, 'pivot.position')).toBeGreaterThan(90);
});

test('a four-bar with a crooked hinge has no freedom, and turns once a joint is eased', () => {
  const crooked = linkage(fourBar(undefined, undefined, [0.1, 0.2, 1]));
  const { rig } = addNode(crooked, { type: 'motor', params: { speed: 30 } });
  const { cause, figures, sim } = ask(connect(rig, { from: 'motor.motor', to: 'j0.motor' }), 'link-3', 0.2);
  expect([cause, figures]).toEqual(['no-freedom', { freedoms: 0, redundant: 2 }]);
  expect(travelOf(sim, 'j0.position', 1)).toBeGreaterThan(25);
});

test('a welded body has no freedom', () => {
  const { cause, sim } = ask(arm({ pivot: { type: 'weld', anchor: [0, 0, 0] } }), 'weight');
  expect(cause).toBe('no-freedom');
  expect(travelOf(sim, 'weight.speed')).toBeGreaterThan(1);
});

test.each(['weight', 'pivot'])('a static body is found from %s', (id) => {
  const { cause, sim } = ask(setParams(driven(), ['weight'], { motion: 'static' }), id);
  expect(cause).toBe('static');
  expect(travelOf(sim, 'pivot.position')).toBeGreaterThan(100);
});

const pusher = (obstacle) =>
  rigOf(
    {
      ...{ world: GROUND, ram: { type: 'body', position: [0, 0.5, 0], size: [1, 0.5, 0.5], friction: 0 } },
      block: { type: 'body', position: [1, 0.5, 0], ...obstacle },
      ...{ rail: { type: 'slider', axis: [1, 0, 0] }, drive: { type: 'motor', speed: 0.5, maxForce: 80 } },
    },
    ...['ram.body > rail.b', 'drive.motor > rail.motor'],
  );

test('a wall blocks a ram with all of its force', () => {
  const { cause, figures, nodes, sim } = ask(pusher({ motion: 'static' }), 'ram');
  expect([cause, nodes, figures.force]).toEqual(['contact', ['block', 'ram'], expect.closeTo(80, 0)]);
  expect(travelOf(sim, 'rail.position')).toBeGreaterThan(0.9);
});

test('a crate on the ground needs μ·m·g', () => {
  const { cause, figures, sim } = ask(pusher({ mass: 50 }), 'ram');
  expect(cause).toBe('friction');
  expect([figures.need, figures.friction].every(within(0.6 * 50 * GRAVITY, 0.02))).toBe(true);
  expect(travelOf(sim, 'rail.position')).toBeGreaterThan(0.8);
});

test('friction in a hinge holds m·g·r', () => {
  const { cause, figures, sim } = ask(setParams(arm(), ['pivot'], { friction: 60 }), 'weight');
  expect([cause, figures]).toEqual(['friction', { load: expect.closeTo(5 * GRAVITY, 1), friction: 60 }]);
  expect(travelOf(sim, 'pivot.position')).toBeGreaterThan(30);
});

test('friction holds a block on a slope with m·g·sin θ, of μ·m·g·cos θ', () => {
  const [sin, cos] = [Math.sin(Math.PI / 9), Math.cos(Math.PI / 9)];
  const rig = rigOf({
    slope: { type: 'body', motion: 'static', size: [20, 1, 4], rotation: [0, 0, 20] },
    block: { type: 'body', mass: 10, position: [-sin, cos, 0], rotation: [0, 0, 20] },
  });
  const { cause, figures, sim } = ask(rig, 'block');
  expect([cause, figures.load, figures.friction]).toEqual([
    'friction',
    expect.closeTo(10 * GRAVITY * sin, 0),
    expect.closeTo(6 * GRAVITY * cos, 0),
  ]);
  expect(advance(sim, 1).read('block.speed')).toBeGreaterThan(1);
});

const HANGING = { weight: bead([0, -1, 0]) };
const without = (rig, to) => ({ ...rig, wires: rig.wires.filter((wire) => wire.to !== to) });

test.each([
  ['pivot.motor', 'weight'],
  ['pivot.motor', 'drive'],
  ['pivot.b', 'pivot'],
  ['pivot.b', 'weight'],
])('the wire into %s that was never connected is found from %s', (input, id) => {
  const { cause, sim } = ask(without(driven({}, HANGING), input), id, 0.5);
  expect(cause).toBe('unwired');
  expect(travelOf(sim, 'pivot.position')).toBeGreaterThan(100);
});

test('a motor waits for its key, and is wired to one that was left loose', () => {
  const keyed = driven({ speed: 0 }, { keys: { type: 'keyAxis', scale: 90 } }, 'keys.value > drive.speed');
  expect(ask(keyed, 'weight')).toMatchObject({ cause: 'waiting', headline: '“drive” waits for the key ↑ or ↓.' });
  const { cause, sim } = ask(without(keyed, 'drive.speed'), 'weight');
  sim.setKey('ArrowUp', true);
  expect([cause, travelOf(sim, 'pivot.position') > 100]).toEqual(['unwired', true]);
});

test.each([
  ['idle', driven({ speed: 0 })],
  ['idle', driven({ enabled: false }, HANGING)],
  ['left-out', driven({ muted: true }, HANGING)],
  ['opposed', driven({ maxForce: 90 }, { brake: { type: 'motor' } }, 'brake.motor > pivot.motor')],
])('a motor that is %s turns once mended', (wanted, rig) => {
  const { cause, sim } = ask(rig, 'weight');
  expect([cause, travelOf(sim, 'pivot.position') > 100]).toEqual([wanted, true]);
});

test('the plain answers', () => {
  expect(ask(driven({ speed: 0.01 }), 'weight').cause).toBe('moving');
  expect(ask(arm(), 'weight').cause).toBe('moving');
  expect(whyStill(arm(), new Simulation(arm()).snapshot(), 'weight', true)[0].cause).toBe('paused');
  expect(ask(arm(HANGING), 'pivot')).toMatchObject({ cause: 'balance', figures: { weight: GRAVITY } });
  expect(ask(rigOf({ world: GROUND, box: { type: 'body', position: [0, 0.5, 0] } }), 'box').cause).toBe('balance');
  expect(ask(driven({ mode: 'servo', target: 20 }), 'pivot').headline).toContain('has reached its target of 20°');
});

test('a motor that aims a ball joint needs m·g·r', () => {
  const aiming = driven({ mode: 'servo', orientation: [0, 0, 0], maxForce: 20 });
  const rig = {
    ...aiming,
    nodes: aiming.nodes.map((node) => (node.id === 'pivot' ? { ...node, type: 'ball' } : node)),
  };
  const { cause, figures, sim } = ask(setParams(rig, ['pivot'], { damping: 10 }), 'weight', 6);
  expect([cause, figures.need]).toEqual(['stalled', expect.closeTo(5 * GRAVITY, 0)]);
  expect(advance(sim, 5).read('weight.position')[1]).toBeCloseTo(0, 2);
});

test('a motor inside a sub-rig is mended in that sub-rig', () => {
  const rig = { ...rigOf({ crane: { type: 'subrig:arm' } }), subrigs: new Map([['arm', driven({ maxForce: 20 })]]) };
  const { cause, sim } = ask(rig, 'crane');
  expect([cause, travelOf(sim, 'crane/pivot.position', 8) > 360]).toEqual(['stalled', true]);
});

test('a ram that has pulled its links straight is at a dead centre', () => {
  const rig = arm(
    { ram: { type: 'rod', anchorA: [0, 3, 0] }, drive: { type: 'motor', speed: -0.5, maxForce: 500 } },
    ...['weight.body > ram.b', 'drive.motor > ram.motor'],
  );
  const damped = setParams(rig, ['pivot'], { damping: 50 });
  expect(ask(damped, 'weight', 8)).toMatchObject({ cause: 'dead-centre', headline: expect.stringContaining('2 m') });
});

test('a latch waits for its key, and a load that rides along blocks nothing', () => {
  const latched = arm(
    { latch: { type: 'weld' }, fire: { type: 'key' } },
    'weight.body > latch.b',
    'fire.down > latch.release',
  );
  expect(ask(latched, 'weight').headline).toBe('“latch” holds it, and waits for the key Space.');
  const scales = rigOf(
    {
      ...{ pan: { type: 'body' }, parcel: { type: 'body', position: [0, 1, 0] } },
      ...{ rail: { type: 'slider', axis: [0, 1, 0] }, coil: { type: 'motor', mode: 'spring', frequency: 3 } },
    },
    ...['pan.body > rail.b', 'coil.motor > rail.motor'],
  );
  expect(ask(scales, 'pan').cause).toBe('balance');
});

test('a stalled winch says that it gives way before its rope does', () => {
  const nodes = {
    load: { type: 'body', position: [0, 0.5, 0], mass: 1000 },
    line: { type: 'rope', anchorA: [0, 3, 0] },
    winch: { type: 'motor', speed: -0.25, maxForce: 5000 },
    strength: { type: 'breakage', force: 6000 },
    world: GROUND,
  };
  const rig = rigOf(nodes, 'load.body > line.b', 'winch.motor > line.motor', 'strength.breakage > line.breakage');
  expect(ask(rig, 'winch', 1).details.at(-1)).toContain('gives way at 5 kN, before its rope would snap at 6 kN');
});
