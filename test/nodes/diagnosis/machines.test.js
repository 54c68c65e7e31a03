// A newcomer's gate and lift: each must work as it comes, or after one mend that brings on no further fault.
import { describe, expect, test, vi } from 'vitest';
import { applyMend } from '../../../nodes/diagnosis/mend.ts';
import { LoadTrial } from '../../../nodes/diagnosis/still/load-trial.ts';
import { startWarnings } from '../../../nodes/diagnosis/warnings.ts';
import { whyStill } from '../../../nodes/diagnosis/why-still.ts';
import { addNode, connect, removeNodes, setParams } from '../../../nodes/document/edits.ts';
import { nodeById } from '../../../nodes/document/lookup.ts';
import { JOINT_FIELD, JOINT_FLAG, JOINT_SIZE } from '../../../nodes/scene/frame.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, bead, GRAVITY, rangeOf, rigOf } from '../rigs.js';
import { bareGate, openLift, tallLift, withDrives } from './machines.js';

const run = (rig, seconds) => advance(new Simulation(rig), seconds);
const ask = (rig, seconds) =>
  whyStill(rig, run(rig, seconds).snapshot(), rig.nodes.find(({ type }) => type === 'motor').id)[0];
const set = (rig, id, params) => setParams(rig, [id], params);
const paramsOf = (rig, id) => nodeById(rig, id).params;
const withHeavyCrate = (rig) => set(rig, 'crate', { mass: 3000 });

function isMarkedStalled(sim, id) {
  const index = sim.scene().joints.findIndex(({ node }) => node === id);
  return Boolean(sim.frame().joints[index * JOINT_SIZE + JOINT_FIELD.flags] & JOINT_FLAG.stalled);
}

function expectWorkingGate(rig) {
  expect(startWarnings(rig)).toEqual([]);
  const sim = run(rig, 9);
  expect([sim.read('rope.broken'), sim.read('rail.position')]).toEqual([false, expect.closeTo(1.48, 2)]);
  expect(run(withHeavyCrate(rig), 9).read('rope.broken')).toBe(true);
}

/** A deck that a rope can raise to 60°. */
const drawbridge = () =>
  rigOf(
    {
      deck: bead([1, 0, 0], { mass: 100 }),
      pivot: { type: 'hinge', anchor: [0, 0, 0] },
      swing: { type: 'limit', min: 0, max: 60 },
      rope: { type: 'rope', anchorA: [0, 2, 0], anchorB: [2, 0, 0] },
    },
    ...['deck.body > pivot.b', 'swing.limit > pivot.limit', 'deck.body > rope.b'],
  );

