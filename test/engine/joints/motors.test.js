import { describe, expect, test } from 'vitest';
import { conjugate, fromRotationVector, multiply, toRotationVector } from '../../../engine/math/quaternion.ts';
import { length, scale, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { FREE, G, Lab, motor, weightless } from '../kit.js';
import { below, near } from '../near.js';

const RATES = [30, 60, 240];
const EVERY_FREEDOM = Object.entries(FREE).flatMap(([type, free]) => free.map((freedom) => [type, freedom]));

/** A mass on an upright slider. */
function lift(mass, options, settings) {
  const lab = new Lab(settings);
  return [lab, lab.join('slider', null, lab.lump(ZERO, mass), { axis: Y_AXIS, ...options })];
}

describe.each(EVERY_FREEDOM)('on a %s, along %s,', (type, freedom) => {
  function driven(drive) {
    const lab = weightless();
    return [lab, lab.join(type, null, lab.lump(ZERO, 2, 2), { axis: [1, 2, 3], motors: [motor(freedom, drive)] })];
  }

  test('a speed motor accelerates at its cap, then runs on for turns', () => {
    const [lab, joint] = driven({ speed: -6, maxForce: 12 });
    lab.run(0.5);
    near([joint.speed(freedom), joint.effort(freedom)], [-3, -12], 1e-4);
    expect(joint.stalled).toBe(false);
    lab.run(2.5);
    near([joint.position(freedom), joint.speed(freedom), joint.effort(freedom)], [-15, -6, 0], 2e-3);
  });

  test('a servo and a spring go to a target beyond a half turn', () => {
    for (const drive of [
      { mode: 'servo', speed: 4, maxForce: 50 },
      { mode: 'spring', stiffness: 200, damping: 40 },
    ]) {
      const [lab, joint] = driven({ target: 4, ...drive });
      below(lab.range(2, () => joint.position(freedom)).most, 4.001);
      near([joint.position(freedom), joint.speed(freedom)], [4, 0], 1e-3);
    }
  });
});

describe('a motor', () => {
  test('shares its work with others on its freedom', () => {
    const [lab, rail] = lift(2, { motors: [12, 15].map((maxForce) => motor('x', { speed: 99, maxForce })) });
    lab.run(1);
    near([rail.speed(), rail.effort()], [13.5 - G, 27], 1e-4);
  });

  test('with no cap reaches its speed in a step, whatever it drives', () => {
    for (const moment of [1e-6, 1, 1e4]) {
      const lab = weightless();
      const axle = lab.join('hinge', null, lab.lump(ZERO, 1, moment), { motors: [motor('rx', { speed: 100 })] });
      lab.step();
      near(axle.speed(), 100, '0.01%', `speed of ${moment} kg·m²`);
    }
  });

  test('with no cap holds a load at the end of a long lever, and against a great force', () => {
    const lab = new Lab();
    const boom = lab.join('hinge', null, lab.lump([0, 0, 500]), { anchor: ZERO, motors: [motor('rx')] });
    const press = lab.join('slider', null, lab.lump(ZERO), { motors: [motor('x')] });
    lab.run(0.5, () => press.b.applyForce([1e5, 0, 0]));
    near([boom.effort(), press.effort()], [-500 * G, -1e5], '0.01%');
    near([boom.position(), press.position()], [0, 0], 1e-3);
  });

  test('with no cap winds up a stiff spring, and holds for a minute without creeping', () => {
    const [lab, rail] = lift(1, {
      motors: [motor('x', { mode: 'servo', speed: 1, target: 0.5 })],
      springs: [{ freedom: 'x', stiffness: 1e6 }],
    });
    const holding = lab.join('slider', null, lab.lump(ZERO), { axis: Y_AXIS, motors: [motor('x')] });
    lab.run(60);
    near([rail.position(), holding.position()], [0.5, 0], 1e-3);
    near(rail.effort(), 5e5 + G, '0.1%');
  });

  test('turns its housing the other way', () => {
    const lab = weightless();
    const axle = lab.join('hinge', lab.lump(ZERO, 1, 3), lab.lump(ZERO, 1, 1), { motors: [motor('rx', { speed: 8 })] });
    lab.run(0.5);
    near([axle.a.spin[0], axle.b.spin[0]], [-2, 6], 1e-5);
  });

  test('is stalled when its load holds it still or drives it back, and not while it holds', () => {
    for (const [maxForce, stalled] of [
      [0.5 * G, true],
      [2 * G, false],
    ]) {
      const [lab, rail] = lift(1, { motors: [motor('x', { maxForce })] });
      lab.run(0.5);
      expect(rail.stalled).toBe(stalled);
    }
  });

  test('with a cap of zero does nothing', () => {
    for (const mode of ['speed', 'servo', 'spring']) {
      const [lab, rail] = lift(1, { motors: [motor('x', { mode, speed: 1, target: 1, stiffness: 9, maxForce: 0 })] });
      lab.run(1);
      near(rail.speed(), -G, 1e-9);
    }
  });

  test.each(RATES)('as a servo, keeps to its speed and holds its load at the target, at %i Hz', (rate) => {
    for (const target of [1, -1]) {
      const [lab, rail] = lift(
        10,
        { motors: [motor('x', { mode: 'servo', speed: 2, target, maxForce: 130 })] },
        { rate },
      );
      below(lab.range(3, () => Math.max(Math.abs(rail.speed()) / 2, Math.abs(rail.position()))).most, 1.005);
      near([rail.position(), rail.effort() / 10], [target, G], 1e-4);
    }
  });

  test.each(RATES)('as a spring, follows the damped oscillator at %i Hz', (rate) => {
    const lab = weightless({ rate });
    const motors = [motor('x', { mode: 'spring', target: 1, stiffness: 50, damping: 4 })];
    const rail = lab.join('slider', null, lab.lump(ZERO, 2), { motors });
    const ringing = Math.sqrt(24);
    lab.run(2, () => {
      const phase = ringing * lab.time;
      near(rail.position(), 1 - Math.exp(-lab.time) * (Math.cos(phase) + Math.sin(phase) / ringing), 1e-3);
    });
  });

  test('as a spring, keeps to its cap, and damps towards its speed', () => {
    const [lab, capped] = lift(1, {
      motors: [motor('x', { mode: 'spring', target: 99, stiffness: 1e3, maxForce: 15 })],
    });
    const motors = [motor('x', { mode: 'spring', speed: 3, damping: 20 })];
    const dragged = lab.join('slider', null, lab.lump(ZERO), { axis: Y_AXIS, motors });
    lab.run(1);
    near([capped.speed(), dragged.speed()], [15 - G, 3 - G / 20], 1e-4);
  });

  test('in the acceleration model, scales by all the inertia that it drives', () => {
    const lab = weightless();
    const motors = [motor('rx', { mode: 'spring', model: 'acceleration', stiffness: 36, target: 0.1 })];
    const shoulder = lab.join('hinge', null, lab.lump(Y_AXIS), { anchor: ZERO, motors });
    lab.join('weld', shoulder.b, lab.lump([0, 3, 0], 40));
    near(
      lab.period(4, () => shoulder.position() - 0.1),
      Math.PI / 3,
      '0.1%',
    );
  });
});

describe('an orientation motor', () => {
  const off = (body, target) => length(toRotationVector(multiply(conjugate(target), body.quaternion)));

  test.each([1, Math.PI / 2, Math.PI])('turns the short way by %f rad, at its speed', (angle) => {
    const lab = weightless();
    const target = fromRotationVector(scale([2, -1, 2], angle / 3));
    const { b } = lab.join('ball', null, lab.box([1, 2, 3]), {
      orientationMotors: [motor('rx', { mode: 'servo', speed: 2, target })],
    });
    lab.run(0.25);
    near(off(b, target), angle - 0.5, 1e-3);
    lab.run(1.5);
    near([off(b, target), ...b.spin], [0, 0, 0, 0], 1e-4);
  });

  test('sags by moment over stiffness, and has one cap for all directions', () => {
    for (const [maxForce, sag, spin] of [
      [Infinity, 0.06, 0],
      [2, undefined, 4],
    ]) {
      const lab = weightless();
      const drive = motor('rx', { mode: 'spring', target: [0, 0, 0, 1], stiffness: 100, damping: 40, maxForce });
      const { b } = lab.join('ball', null, lab.lump(ZERO, 1, 4), { orientationMotors: [drive] });
      lab.run(sag ? 4 : 2, () => b.applyTorque([4, 2, 4]));
      if (sag) near(off(b, drive.target), sag, '0.1%');
      near(length(b.spin), spin / 2, 0.03);
    }
  });
});

describe('springs and resistance', () => {
  test.each(RATES)('a frequency and a damping ratio are those of the pair, at %i Hz', (rate) => {
    const lab = weightless({ rate });
    const springs = [{ freedom: 'x', frequency: 2, dampingRatio: 0.1 }];
    const coil = lab.tie('spring', lab.lump(ZERO, 3), lab.lump([1.1, 0, 0], 7), { springs, length: 1 });
    const period = 0.5 / Math.sqrt(0.99);
    near(
      lab.period(1.4, () => coil.position() - 1),
      period,
      '0.2%',
    );
    near(lab.range(0.3, () => coil.position() - 1).most, 0.1 * Math.exp(-0.4 * Math.PI * 3 * period), '1.5%');
  });

  test.each([1e4, 1e7, 1e12])('a stiffness of %f sags as it should, and stays calm', (stiffness) => {
    const [lab, rail] = lift(1, { springs: [{ freedom: 'x', stiffness, damping: 20 }] });
    lab.run(2);
    near(rail.position(), -G / stiffness, 1e-8);
    near(rail.force, G, '0.1%');
  });

  test('a springy weld bends by moment over stiffness', () => {
    const lab = new Lab();
    const springs = FREE.free.map((freedom) => ({ freedom, stiffness: 1e4, damping: 200 }));
    const weld = lab.join('free', null, lab.lump(X_AXIS, 2), { anchor: ZERO, springs });
    lab.run(2);
    near([weld.position('y'), weld.position('rz')], [(-2 * G) / 1e4, (-2 * G) / 1e4], '0.01%');
  });

  test.each(RATES)('damping slows every free motion by e^(−ct/m), at %i Hz', (rate) => {
    const lab = weightless({ rate });
    const { b } = lab.join('free', null, lab.lump(ZERO, 2, 4, { velocity: [1, 2, 3], spin: [3, -4, 5] }), {
      damping: 4,
    });
    lab.run(1);
    near(b.velocity, scale([1, 2, 3], Math.exp(-2)), '0.1%');
    near(b.spin, scale([3, -4, 5], Math.exp(-1)), '0.1%');
  });

  test.each(['ball', 'cartesian'])('the friction of a %s brakes as one vector, and stops dead', (type) => {
    const lab = weightless();
    const rate = type === 'ball' ? 'spin' : 'velocity';
    const { b } = lab.join(type, null, lab.lump(ZERO, 2, 2, { [rate]: [2, -4, 4] }), { friction: 6 });
    lab.run(1);
    near(b[rate], [1, -2, 2], '0.1%');
    lab.run(1.1);
    near(b[rate], ZERO, 1e-6);
  });

  test.each([0.98, 1.02])('friction meets a slanted push of %f times itself', (share) => {
    const lab = weightless({ gravity: scale([0, 0.6, 0.8], 5 * share) });
    const { b } = lab.join('rectangular', null, lab.lump(ZERO, 2), { friction: 10 });
    lab.run(2);
    near(b.velocity, scale([0, 0.6, 0.8], 10 * Math.max(0, share - 1)), 2e-3);
    if (share < 1) near(b.position, ZERO, 1e-4);
  });

  test('friction bends the course of a puck that is pushed across it', () => {
    const lab = weightless({ gravity: scale(Z_AXIS, 3) });
    const { b } = lab.join('rectangular', null, lab.lump(ZERO, 1, 1, { velocity: [0, 4, 0] }), { friction: 3 });
    lab.run(12);
    // With a push equal to the friction, speed plus its part along the push is constant.
    near(b.velocity, [0, 0, 2], '1%');
  });
});
