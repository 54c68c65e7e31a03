import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addNode, connect, removeNodes, setLabel, setMuted, setParams } from '../../../nodes/document/edits.ts';
import { moveCards } from '../../../nodes/document/presentation.ts';
import { describeScene } from '../../../nodes/scene/describe-scene.ts';
import { JOINT_FIELD, JOINT_FLAG, JOINT_SIZE, POSE_SIZE } from '../../../nodes/scene/frame.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, bead, closeTo, rigOf } from '../rigs.js';

/** Two mechanisms on one static post: a driven arm, and a pendulum that a key lets go. */
const RIG = rigOf(
  {
    post: bead([0, 0, 0], { motion: 'static' }),
    arm: bead([1, 0, 0]),
    axle: { type: 'hinge', anchor: [0, 0, 0] },
    drive: { type: 'motor', speed: 30 },
    bob: bead([1, 0, 2]),
    pivot: { type: 'hinge', anchor: [0, 0, 2] },
    drop: { type: 'key' },
  },
  ...['post.body > axle.a', 'arm.body > axle.b', 'drive.motor > axle.motor'],
  ...['post.body > pivot.a', 'bob.body > pivot.b', 'drop.down > pivot.release'],
);
const after = (seconds, rig = RIG) => advance(new Simulation(rig), seconds);