describe('a gate', () => {
  const winched = removeNodes(withDrives(bareGate(), 'motor', 'breakage'), ['rope-limit']);
  const weak = set(set(winched, 'rope-breakage', { force: 20_000 }), 'rope-motor', { maxForce: 5000 });

  test.each([
    [['motor', 'breakage']],
    [['breakage', 'motor']],
    [['motor', 'limit', 'breakage']],
    [['limit', 'breakage', 'motor']],
  ])('with a new %j stops at the top, and snaps under a heavy crate', (types) => {
    const rig = withDrives(bareGate(), ...types);
    expect(rig.wires.filter(({ to }) => to === 'rope.limit')).toHaveLength(1);
    expectWorkingGate(rig);
  });

  test.each([1234, undefined])('keeps a max force of %s that the user chose', (maxForce) => {
    const chosen = set(withDrives(bareGate(), 'motor'), 'rope-motor', { maxForce });
    expect(paramsOf(withDrives(chosen, 'breakage'), 'rope-motor')).toEqual(paramsOf(chosen, 'rope-motor'));
  });

  test.each([
    ['the winch will wind on and snap it', winched],
    ['no load can snap it', weak],
    [
      'it will break under',
      set(withDrives(set(bareGate(), 'gate', { mass: 1 }), 'motor', 'breakage'), 'gate', { mass: 100 }),
    ],
    ['the winch will wind on and snap it', set(withDrives(winched, 'limit'), 'rope-limit', { min: 0.1 })],
  ])('warns that %s, and one mend is enough', (words, rig) => {
    const warnings = startWarnings(rig);
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
    expectWorkingGate(applyMend(rig, warnings[0].mends[0]));
  });

  describe('of 1,000 kg, on a rope that bears its weight but not the winch’s start', () => {
    const heavy = (maxForce) => set(set(winched, 'gate', { mass: 1000 }), 'rope-motor', { maxForce });

    test.each([
      [5000, 'no load can snap it'],
      [50_000, 'its winch can pull 50 kN, and it bears 20 kN. Starting the load takes 24.8 kN'],
    ])('is warned of with a winch of %d N, and one mend is enough', (maxForce, words) => {
      const rig = set(heavy(maxForce), 'rope-breakage', { force: 20_000 });
      const warnings = startWarnings(rig);
      expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
      expectWorkingGate(applyMend(rig, warnings[0].mends[0]));
    });
  });

  test('is warned of while its winch waits for a key, and not if the winch only pays out', () => {
    const { rig, id } = addNode(winched, { type: 'keyAxis' });
    const [warning] = startWarnings(connect(rig, { from: `${id}.value`, to: 'rope-motor.speed' }));
    expect(warning.mends[0].label).toBe('Stop the winch at 0.42 m');
    expect(startWarnings(set(winched, 'rope-motor', { speed: 0.25 }))).toEqual([]);
  });

  test('at the top is said to be halted by its rope’s limit', () => {
    const { headline, mends } = ask(withDrives(bareGate(), 'motor', 'breakage'), 20);
    expect([headline, mends]).toEqual(['“rope” is wound in to its limit of 0.42 m, which halts the winch.', []]);
  });

  test('whose stall is mended does not snap at the top', () => {
    const { details, mends } = ask(withHeavyCrate(weak), 4);
    expect(details.at(-1)).toContain('With a stronger winch, this load snaps it.');
    expectWorkingGate(applyMend(weak, mends[0]));
  });

  test('has a load curve with no spikes, though its crate swings', () => {
    const { curve } = ask(set(withHeavyCrate(weak), 'sling', { length: 1.3 }), 7);
    const lifted = curve.points.filter(([at]) => at < 0.8).map(([, need]) => need / (3100 * GRAVITY));
    expect(lifted.length).toBeGreaterThan(20);
    for (const share of lifted) expect(Math.abs(share - 1)).toBeLessThan(0.2);
  });
});

test('a winch is warned of whose rope will not bear the crate that it is to lift off the ground', () => {
  const crate = { type: 'body', size: [0.5, 0.5, 0.5], position: [0, 0.25, 0], mass: 10 };
  const standing = rigOf(
    { world: { type: 'world', ground: true }, crate, rope: { type: 'rope', anchorA: [0, 3, 0] } },
    'crate.body > rope.b',
  );
  const hoist = withDrives(standing, 'motor', 'breakage');
  expect(startWarnings(hoist)).toEqual([]);
  expect(startWarnings(set(hoist, 'crate', { mass: 300 }))).toMatchObject([
    { message: expect.stringContaining('it will break under') },
  ]);
});

test('a winch whose load hangs free is not warned of', () => {
  const hoist = rigOf(
    { load: { type: 'body', mass: 50 }, rope: { type: 'rope', anchorA: [0, 3, 0] } },
    'load.body > rope.b',
  );
  expect(startWarnings(withDrives(hoist, 'motor', 'breakage'))).toEqual([]);
});

test('a new limit on a drawbridge’s rope halts it just short of its hinge’s stop', () => {
  const angle = run(withDrives(drawbridge(), 'motor', 'limit'), 10).read('pivot.position');
  expect(angle).toSatisfy((reached) => reached > 59 && reached < 60);
});

test.each([
  ['gate', bareGate(), 'gate'],
  ['drawbridge', drawbridge(), 'deck'],
])('the winch of a %s is marked as stalled on the lower stop, and not on the upper', (_, bare, body) => {
  const rig = withDrives(bare, 'motor');
  const arrived = run(rig, 10);
  expect([arrived.read('rope.stalled'), isMarkedStalled(arrived, 'rope')]).toEqual([true, false]);
  expect(isMarkedStalled(run(set(rig, body, { mass: 5000 }), 2), 'rope')).toBe(true);
});

