import { describe, expect, test } from 'vitest';
import { add, distance, length, scale } from '../../../engine/math/vector.ts';
import { setParams } from '../../../nodes/document/edits.ts';
import { unpack } from '../../../nodes/editing/unpack.ts';
import { simulate } from '../../../nodes/index.ts';
import { advance, closeTo, rangeOf, rigOf, WEIGHTLESS } from '../rigs.js';
import { fallOf, GROUND, strainOf, worstOf } from './falls.js';

const figureRig = (params, nodes, ...wires) =>
  rigOf({ world: GROUND, figure: { type: 'ragdoll', ...params }, ...nodes }, ...wires);
const figure = (...all) => simulate(figureRig(...all));
const at = (sim, id) => sim.read(`figure/${id}.position`);
const momentumOf = (sim) =>
  sim.world.bodies.reduce((sum, body) => add(sum, scale(body.velocity, body.mass)), [0, 0, 0]);
const farthest = (these, those) => Math.max(...these.map(({ position }, i) => distance(position, those[i].position)));
const ball = (position, velocity, mass) => ({
  type: 'body',
  shape: 'sphere',
  radius: 0.1,
  gravityScale: 0,
  position,
  velocity,
  mass,
});

describe('the figure', () => {
  test.each([
    [{}, 15],
    [{ hands: false }, 13],
    [{ hands: false, feet: false }, 11],
  ])('with %j has %i segments, and the given height and mass', (params, count) => {
    const sim = figure({ height: 2, mass: 100, clip: 'stand', ...params });
    const massOf = (pattern) => sim.bodies().reduce((sum, { id, mass }) => sum + (pattern.test(id) ? mass : 0), 0);
    expect(sim.bodies()).toHaveLength(count);
    expect([/./, /chest|pelvis/, /head/, /left-thigh/, /right-(.*arm|hand)/].map(massOf)).toSatisfy(
      closeTo([100, 40, 8, 10, 5], 1e-6),
    );
    expect(sim.world.castRay([0, 3, 0.012], [0, -1, 0], 3).point[1]).toSatisfy(closeTo(2, 0.01));
  });

  test.each([
    ['left-elbow', 'rx', 1, [0, 145]],
    ['right-knee', 'rx', 1, [0, 160]],
    ['right-knee', 'rx', 0.5, [0, 80]],
    ['left-hip', 'ry', 1, [-30, 115]],
    ['left-hip', 'rz', 1, [-60, 20]],
    ['right-hip', 'rz', 1, [-20, 60]],
    ['right-shoulder', 'rx', 1, [-90, 90]],
  ])('%s has its stops on %s at a range of %d', (id, freedom, range, span) => {
    const { min, max } = figure({ range })
      .subjectOf(`figure/${id}`)
      .settings.limits.find((limit) => limit.freedom === freedom);
    expect([min, max].map((angle) => (angle * 180) / Math.PI)).toSatisfy(closeTo(span, 1e-6));
  });

  test.each([
    ['neck', 45],
    ['left-shoulder', 90],
    ['right-shoulder', 90],
  ])('%s has a cone of %i°', (id, swing) => {
    const [{ swingY, swingZ }] = figure({}).subjectOf(`figure/${id}`).settings.cones;
    expect([swingY, swingZ].map((angle) => (angle * 180) / Math.PI)).toSatisfy(closeTo([swing, swing], 1e-6));
  });

  test('elbows bend forward and knees backward', () => {
    const bend = { type: 'motor', mode: 'servo', target: 90, speed: 360 };
    const sim = figure(
      { mode: 'limp', clip: 'stand' },
      { world: WEIGHTLESS, bend },
      'bend.motor > figure/left-elbow.motor',
      'bend.motor > figure/left-knee.motor',
    );
    advance(sim, 0.5);
    expect(at(sim, 'left-hand')[2] - at(sim, 'left-upper-arm')[2]).toBeGreaterThan(0.1);
    expect(at(sim, 'left-foot')[2] - at(sim, 'left-thigh')[2]).toBeLessThan(-0.1);
  });

  test('joint friction holds a pose, and a cushion keeps a joint off its stop', () => {
    const held = { mode: 'limp', clip: 'run', position: [0, 1, 0] };
    const elbowOf = (params) =>
      advance(figure({ ...held, ...params }, { pin: { type: 'weld' } }, 'figure.chest > pin.b'), 1).read(
        'figure/left-elbow.position',
      );
    expect(elbowOf({})).toBeLessThan(30);
    expect(elbowOf({ jointFriction: 40 })).toBeGreaterThan(70);
    expect(elbowOf({ cushion: 30 })).toBeGreaterThan(elbowOf({}) + 5);
    expect(worstOf(fallOf(0, { cushion: 10 })).past).toBeLessThan(3);
  });

  test('a breakage parts it, and what breaks off is no longer animated', () => {
    const sim = figure(
      { limpParts: ['leftForearm'] },
      { weak: { type: 'breakage', force: 12 } },
      'weak.breakage > figure.breakage',
    );
    advance(sim, 0.2).set('figure.goLimp', true);
    advance(sim, 1).set('figure.recover', true);
    expect(advance(sim, 2).read('figure/left-elbow.broken')).toBe(true);
    expect(at(sim, 'left-hand')[1]).toBeLessThan(0.2);
    expect(at(sim, 'right-hand')[1]).toBeGreaterThan(0.7);
  });

  test('a rope on a wrist bears its weight', () => {
    const rope = { type: 'rope', anchorA: [0.3, 3.5, 0], length: 0.7 };
    const sim = figure({ mode: 'limp', position: [0, 2, 0], jointDamping: 5 }, { rope }, 'figure.leftHand > rope.b');
    let sum = 0;
    advance(advance(sim, 4), 3, () => (sum += sim.read('rope.force')));
    expect(sum / 180 / (70 * 9.81)).toSatisfy(closeTo(1, 0.03));
  });

  test('unpacked, it moves the same', () => {
    const rig = figureRig(
      { clip: 'run' },
      { trip: { type: 'timer', duration: 0.2, startsRunning: true } },
      'trip.done > figure.goLimp',
    );
    const [whole, unpacked] = [rig, unpack(rig, 'figure').rig].map((each) => advance(simulate(each), 1.5));
    expect(unpacked.problems).toEqual([]);
    expect(whole.read('figure.limp')).toBe(true);
    expect(farthest(whole.bodies(), unpacked.bodies())).toBe(0);
  });
});

