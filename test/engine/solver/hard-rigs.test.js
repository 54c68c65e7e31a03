import { describe, expect, test } from 'vitest';
import { rotate } from '../../../engine/math/quaternion.ts';
import { length, scale, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { frame, FREE, G, Lab, limit, motor, weightless } from '../kit.js';
import { below, near } from '../near.js';
import { car, chain, linkage } from '../scenes.js';

describe('ten tonnes on a kilogram', () => {
  test('hang from a chain, which reads their weight', () => {
    const lab = new Lab();
    const links = chain(lab, 10, 1e4, [0, -1, 0]);
    below(lab.range(1, () => lab.widestGap).most, 1e-4);
    near(links[0].force, 10_009 * G, '0.1%');
  });

  test('swing on a chain', () => {
    const lab = new Lab();
    chain(lab, 8, 1e4);
    below(lab.range(2, () => lab.widestGap).most, 1e-3);
    near(lab.energy, 0, 0.03 * 1e4 * G * 4);
  });

  test.each([
    ['a stop', { limits: [limit('rx', -1, 0)] }],
    ['a motor', { motors: [motor('rx', { maxForce: 1e6 })] }],
    ['a servo', { motors: [motor('rx', { mode: 'servo', speed: 1 })] }],
    ['friction', { friction: 1e6 }],
  ])('are held by %s', (_, options) => {
    const lab = new Lab();
    const pivot = lab.join('hinge', null, lab.lump([0, 0, 1]), { anchor: ZERO, ...options });
    lab.join('weld', pivot.b, lab.lump([0, 0, 2], 1e4));
    lab.run(2);
    near(pivot.torque, 20_001 * G, '0.1%');
    near(pivot.position(), 0, 2e-4);
  });

  test('stand on a stack of light boxes', () => {
    const lab = new Lab({ ground: true, sleep: true });
    const boxes = [1, 1, 1, 1e4].map((mass, i) => lab.box([1, 0.5, 1], { position: [0, 0.25 + i / 2, 0], mass }));
    lab.run(3);
    near(boxes[3].position, [0, 1.75, 0], 2e-3);
    expect(boxes[3].asleep).toBe(true);
  });

  test('land on a limb, which stays in its socket', () => {
    const lab = new Lab({ ground: true });
    const limb = lab.box([1, 0.1, 0.3], { position: [0.5, 1, 0] });
    lab.join('ball', null, limb, { anchor: Y_AXIS, cones: [{ swingY: 0.3, swingZ: 0.3 }] });
    lab.sphere(0.3, { position: [0.6, 3, 0], mass: 1e4 });
    below(lab.range(2, () => lab.widestGap).most, 1e-3);
  });
});

describe('loops', () => {
  test('a parallelogram turns through its flat pose, again and again', () => {
    const lab = weightless();
    const pins = linkage(lab, [ZERO, [0, 1, 0], [2, 1, 0], [2, 0, 0]], {
      closed: true,
      bodies: () => ({ collide: false }),
    });
    pins[0].configure({ motors: [motor('rx', { speed: 4, maxForce: 100 })] });
    below(lab.range(5, () => lab.widestGap).most, 1e-4);
    near(pins[0].position(), 20, 0.3);
    below(lab.kineticEnergy, 20);
  });

  test('a slider-crank follows its closed form', () => {
    const lab = new Lab();
    const [crank, wrist] = linkage(lab, [ZERO, [0.5, 0, 0], [2, 0, 0]], { bodies: () => ({ collide: false }) });
    const piston = lab.join('slider', null, lab.lump([2, 0, 0], 5));
    lab.join('hinge', wrist.b, piston.b, { axis: Z_AXIS });
    crank.configure({ motors: [motor('rx', { speed: 10 })] });
    lab.run(2, () => {
      const angle = crank.position();
      near(piston.b.position[0], 0.5 * Math.cos(angle) + Math.sqrt(2.25 - 0.25 * Math.sin(angle) ** 2), 1e-4);
    });
  });

  test('five welds in one place share their load evenly, and a locked six-DOF is one of them', () => {
    const lab = new Lab();
    const block = lab.lump(X_AXIS, 10);
    const welds = [0, 1, 2, 3, 4].map(() => lab.join([], null, block, { anchor: ZERO }));
    lab.run(1);
    for (const weld of welds) near([weld.force, weld.torque], [2 * G, 2 * G], '0.5%');
  });

  test('a straight line of rods, loaded across, stays calm', () => {
    const lab = new Lab();
    const bead = lab.lump(ZERO, 5);
    for (const x of [-1, 1]) lab.tie('rod', null, bead, { from: [x, 0, 0] });
    below(lab.range(3, () => length(bead.position)).most, 0.01);
  });

  test.each(['weld', 'hinge', 'ball', 'rod'])('%ss that contradict each other rest, and report their gaps', (type) => {
    const lab = new Lab({ sleep: true });
    const body = lab.box([1, 0.2, 0.2]);
    const joints = [-1, 1].map((side) =>
      type === 'rod'
        ? lab.tie(type, null, body, { from: [side, 0, 0], to: [side / 2, 0, 0], length: 0.3 })
        : lab.join(type, null, body, {
            anchor: [0.7 * side, 0, 0],
            axis: Z_AXIS,
            frameB: frame([side / 2, 0, 0], Z_AXIS),
          }),
    );
    below(lab.range(4, () => lab.kineticEnergy).most, 0.5);
    near(joints[0].gap + joints[1].gap, 0.4, 0.01);
    expect(body.asleep).toBe(true);
  });

  test('motors with no cap that contradict a weld, or each other, stay calm', () => {
    const lab = new Lab();
    const welded = lab.join('hinge', null, lab.lump(ZERO), { motors: [motor('rx', { speed: 5 })] });
    lab.join('weld', null, welded.b);
    const torn = lab.join('hinge', null, lab.lump(ZERO), { motors: [3, -1].map((speed) => motor('rx', { speed })) });
    lab.run(2);
    near([welded.position(), welded.speed()], [0, 0], 1e-4);
    near(torn.speed(), 1, 2.001);
  });
});

describe('fast turns', () => {
  test.each([30, 60, 240])('a gyroscope precesses at mgr/Iω, at %i Hz', (rate) => {
    const lab = new Lab({ rate });
    const precession = (2 * G * 0.2) / (0.04 * 100);
    const options = {
      inertia: [0.04, 0.02, 0.02, 0, 0, 0],
      spin: [100, precession, 0],
      velocity: [0, 0, -0.2 * precession],
    };
    const top = lab.lump([0.2, 0, 0], 2, 1, options);
    lab.join('ball', null, top, { anchor: ZERO });
    lab.run(2);
    near(top.position, [0.2 * Math.cos(2 * precession), 0, -0.2 * Math.sin(2 * precession)], 0.004);
  });

  test('the bearing of a wheel that is steered feels I·ω·Ω', () => {
    const lab = weightless();
    const fork = lab.join('hinge', null, lab.lump(ZERO), { axis: Y_AXIS, motors: [motor('rx', { speed: 2 })] });
    const wheel = lab.lump(ZERO, 5, 1, { inertia: [0.4, 0.2, 0.2, 0, 0, 0], spin: [100, 0, 0] });
    const bearing = lab.join('hinge', fork.b, wheel);
    lab.run(1);
    near([bearing.torque, bearing.speed()], [80, 100], '1%');
  });

  test('a car at 100 rad/s rolls smoothly, and steers on the circle of its wheelbase', () => {
    const lab = new Lab({ ground: true });
    const { chassis, struts } = car(lab, 100);
    lab.run(1.5);
    const { least, most } = lab.range(0.5, () => chassis.position[1]);
    below(most - least, 1e-3);
    near(chassis.velocity, [30, 0, 0], '1%');
    for (const strut of struts.slice(0, 2))
      strut.configure({ motors: [motor('ry', { mode: 'servo', speed: 0.05, target: 0.01 })] });
    below(lab.range(2, () => lab.widestGap).most, 1e-4);
    near(chassis.spin[1], (30 * 0.01) / 2.6, '30%');
    near(rotate(chassis.quaternion, Y_AXIS), Y_AXIS, 0.05);
  });

  describe.each(FREE.ball)('a ball joint that swings through a half turn keeps within its energy, with', (freedom) => {
    test.each([
      ['a stop', { limits: [limit(freedom, -0.3, 0.3)] }, 1.01],
      // The substep in which a soft stop is met or left gains or loses a little.
      ['a soft stop', { limits: [limit(freedom, -0.3, 0.3, { stiffness: 500 })] }, 1.1],
      ['a spring', { springs: [{ freedom, stiffness: 50 }] }, 1.03],
    ])(`%s on ${freedom} alone`, (_, options, most) => {
      for (const spin of [
        [1, 9, 0.3],
        [6, 1, 8],
        [0.3, 0, 9],
        [0.01, 0, 9],
        [0, 0, 9],
      ]) {
        const lab = weightless();
        lab.join('ball', null, lab.lump(ZERO, 1, 1, { spin }), options);
        const { energy } = lab;
        below(lab.range(3, () => lab.energy).most, most * energy, `energy from ${spin}`);
      }
    });
  });
});

describe('scale', () => {
  test.each([1e-3, 1, 1e3])('a pendulum of %f m keeps its period and its load', (size) => {
    const lab = new Lab({ rate: size < 1 ? 240 : 30 });
    const mass = 1000 * size ** 3;
    const bob = lab.sphere(size / 10, { position: [size / 100, -size, 0], mass });
    const pivot = lab.join('hinge', null, bob, { anchor: ZERO, axis: Z_AXIS });
    const period = 2 * Math.PI * Math.sqrt((1.004 * size) / G);
    near(
      lab.period(3 * period, () => bob.position[0]),
      period,
      '0.5%',
    );
    near(pivot.force, mass * G, '0.1%');
  });

  test.each([0.005, 100])('boxes of %f m stack', (size) => {
    const lab = new Lab({ ground: true, sleep: true });
    const boxes = [0.5, 1.5, 2.5].map((y) =>
      lab.box(scale([1, 1, 1], size), { position: [0, y * size, 0], density: 1000 }),
    );
    lab.run(3);
    near(boxes[2].position, [0, 2.5 * size, 0], '0.5%');
    expect(boxes[2].asleep).toBe(true);
  });

  test('a chain swings the same 100 km from the origin', () => {
    const [here, there] = [0, 1e5].map((x) => {
      const lab = new Lab();
      const pins = linkage(
        lab,
        [0, 1, 2].map((i) => [x + i, 0, 0]),
      );
      lab.run(1);
      return pins.map((pin) => pin.position());
    });
    near(there, here, 1e-4);
  });
});

test.each(['exact', 'soft', 'baumgarte'])(
  'under %s, an island that stops being finite is frozen, and the rest runs on',
  (solver) => {
    for (const poison of [
      (body) => body.applyForce([NaN, 0, 0]),
      (body) => body.applyTorque([1e300, 0, 0]),
      (body) => body.setVelocity([Infinity, 0, 0]),
    ]) {
      const lab = new Lab({ solver, ground: true, gravity: ZERO });
      const [, { a, b }] = linkage(lab, [
        [0, 3, 0],
        [1, 3, 0],
        [2, 3, 0],
      ]);
      const bystander = lab.sphere(0.1, { position: [5, 1, 0], velocity: X_AXIS });
      poison(b);
      lab.run(1);
      expect(lab.frozen).toEqual([a, b]);
      expect(lab.readings.every(Number.isFinite)).toBe(true);
      near([...b.position, ...bystander.position], [1.5, 3, 0, 6, 1, 0], 1e-9);
    }
  },
);