describe('a lift with no stop', () => {
  function expectToRiseAndStay(rig) {
    const sim = run(rig, 9);
    const [least, most] = rangeOf(sim, 6, () => sim.read('deck.position')[1]);
    expect([least > 2.1, most - least < 1e-3, isMarkedStalled(sim, 'foot')]).toEqual([true, true, false]);
  }

  test.each([0, 4])('that is too weak, asked after %d s, is mended once and for all', (seconds) => {
    const { details, mends, curve } = ask(openLift(), seconds);
    expect(details.at(-1)).toMatch(/^With no stop before -(1\.9[5-9]|2) m/);
    expect(curve.points.every(([at, need]) => at > -2 && need > 0)).toBe(true);
    expectToRiseAndStay(applyMend(openLift(), mends[0]));
  });

  test('that has risen to its stop is said to have, and is not offered to run on into a jam', () => {
    const { headline, mends } = ask(applyMend(openLift(), ask(openLift(), 0).mends[0]), 12);
    expect(headline).toMatch(/^It has gone the whole way: “foot” is at its stop/);
    expect(mends.map(({ label }) => label)).toEqual(['Run it again from the start']);
  });

  test('that is sinking is first offered a restart, with the force that its start needs', () => {
    const { figures, mends } = ask(openLift(), 0.2);
    expect(figures.atStart).toBeLessThan(0.7 * figures.need);
    expect(mends.map(({ restarts }) => restarts)).toEqual([true, undefined]);
  });

  test.each([
    [100, 4],
    [7000, 0.3],
    [7000, 4],
  ])('whose motor of %d N drives it down is told so after %d s, and reversed', (maxForce, seconds) => {
    const rig = openLift({ speed: 0.5, maxForce });
    const { headline, mends } = ask(rig, seconds);
    expect(headline).toBe('“motor” drives its load down, not up.');
    expect(mends[0].label).toMatch(/^Reverse it, and stop at -1\.\d+ m and 0\.0\d+ m$/);
    expect(startWarnings(rig)).toMatchObject([{ node: 'motor', mends }]);
    const reversed = applyMend(rig, mends[0]);
    expect(startWarnings(reversed).map(({ input }) => input)).toEqual(maxForce > 100 ? [] : ['maxForce']);
    expectToRiseAndStay(maxForce > 100 ? reversed : applyMend(reversed, ask(reversed, 6).mends[0]));
  });

  test.each([
    ['a new limit', []],
    ['the limit that it has', [{ do: 'limit', joint: 'foot', params: { min: -3 } }]],
  ])('that is reversed, and too weak, is caught above its jam by %s', (_, edits) => {
    const rig = applyMend(openLift({ speed: 0.5 }), { edits });
    const reversed = applyMend(rig, startWarnings(rig)[0].mends[0]);
    expect(reversed.nodes.filter(({ type }) => type === 'limit')).toHaveLength(1);
    const sim = run(reversed, 4);
    // The links lie in line with the deck at 0.2 m.
    expect([sim.read('foot.atStop'), sim.read('deck.position')[1] > 0.5]).toEqual([true, true]);
  });

  test('is not warned of when a limit ends its way down, or keys steer it', () => {
    const rig = openLift({ speed: 0.5, maxForce: 7000 });
    const stopped = applyMend(rig, { edits: [{ do: 'limit', joint: 'foot', params: { max: 0.04 } }] });
    const keys = addNode(rig, { type: 'keyAxis' });
    const steered = connect(keys.rig, { from: `${keys.id}.value`, to: 'motor.speed' });
    expect([stopped, steered].flatMap(startWarnings)).toEqual([]);
  });

  test('that has run into its dead centre is restarted with a stop', () => {
    const rig = openLift({ maxForce: 2100 });
    const { cause, mends } = ask(rig, 12);
    expect([cause, mends[0].restarts]).toEqual(['dead-centre', true]);
    expectToRiseAndStay(applyMend(rig, mends[0]));
  });

  test('needs none if its servo aims short of the top', () => {
    const { mends } = ask(openLift({ mode: 'servo', speed: 0.2, target: -1.5 }), 0);
    expect(mends[0].label).toBe('Raise max force to 2.1 kN');
  });
});

