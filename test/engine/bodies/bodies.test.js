import { describe, expect, test } from 'vitest';
import { fromAxisAngle, IDENTITY, rotate } from '../../../engine/math/quaternion.ts';
import { X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { G, Lab, weightless } from '../kit.js';
import { below, near } from '../near.js';

const CUBE = [1, 1, 1];

describe('a loose body', () => {
  test.each([30, 60, 240])('flies a parabola, by its gravity scale, at %i Hz', (rate) => {
    const lab = new Lab({ rate });
    const body = lab.lump(ZERO, 3, 1, { velocity: [2, 5, 0], gravityScale: 0.5 });
    lab.run(2);
    near(body.position, [4, 10 - G, 0], 1e-10);
  });

  test('is damped by the second', () => {
    const lab = new Lab();
    const body = lab.lump(ZERO, 3, 1, { velocity: [4, 0, 0], spin: [0, 6, 0], linearDamping: 2, angularDamping: 1.5 });
    lab.run(1);
    near(body.velocity, [4 * Math.exp(-2), (-G / 2) * (1 - Math.exp(-2)), 0], '0.02%');
    near(body.spin[1], 6 * Math.exp(-1.5), '0.02%');
  });

  test.each([2, 50, 1000])('reaches its terminal speeds with a damping of %i', (damping) => {
    const lab = new Lab();
    const body = lab.lump(ZERO, 3, 2, { linearDamping: damping, angularDamping: damping });
    lab.run(6, () => body.applyTorque([8, 0, 0]));
    near(body.velocity[1], -G / damping, '0.1%');
    near(body.spin[0], 4 / damping, '0.1%');
  });

  test('weighs the same on a joint, however it is damped', () => {
    const lab = new Lab();
    const hook = lab.join('ball', null, lab.lump(ZERO, 3, 1, { linearDamping: 20 }));
    lab.run(0.5);
    near(hook.force, 3 * G, '0.001%');
  });

  test('takes forces for one step, and impulses at once', () => {
    const lab = weightless();
    const [pushed, struck] = [lab.lump(ZERO, 2, 0.5), lab.lump(ZERO, 2, 0.5)];
    pushed.applyForce([0, 60, 0], [1, 0, 0]);
    struck.applyImpulse([0, 1, 0], [1, 0, 0]);
    lab.run(0.5);
    for (const body of [pushed, struck]) near([...body.velocity, ...body.spin], [0, 0.5, 0, 0, 0, 2], 1e-12);
  });

  test('flips about its middle axis, and keeps its energy and angular momentum', () => {
    const lab = weightless();
    const book = lab.box([0.3, 0.2, 0.05], { spin: [0.01, 20, 0] });
    const { energy, angularMomentum } = lab;
    below(lab.range(5, () => rotate(book.quaternion, Y_AXIS)[1]).least, -0.99);
    near(lab.energy, energy, '0.001%');
    near(lab.angularMomentum, angularMomentum, '0.001%');
  });

  test('wobbles at L/I when it is a symmetric top', () => {
    const lab = weightless();
    const top = lab.box(CUBE, { inertia: [1, 1.8, 1, 0, 0, 0], spin: [1, 10, 0] });
    near(
      lab.period(4, () => top.spin[2]),
      (2 * Math.PI) / Math.hypot(1, 18),
      '0.3%',
    );
  });

  test('turns about its centre of mass, with a full inertia tensor', () => {
    const lab = weightless();
    const body = lab.box(CUBE, { centerOfMass: [0.5, 0, 0], inertia: [2, 3, 4, 0.5, 0, 0], spin: [0, 0, Math.PI] });
    lab.run(1);
    near(body.position, [1, 0, 0], 1e-6);
    body.setSpin(ZERO);
    body.applyImpulse([0, 0, 1], [0.5, 1, 0]);
    near(body.spin, [3 / 5.75, -0.5 / 5.75, 0], 1e-6);
  });

  test('has the mass and inertia of all its parts', () => {
    const parts = [-1, 1].map((x) => ({ shape: { type: 'box', size: CUBE }, position: [x + 3, 0, 0] }));
    const dumbbell = weightless().addBody({ parts, density: 6, spin: Z_AXIS });
    near([dumbbell.mass, ...dumbbell.centerOfMass, dumbbell.kineticEnergy], [12, 3, 0, 0, 7], 1e-12);
  });

  test('passes through the groups that are not in its mask, and never through the ground', () => {
    const lab = new Lab({ ground: true });
    lab.box([9, 1, 9], { position: [0, 0.5, 0], motion: 'static', groups: 2 });
    const [held, sunk] = [2, 1].map((mask, i) => lab.sphere(0.2, { position: [i, 1.5, 0], mask }));
    lab.run(1.5);
    near([held.position[1], sunk.position[1]], [1.2, 0.2], 1e-3);
  });

  test('is refused without a mass or an inertia', () => {
    for (const bad of [{ mass: 0 }, { mass: NaN }, { inertia: [1, 0, 1, 0, 0, 0] }, { parts: [] }])
      expect(() => weightless().box(CUBE, bad)).toThrow(RangeError);
  });
});

describe('a kinematic body', () => {
  test('keeps its velocities whatever pushes it, and carries what lies on it', () => {
    const lab = new Lab();
    const tray = lab.box([4, 0.2, 4], { motion: 'kinematic', velocity: [0.5, 0.2, 0] });
    const load = lab.box(CUBE, { position: [0, 0.6, 0], mass: 1e4 });
    lab.run(2);
    near(tray.position, [1, 0.4, 0], 1e-12);
    near(load.velocity, [0.5, 0.2, 0], 1e-3);
    near(load.position[1], 1, 1e-3);
  });

  test('reaches a pose in one step, then stops, or flies on if it turns dynamic', () => {
    const lab = weightless();
    const [stopped, thrown] = [0, 1].map(() => lab.lump(ZERO, 1, 1, { motion: 'kinematic' }));
    const pose = { position: [0.1, 0, 0], quaternion: fromAxisAngle(Y_AXIS, 0.05) };
    for (const body of lab.bodies) body.moveTo(pose);
    lab.step();
    near([...stopped.position, ...stopped.quaternion], [...pose.position, ...pose.quaternion], 1e-14);
    thrown.configure({ motion: 'dynamic' });
    lab.run(1);
    near([...stopped.position, ...stopped.velocity], [0.1, 0, 0, 0, 0, 0], 1e-14);
    near([...thrown.velocity, ...thrown.spin], [6, 0, 0, 0, 3, 0], 1e-10);
  });

  test('whirls a body that is joined to it, with a force of mω²r', () => {
    const lab = weightless();
    const hub = lab.lump(ZERO, 1, 1, { motion: 'kinematic', spin: [0, 5, 0] });
    const arm = lab.join('weld', hub, lab.lump([2, 0, 0], 3));
    lab.run(2);
    near(arm.force, 3 * 25 * 2, '0.1%');
    near(arm.b.position, [2 * Math.cos(10), 0, -2 * Math.sin(10)], 1e-4);
  });

  test('takes a joined body along when it jumps, and leaves it at rest', () => {
    const lab = weightless();
    const hand = lab.lump(ZERO, 1, 1, { motion: 'kinematic' });
    const { b: held } = lab.join('weld', hand, lab.lump(X_AXIS));
    lab.run(0.1);
    hand.moveTo({ position: [3, 0, 0], quaternion: fromAxisAngle(Z_AXIS, Math.PI / 2) });
    lab.run(0.2);
    near([...held.position, ...held.velocity], [3, 1, 0, 0, 0, 0], 1e-3);
  });

  test('counts the turns of a joint that holds no dynamic body', () => {
    const lab = weightless();
    const axle = lab.join('hinge', null, lab.lump(ZERO, 1, 1, { motion: 'kinematic', spin: [10, 0, 0] }));
    lab.run(2);
    near([axle.position(), axle.speed()], [20, 10], 1e-6);
  });

  test('a static one that is moved sets down what it held', () => {
    const lab = new Lab({ ground: true, sleep: true });
    const shelf = lab.box(CUBE, { position: [0, 0.5, 0], motion: 'static' });
    const ball = lab.sphere(0.1, { position: [0, 1.1, 0] });
    lab.run(1);
    shelf.teleport({ position: [5, 0.5, 0], quaternion: IDENTITY });
    lab.run(1);
    near(ball.position[1], 0.1, 1e-3);
  });
});

describe('a planar world', () => {
  test('keeps everything in its plane, whatever the push', () => {
    const lab = new Lab({ planar: true, ground: true, gravity: [0, -G, 3] });
    const box = lab.box([1, 0.4, 0.7], {
      position: [0, 2, 0.3],
      quaternion: fromAxisAngle(X_AXIS, 0.4),
      spin: [3, 2, 1],
    });
    lab.run(3, () => box.applyImpulse([0, 0, 0.1], ZERO));
    near([box.position[2], box.velocity[2], box.spin[0], box.spin[1]], [0.3, 0, 0, 0], 1e-12);
  });

  test.each(['hinge', 'ball', 'universal'])('swings a pendulum on a %s', (type) => {
    const lab = new Lab({ planar: true });
    const bob = lab.lump([0.02, -1, 0], 2, 0.5);
    const pivot = lab.join(type, null, bob, { anchor: ZERO, axis: Z_AXIS });
    near(
      lab.period(8, () => bob.position[0]),
      2 * Math.PI * Math.sqrt(1.25 / G),
      '0.05%',
    );
    near(pivot.force, 2 * G, '0.1%');
  });
});