describe('the library', () => {
  test('the order of nodes and wires has no effect', () => {
    const wanted = after(0.5).bodies();
    const shuffled = (list) => fc.shuffledSubarray([...list], { minLength: list.length });
    const property = fc.property(shuffled(RIG.nodes), shuffled(RIG.wires), (nodes, wires) => {
      expect(after(0.5, { ...RIG, nodes, wires }).bodies()).toEqual(wanted);
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });

  test('says what is wrong with an address or a value, and runs on', () => {
    const sim = after(0, setParams(RIG, ['bob'], { mass: -1 }));
    expect(() => sim.read('axel.position')).toThrow(/Did you mean "axle"/);
    expect(() => sim.read('axle.positon')).toThrow(/Did you mean "position"/);
    expect(() => sim.read('pivot.position')).toThrow(/depends on "bob"/);
    expect(() => sim.set('arm.mass', 2)).toThrow(/cannot change in a run/);
    expect(() => sim.set('drive.throttle', 1)).toThrow(/A run can set .*speed/);
    expect(() => sim.set('drive.speed', NaN)).toThrow(/"drive": speed is NaN/);
    expect(() => sim.grab('axle', [0, 0, 0])).toThrow(/no body "axle"/);
    expect(() => after(0).set('pivot.release', true)).toThrow(/fed by a wire from \w+\.\w+/);
    expect(advance(sim, 1).read('axle.speed')).toBeCloseTo(30);
  });

  test('a tap between two steps still acts', () => {
    const sim = after(0.1);
    sim.setKey('Space', true);
    sim.setKey('Space', false);
    sim.step();
    expect([sim.read('pivot.attached'), sim.read('drop.down')]).toEqual([false, false]);
  });

  test('a grabbed body follows the pointer', () => {
    const sim = after(0, rigOf({ load: bead([0, 0, 0]) }));
    sim.grab('load', [0, 0, 0]);
    sim.moveGrab([1, 1, 0]);
    expect(advance(sim, 2).read('load.position')).toSatisfy(closeTo([1, 1, 0], 0.02));
    sim.releaseGrab();
    expect(advance(sim, 1).read('load.velocity')[1]).toBeLessThan(-9);
  });

  test('restart forgets what was set', () => {
    const sim = after(0.5);
    sim.set('drive.speed', -200);
    advance(sim, 0.5).restart();
    expect(advance(sim, 0.5).bodies()).toEqual(after(0.5).bodies());
  });

  test('a value out of range, or bounds that cross, are problems while they last', () => {
    const rig = connect(addNode(RIG, { type: 'keyAxis', id: 'keys' }).rig, {
      from: 'keys.value',
      to: 'pivot.friction',
    });
    const sim = after(0, addNode(rig, { type: 'limit', params: { max: 1 } }).rig);
    sim.setKey('ArrowDown', true);
    sim.set('limit.min', 2);
    expect(advance(sim, 0.1).problems).toMatchObject([{ node: 'limit' }, { node: 'pivot', input: 'friction' }]);
    sim.setKey('ArrowDown', false);
    sim.set('limit.max', 3);
    expect(advance(sim, 0.1).problems).toEqual([]);
  });
});

describe('edits', () => {
  test('layout and labels disturb nothing', () => {
    const sim = after(0.5);
    expect(sim.update(moveCards(RIG, [['arm', [9, 9]]]))).toBe('none');
    expect(sim.update(setParams(setLabel(RIG, 'drop', 'Let go'), ['arm'], { color: '#123456' }))).toBe('live');
    expect(sim.scene()).toMatchObject({ controls: [{ label: 'Let go' }], bodies: [{ color: '#123456' }, {}, {}] });
    expect(advance(sim, 0.5).bodies()).toEqual(after(1).bodies());
  });

  test('a live value reaches the running world', () => {
    const sim = after(1);
    expect(sim.update(setParams(RIG, ['drive'], { speed: 60 }))).toBe('live');
    expect(advance(sim, 1).read('axle.position')).toSatisfy(closeTo(90, 0.6));
  });

  test.each([
    ['a size', setParams(RIG, ['bob'], { radius: 0.02 })],
    ['a mass together with a place', setParams(setParams(RIG, ['bob'], { mass: 2 }), ['pivot'], { anchor: [0, 1, 2] })],
    ['a centre of mass', setParams(RIG, ['bob'], { centerOfMass: [0.01, 0, 0] })],
    ['an anchor', setParams(RIG, ['pivot'], { anchor: [0, 1, 2] })],
    ['a removed joint', removeNodes(RIG, ['pivot'])],
    ['a muted key', setMuted(RIG, ['drop'], true)],
  ])('%s sends only its own mechanism back to the start', (_, edited) => {
    const sim = after(0.5);
    sim.set('drive.speed', 60);
    const angle = advance(sim, 0.5).read('axle.position');
    expect(sim.update(edited)).toBe('rebuilt');
    expect(sim.time).toBeCloseTo(1);
    expect(sim.read('bob.position')).toSatisfy(closeTo([1, 0, 2], 1e-9));
    expect(advance(sim, 1).read('axle.position')).toSatisfy(closeTo(angle + 60, 0.01));
  });

  test.each([
    ['mass', { mass: 7 }],
    ['density', { density: 7000 }],
  ])('a new %s acts from where the body is', (_, params) => {
    const sim = after(0.5);
    const state = () => ['position', 'velocity'].map((name) => sim.read(`bob.${name}`));
    const [before, edited] = [state(), setParams(RIG, ['bob'], params)];
    sim.update(edited);
    expect(state()).toEqual(before);
    // A pendulum swings alike under any mass, and pulls in proportion to it.
    const [heavy, light] = [advance(sim, 0.3), after(0.8)];
    expect(heavy.read('bob.mass')).toBe(after(0, edited).read('bob.mass'));
    expect(heavy.read('pivot.position')).toSatisfy(closeTo(light.read('pivot.position'), 0.01));
    const perKilogram = (each) => each.read('pivot.force') / each.read('bob.mass');
    expect(perKilogram(heavy)).toSatisfy(closeTo(perKilogram(light), 0.02));
  });

  test('a load that is made heavier while it hangs asleep snaps its rope', () => {
    const hung = rigOf(
      {
        load: bead([0, -2, 0]),
        rope: { type: 'rope' },
        strength: { type: 'breakage', force: 100 },
        kilograms: { type: 'number', value: 5 },
      },
      ...['load.body > rope.b', 'strength.breakage > rope.breakage', 'kilograms.value > load.mass'],
    );
    const sim = after(3, hung);
    expect([sim.read('load.asleep'), sim.read('rope.broken')]).toEqual([true, false]);
    sim.update(setParams(hung, ['kilograms'], { value: 11 }));
    expect(advance(sim, 0.1).read('rope.broken')).toBe(true);
  });

  test.each(['chain', 'bridge', 'ragdoll'])('the parts of a %s stay where they are under a new mass', (type) => {
    const rig = rigOf({ made: { type, mass: 40 } });
    const sim = after(0.5, rig);
    const moving = sim.bodies();
    sim.update(setParams(rig, ['made'], { mass: 80 }));
    const total = (bodies) => bodies.reduce((sum, { mass }) => sum + (Number.isFinite(mass) ? mass : 0), 0);
    expect(total(sim.bodies()) - total(moving)).toBeCloseTo(40);
    expect(sim.bodies().map(({ position }) => position)).toEqual(moving.map(({ position }) => position));
  });

  test('moving a static body restarts all that is joined to it', () => {
    const sim = after(1);
    sim.update(setParams(RIG, ['post'], { position: [0, 1, 0] }));
    expect([sim.read('axle.position'), sim.read('pivot.position')]).toSatisfy(closeTo([0, 0], 1e-9));
  });

  test('a rebuild keeps a released joint released, and a winched rope short', () => {
    const winched = rigOf(
      {
        load: bead([0, -5, 0]),
        rope: { type: 'rope', length: 5 },
        winch: { type: 'motor', speed: -1 },
        latch: { type: 'weld' },
      },
      ...['load.body > rope.b', 'winch.motor > rope.motor', 'load.body > latch.b'],
    );
    const sim = after(0, winched);
    sim.set('latch.release', true);
    advance(sim, 2).update(addNode(winched, { type: 'body' }).rig);
    expect(advance(sim, 1).read('rope.length')).toSatisfy(closeTo(2, 0.03));
    expect(sim.read('latch.attached')).toBe(false);
  });

  test('a fork goes on from the same poses under other rules', () => {
    const sim = after(1);
    const twin = advance(sim.fork(setParams(RIG, ['drive'], { speed: 0 })), 1);
    expect(twin.read('axle.position')).toSatisfy(closeTo(sim.read('axle.position'), 0.3));
  });
});

test('a snapshot replays the same bits, across edits and in another simulation', () => {
  const sim = after(0.5);
  sim.update(setParams(RIG, ['pivot'], { damping: 0.3 }));
  sim.set('drive.speed', 200);
  sim.setKey('Space', true);
  const snapshot = sim.snapshot();
  const wanted = advance(sim, 1).bodies();

  sim.restore(snapshot);
  expect(advance(sim, 1).bodies()).toEqual(wanted);
  sim.update(removeNodes(RIG, ['arm']));
  sim.restore(snapshot);
  expect(advance(sim, 1).bodies()).toEqual(wanted);
  const other = after(0, rigOf({}));
  other.restore(structuredClone(snapshot));
  expect(advance(other, 1).bodies()).toEqual(wanted);
});

describe('what the viewport gets', () => {
  test('the scene can be posted, and says where things come from', () => {
    expect(structuredClone(describeScene(RIG))).toMatchObject({
      bodies: [{ node: 'arm' }, { node: 'bob' }, { node: 'post', motion: 'static' }],
      joints: [
        { node: 'axle', a: 2, b: 0, localFrameB: { position: [-1, 0, 0] }, motors: [{ node: 'drive', freedom: 'rx' }] },
        { node: 'pivot' },
      ],
      controls: [{ node: 'drop', keys: [{ code: 'Space' }] }],
    });
  });

  test('the scene is the same object until something drawn changes', () => {
    const sim = after(0);
    const scene = sim.scene();
    expect(advance(sim, 0.2).scene()).toBe(scene);
    sim.set('drive.speed', 180);
    const revised = advance(sim, 0.1).scene();
    expect(revised.joints[0].motors[0].speed).toBeCloseTo(Math.PI);
    expect(revised.joints[1]).toBe(scene.joints[1]);
  });

  test('a frame and the readings agree with read', () => {
    const sim = after(0.5);
    sim.setKey('Space', true);
    const frame = advance(sim, 0.1).frame();
    expect([...frame.poses.slice(POSE_SIZE, POSE_SIZE + 3)]).toSatisfy(closeTo(sim.read('bob.position'), 1e-6));
    expect((frame.joints[JOINT_FIELD.positions] * 180) / Math.PI).toBeCloseTo(sim.read('axle.position'), 3);
    expect([frame.joints[JOINT_FIELD.flags], frame.joints[JOINT_SIZE + JOINT_FIELD.flags]]).toEqual([
      JOINT_FLAG.attached,
      0,
    ]);
    expect(sim.frame(frame)).toBe(frame);
    expect(sim.readings(['axle', 'nobody'])).toEqual(
      new Map([['axle', expect.objectContaining({ force: sim.read('axle.force') })]]),
    );
  });
});
