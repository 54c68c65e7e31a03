import { describe, expect, test } from 'vitest';
import { rotate } from '../../../engine/math/quaternion.ts';
import { length, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { G, Lab, limit, motor, weightless } from '../kit.js';
import { below, near } from '../near.js';

describe('gears', () => {
  const wheel = (lab, housing, y, moment, options) =>
    lab.join('hinge', housing, lab.lump([0, y, 0], 1, moment), options);

  test('hand their reaction to a housing that floats', () => {
    const lab = weightless();
    const housing = lab.lump(ZERO, 5, 2);
    const input = wheel(lab, housing, 0.5, 0.3, { motors: [motor('rx', { speed: 12, maxForce: 4 })] });
    const output = wheel(lab, housing, -0.5, 0.8);
    lab.couple(input, output, -2);
    lab.run(10);
    near([input.speed(), output.speed()], [12, -24], 1e-3);
    near(lab.angularMomentum, ZERO, 1e-6);
    near(housing.spin[0], (0.8 * 24 - 0.3 * 12) / (2 + 0.3 + 0.8 + 0.5), '0.1%');
  });

  test('keep a planet upright on a turning arm', () => {
    const lab = weightless();
    const arm = wheel(lab, null, 0, 1, { motors: [motor('rx', { speed: 3 })] });
    const planet = wheel(lab, arm.b, 1, 0.2);
    lab.couple(arm, planet, -1);
    lab.run(4);
    near(rotate(planet.b.quaternion, Y_AXIS), Y_AXIS, 1e-4);
  });

  test('multiply torque through a train of 1,000 to 1', () => {
    const lab = new Lab();
    const shafts = [
      wheel(lab, null, 0, 1e-4, { motors: [motor('rx', { speed: 0 })] }),
      wheel(lab, null, 1, 1e-3),
      wheel(lab, null, 2, 0.01),
    ];
    shafts.push(lab.join('hinge', null, lab.lump([0, 3, 1], 100), { anchor: [0, 3, 0] }));
    for (let i = 0; i < 3; i++) lab.couple(shafts[i], shafts[i + 1], 0.1);
    lab.run(1);
    near(shafts[0].effort(), -0.1 * G, '0.1%');
    near(shafts[3].position(), 0, 1e-4);
  });

  test('ease into an offset, change ratio without a jolt, and let go with their hinge', () => {
    const lab = weightless();
    const [input, output] = [wheel(lab, null, 0, 1), wheel(lab, null, 1, 1)];
    const gear = lab.couple(input, output, 2, { offset: 1 });
    lab.run(1);
    near([output.position() - 2 * input.position(), lab.kineticEnergy], [1, 0], 1e-4);
    input.configure({ motors: [motor('rx', { speed: 5 })] });
    lab.run(1);
    gear.configure({ ratio: 3 });
    below(lab.range(0.5, () => gear.gap).most, 1e-4);
    near(output.speed(), 15, 1e-4);
    output.release();
    input.configure({ motors: [motor('rx')] });
    lab.run(0.5);
    near(output.b.spin[0], 15, 1e-4);
  });

  test('hold their angles again after being switched off and on', () => {
    const lab = weightless();
    const [input, output] = [wheel(lab, null, 0, 1, { motors: [motor('rx', { speed: 1 })] }), wheel(lab, null, 1, 1)];
    const gear = lab.couple(input, output, 1, { enabled: false });
    lab.run(1);
    gear.configure({ enabled: true });
    lab.run(2);
    near(output.position(), input.position(), 1e-4);
  });
});

describe('a rack', () => {
  test('falls against the inertia of its pinion', () => {
    const lab = new Lab();
    const rail = lab.join('slider', null, lab.lump(Z_AXIS, 2), { axis: Y_AXIS });
    const teeth = lab.couple(lab.join('hinge', null, lab.lump(ZERO, 1, 0.06)), rail, 0.1);
    lab.run(1);
    near([rail.speed(), teeth.force], [-G / 4, 1.5 * G], '0.01%');
  });

  test('on a floating housing keeps both momenta', () => {
    const lab = weightless();
    const housing = lab.lump(ZERO, 3, 1);
    const pinion = lab.join('hinge', housing, lab.lump(Y_AXIS), { motors: [motor('rx', { speed: 5 })] });
    const rail = lab.join('slider', housing, lab.lump([0, 1.1, 0]), { axis: Z_AXIS });
    lab.couple(pinion, rail, 0.1);
    lab.run(2);
    near(rail.position(), 1, 1e-3);
    near([...lab.momentum, ...lab.angularMomentum], [...ZERO, ...ZERO], 1e-6);
  });
});

describe('a path', () => {
  const circle = (radius, count = 24) =>
    Array.from({ length: count }, (_, i) =>
      [Math.cos, Math.sin, () => 0].map((f) => radius * f((2 * Math.PI * i) / count)),
    );
  const ride = (lab, a, b, options) => lab.tie('path', a, b, { closed: false, orientation: 'free', ...options });

  test.each(['free', 'tangent', 'fixed'])('counts laps, and presses its %s rider with mv²/r', (orientation) => {
    const lab = weightless();
    const rider = lab.lump([2, 0, 0], 3, 1, { velocity: [0, 6, 0], spin: [0, 0, orientation === 'tangent' ? 3 : 0] });
    const track = ride(lab, null, rider, { points: circle(2), closed: true, orientation });
    lab.run(5);
    near([track.position(), track.speed()], [30, 6], '0.1%');
    near(track.force, 54, '0.5%');
    near(rotate(rider.quaternion, X_AXIS), orientation === 'tangent' ? [Math.cos(15), Math.sin(15), 0] : X_AXIS, 0.02);
  });

  test('that is straight is a slope with end stops, and friction', () => {
    const lab = new Lab();
    const track = ride(lab, null, lab.lump(ZERO, 2), {
      points: [
        [-4, 3, 0],
        [4, -3, 0],
      ],
      friction: 4,
    });
    lab.run(1);
    near(track.speed(), 0.6 * G - 2, '0.01%');
    lab.run(2);
    near([track.position(), track.speed(), track.force], [5, 0, 2 * G], 1e-3);
    expect(track.atStop).toBe(true);
  });

  test('brings a rider down a cycloid in the same time from any height', () => {
    const place = (angle) => [angle + Math.sin(angle), 1 - Math.cos(angle), 0];
    const points = Array.from({ length: 41 }, (_, i) => place((i - 20) / 8));
    for (const start of [0.5, 2]) {
      const lab = new Lab();
      const { b } = ride(lab, null, lab.lump(place(start)), { points });
      near(
        lab.period(9, () => b.position[0]),
        4 * Math.PI * Math.sqrt(1 / G),
        '0.05%',
      );
    }
  });

  test('keeps the energy of a rider who follows a helix', () => {
    const lab = new Lab();
    const points = Array.from({ length: 60 }, (_, i) => [Math.cos(i / 2), -i / 10, Math.sin(i / 2)]);
    const track = ride(lab, null, lab.box([0.6, 0.2, 0.4], { position: points[2] }), {
      points,
      orientation: 'tangent',
    });
    const { energy } = lab;
    lab.run(4);
    near(lab.energy, energy, 0.01 * lab.kineticEnergy);
    below(-track.position(), -10);
  });

  test('pushes back on a carrier that floats, and obeys a servo and a limit', () => {
    const lab = weightless();
    const track = ride(lab, lab.lump(ZERO, 4, 3), lab.lump(X_AXIS), {
      points: circle(1),
      closed: true,
      motors: [motor('x', { mode: 'servo', speed: 4, target: 9, maxForce: 50 })],
      limits: [limit('x', -1, 8)],
    });
    lab.run(4);
    near(track.position(), 8, 1e-4);
    near([...lab.momentum, ...lab.angularMomentum], [...ZERO, ...ZERO], 1e-6);
  });

  test('eases in a rider who starts off it, even at the middle of a loop or beyond an end', () => {
    const lab = weightless();
    const { b: central } = ride(lab, null, lab.lump(ZERO), { points: circle(1), closed: true });
    const { b: beyond } = ride(lab, null, lab.lump([3, 1, 0]), { points: [ZERO, X_AXIS] });
    lab.run(3);
    near([length(central.position), ...beyond.position, lab.kineticEnergy], [1, 1, 0, 0, 0], 1e-3);
  });

  test('needs two different points', () => {
    const lab = weightless();
    expect(() => ride(lab, null, lab.lump(ZERO), { points: [ZERO, ZERO] })).toThrow(/two different points/);
  });
});