describe.each(['idle', 'walk', 'run'])('the clip %s', (clip) => {
  test.each([1.2, 1.75])(
    'keeps a figure of %d m within its limits and on the ground, with no foot sliding',
    (height) => {
      const sim = figure({ clip, height });
      const feet = ['left-foot', 'right-foot'].map((id) => sim.subjectOf(`figure/${id}`));
      const { size } = sim.scene().bodies[feet[0].index].parts[0].shape;
      let planted = 0;
      advance(sim, 2, () => {
        for (const { gap, past } of sim.world.joints.map(strainOf)) expect(Math.max(gap, past)).toBeLessThan(1e-6);
        for (const foot of feet) {
          expect(
            sim.world.castShape(
              { shape: { type: 'box', size }, position: add(foot.position, [0, 1, 0]), quaternion: foot.quaternion },
              [0, -1, 0],
              2,
              (body) => !body,
            ).distance,
          ).toBeGreaterThan(0.995);
        }
        planted += feet.some((foot) => length(foot.velocity) < 0.01);
      });
      expect(planted / 120).toBeGreaterThan({ idle: 0.99, walk: 0.3, run: 0.08 }[clip]);
    },
  );

  test.each([0.1, 0.35, 0.8])('hands over at %d s with its momentum, and no body jumps', (time) => {
    const limp = advance(figure({ clip, stumble: 0 }, { world: WEIGHTLESS }), time);
    const before = momentumOf(limp);
    const expected = limp.world.bodies.map((body) => add(body.centerOfMass, scale(body.velocity, 1 / 60)));
    limp.set('figure.goLimp', true);
    limp.step();
    expect(limp.world.bodies.every((body) => body.settings.motion === 'dynamic')).toBe(true);
    expect(distance(momentumOf(limp), before)).toBeLessThan(0.02 * length(before));
    expect(Math.max(...limp.world.bodies.map((body, i) => distance(body.centerOfMass, expected[i])))).toBeLessThan(
      0.015,
    );
  });
});