describe('a lift of two stages', () => {
  const weak = tallLift({ maxForce: 200 });

  function expectToLiftAndStop(rig) {
    const sim = run(rig, 12);
    expect([sim.read('crate.position')[1] > 3.8, sim.read('foot.atStop')]).toEqual([true, true]);
    expect(isMarkedStalled(sim, 'foot')).toBe(false);
  }

  test('is warned of before the run if its motor is too weak, and the warning’s mend lifts it', () => {
    const [{ message, mends }, ...others] = startWarnings(weak);
    expect([message, others]).toEqual([
      expect.stringMatching(/^"motor": it is too weak: the load needs 3\.4\d kN, and its max force is 200 N\.$/),
      [],
    ]);
    expectToLiftAndStop(applyMend(weak, mends[0]));
    expect(startWarnings(applyMend(weak, mends[0]))).toEqual([]);
  });

  test('is not called weak where a key gives its motor its force', () => {
    const keyed = addNode(weak, { type: 'key', params: { scale: 5000 } });
    expect(startWarnings(connect(keyed.rig, { from: `${keyed.id}.value`, to: 'motor.maxForce' }))).toEqual([]);
  });

  test('that has driven itself shut is first offered a stop a little short of there', () => {
    const { cause, mends } = ask(tallLift(), 12);
    expect([cause, ...mends.map(({ label }) => label)]).toEqual([
      'contact',
      expect.stringMatching(/^Restart with a stop at -1\.[67]\d* m$/),
      'Let them pass through each other',
    ]);
    expectToLiftAndStop(applyMend(tallLift(), mends[0]));
  });

  test('that has sunk flat is headed by the need that its first mend meets', () => {
    const { headline, lead, details, figures, mends } = ask(weak, 5);
    expect(headline).toMatch(/too weak from the start: the load needs 3\.4\d kN/);
    expect(mends[0].label).toMatch(/^Restart with max force 4\.3 kN, and stop at /);
    expect(mends[1].label).toMatch(/^Go on with max force /);
    expect(lead).toMatch(/^At the start “crate” rises about ([\d.]+) times .* counts \1 times\.$/);
    expect(details[0]).toMatch(/^The load has driven “foot” back from 0 m to .*, where it needs [\d.]+ kN\.$/);
    expect(figures.need).toBeGreaterThan(10_000);
    expectToLiftAndStop(applyMend(weak, mends[0]));
  });

  test('that lies flat with a motor that would lift it from the start is offered a restart', () => {
    const sim = run(weak, 5);
    sim.update(tallLift());
    const [{ headline, lead, mends }] = whyStill(tallLift(), advance(sim, 1).snapshot(), 'motor');
    expect(headline).toContain('strong enough from the start');
    expect(lead).toContain('The load has driven “foot” back');
    expect(mends[0].restarts).toBe(true);
    expectToLiftAndStop(applyMend(tallLift(), mends[0]));
  });

  test('that is told to hold, and sinks, has a stalled motor', () => {
    expect(ask(tallLift({ speed: 0, maxForce: 200 }), 0.1).cause).toBe('stalled');
  });

  test('is offered no restart if the rig itself drops the load that flattens it', () => {
    const rig = set(tallLift(), 'crate', { mass: 200, position: [-0.3, 4, 0] });
    const { cause, mends } = ask(rig, 5);
    expect([cause, mends.map(({ restarts }) => restarts)]).toEqual(['stalled', [undefined]]);
  });
});

test('a motor that lifts its linkage is not tried along its travel for the warnings', () => {
  const travel = vi.spyOn(LoadTrial.prototype, 'travel');
  startWarnings(openLift({ maxForce: 7000 }));
  expect(travel).not.toHaveBeenCalled();
  startWarnings(openLift({ speed: 0.5 }));
  expect(travel).toHaveBeenCalled();
  travel.mockRestore();
});