describe('animation', () => {
  test('the velocities at the hand-over are those of the last two frames', () => {
    const sim = advance(figure({ clip: 'run' }), 0.3);
    const shin = sim.subjectOf('figure/left-shin');
    const earlier = shin.position;
    sim.step();
    expect(shin.velocity).toSatisfy(closeTo(scale(add(shin.position, scale(earlier, -1)), 60), 1e-6));
  });

  test('a runner who goes limp in flight keeps the momentum of the run, and stumbles on', () => {
    const sim = advance(figure({ clip: 'run' }), 0.25);
    const [before, from] = [momentumOf(sim)[2], sim.read('figure.position')[2]];
    sim.set('figure.goLimp', true);
    expect(momentumOf(advance(sim, 2 / 60))[2] / before).toSatisfy(closeTo(1, 0.02));
    expect(advance(sim, 2).read('figure.position')[2] - from).toBeGreaterThan(2);
  });

  test('it pushes what it meets', () => {
    const sim = figure(
      { clip: 'walk' },
      { crate: { type: 'body', size: [1, 1, 0.5], mass: 5, position: [0, 0.5, 1] } },
    );
    expect(advance(sim, 2).read('crate.position')[2]).toBeGreaterThan(2.4);
    expect(sim.read('figure.limp')).toBe(false);
  });

  test('a hard hit makes it limp in time to share the momentum', () => {
    const sim = figure({ clip: 'stand' }, { world: WEIGHTLESS, ball: ball([0, 1.3, 1], [0, 0, -10], 8) });
    expect(momentumOf(advance(sim, 0.3))).toSatisfy(closeTo([0, 0, -80], 0.1));
    expect(sim.read('figure.velocity')[2]).toBeLessThan(-0.7);
  });

  test('a limp arm hangs while the rest runs on, and blends back', () => {
    const [sim, twin] = [{ limpParts: ['leftUpperArm'], blendTime: 0.5 }, {}].map((params) =>
      figure({ clip: 'run', ...params }),
    );
    sim.set('figure.goLimp', true);
    for (const each of [sim, twin]) advance(each, 1);
    expect(distance(at(sim, 'left-hand'), at(twin, 'left-hand'))).toBeGreaterThan(0.15);
    for (const id of ['right-hand', 'left-foot', 'head']) expect(at(sim, id)).toEqual(at(twin, id));
    sim.set('figure.recover', true);
    for (const each of [sim, twin]) advance(each, 0.6);
    expect(farthest(sim.bodies(), twin.bodies())).toBeLessThan(1e-9);
  });

  test('powered, a blow deflects a limb, the more the weaker it is, and it recovers', () => {
    const [weak, strong] = [100, 400].map((strength) => {
      const sim = figure({ mode: 'powered', clip: 'stand', strength });
      const rest = at(advance(sim, 0.5), 'left-hand');
      sim.subjectOf('figure/left-forearm').applyImpulse([0, 0, 8]);
      const [, most] = rangeOf(sim, 1.5, () => distance(at(sim, 'left-hand'), rest));
      expect(distance(at(sim, 'left-hand'), rest)).toBeLessThan(0.01);
      return most;
    });
    expect(weak).toBeGreaterThan(0.1);
    expect(strong).toBeLessThan(0.6 * weak);
  });

  test('powered, it follows a walk the more closely the stronger it is', () => {
    const [usual, strong] = [200, 1000].map((strength) => {
      const [sim, twin] = ['powered', 'animated'].map((mode) =>
        figure({ mode, strength, clip: 'walk', position: [0, 0.1, 0] }),
      );
      return rangeOf(sim, 1.2, () => farthest(sim.bodies(), advance(twin, 1 / 60).bodies()))[1];
    });
    expect(usual).toBeLessThan(0.25);
    expect(strong).toBeLessThan(usual / 3);
  });

  test('it gets up smoothly from where it lies, and walks on', () => {
    const sim = figure({ clip: 'walk' });
    advance(sim, 0.5).set('figure.goLimp', true);
    let before = advance(sim, 3).bodies();
    const lay = sim.read('figure.position');
    sim.set('figure.recover', true);
    advance(sim, 1.5, () => {
      expect(farthest(sim.bodies(), before)).toBeLessThan(0.12);
      before = sim.bodies();
    });
    const [x, y, z] = sim.read('figure.position');
    expect(Math.hypot(x - lay[0], z - lay[2])).toBeLessThan(0.8);
    expect(y).toSatisfy(closeTo(0.9, 0.03));
    expect(distance(advance(sim, 1.08).read('figure.position'), [x, y, z])).toSatisfy(closeTo(1.345, 0.02));
  });

  test('a change of clip, typed in a run, fades in', () => {
    const rig = figureRig({ clip: 'walk' });
    const sim = advance(simulate(rig), 0.4);
    expect(sim.update(setParams(rig, ['figure'], { clip: 'run' }))).toBe('live');
    const from = sim.read('figure.position');
    expect(distance(advance(sim, 1 / 60).read('figure.position'), from)).toBeLessThan(0.03);
    const running = advance(sim, 0.4).read('figure.position');
    expect(distance(advance(sim, 1).read('figure.position'), running)).toSatisfy(closeTo(3.48, 0.02));
  });

  test('a wired clip plays instead, lap after lap', () => {
    const keys = {
      duration: 1,
      advance: 2,
      path: [
        [0, 1, 0],
        [0, 1, 1],
      ],
      leftElbow: [
        [0, 0, 0],
        [-90, 0, 0],
        [0, 0, 0],
      ],
    };
    const sim = advance(
      figure({ height: 1 / 0.53 }, { wave: { type: 'clip', ...keys } }, 'wave.clip > figure.clips'),
      2.5,
    );
    expect(sim.read('figure.position')).toSatisfy(closeTo([0, 1, 7.5], 1e-6));
    expect(sim.read('figure/left-elbow.position')).toBeCloseTo(90);
  });

  test('pulling at it makes it limp', () => {
    const sim = advance(figure(), 0.1);
    sim.grab('figure/left-hand', at(sim, 'left-hand'));
    sim.moveGrab([1, 2, 0]);
    expect(at(advance(sim, 1), 'left-hand')[0]).toBeGreaterThan(0.6);
  });

  test('a snapshot holds where it was in a fall and its recovery', () => {
    const sim = figure({ clip: 'run', recoverAfter: 0.8 });
    advance(sim, 0.2).set('figure.goLimp', true);
    const snapshot = structuredClone(advance(sim, 0.2).snapshot());
    const first = advance(sim, 1.2).bodies();
    sim.restore(snapshot);
    expect(advance(sim, 1.2).bodies()).toEqual(first);
  });
});

test.each([
  [{ pivots: [[0, 0, 0]] }, 'pivots has 1 entries'],
  [{ pivots: Array(15).fill([0, 0, 0]) }, 'its legs do not reach down'],
])('proportions of %j are refused', (params, message) => {
  expect(figure(params).problems[0].message).toContain(message);
});

test('an animator with no joints lists them', () => {
  expect(simulate(rigOf({ alone: { type: 'animator' } })).problems[0].message).toContain(
    'it lacks joints: waist, neck, left shoulder',
  );
});
