// Separate frames, starts apart, and joints that come and go in a run.
import { describe, expect, test } from 'vitest';
import { fromRotationVector, IDENTITY, rotate } from '../../../engine/math/quaternion.ts';
import { scale, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { breakage, DEGREE, frame, FREE, G, Lab, limit, motor, weightless } from '../kit.js';
import { below, near } from '../near.js';

describe.each(Object.keys(FREE))('a %s that starts apart', (type) => {
  test.each([30, 90, 180])('and %i° askew is eased in, and nothing is flung', (degrees) => {
    for (const axis of [X_AXIS, Y_AXIS, Z_AXIS, [0.6, 0, 0.8]]) {
      const lab = weightless();
      const frameB = { position: [0.3, 0.2, -0.4], quaternion: fromRotationVector(scale(axis, degrees * DEGREE)) };
      const joint = lab.join(type, lab.box([1, 1, 2], { mass: 5, collide: false }), lab.lump(X_AXIS), {
        anchor: ZERO,
        frameB,
      });
      below(lab.range(2, () => lab.kineticEnergy).most, 1e-6, `energy about ${axis}`);
      below(joint.gap, 1e-5, `gap about ${axis}`);
    }
  });
});

describe('separate frames', () => {
  test('make a door start ajar, and it is eased back if that is outside its limit', () => {
    for (const [max, rest] of [
      [2, 1],
      [0.5, 0.5],
    ]) {
      const lab = weightless();
      const frameB = { position: ZERO, quaternion: fromRotationVector(X_AXIS) };
      const door = lab.join('hinge', null, lab.lump(Y_AXIS), { anchor: ZERO, frameB, limits: [limit('rx', 0, max)] });
      near(door.position(), 1, 1e-12);
      lab.run(1);
      near([door.position(), door.speed()], [rest, 0], 1e-4);
    }
  });

  test('choose the count of turns that lies within the limit', () => {
    const lab = weightless();
    const frameB = { position: ZERO, quaternion: fromRotationVector([4, 0, 0]) };
    const lid = lab.join('hinge', null, lab.lump(Y_AXIS), { anchor: ZERO, frameB, limits: [limit('rx', 0, 4.5)] });
    lab.run(0.5);
    near([lid.position(), ...lid.b.position], [4, ...Y_AXIS], 1e-6);
  });

  test('close a whole chain that hangs apart, with less energy than a drop of 5 cm', () => {
    const lab = new Lab();
    let last = null;
    for (let i = 0; i < 8; i++)
      last = lab.join('ball', last, lab.lump([0.1, -i - 0.6, 0]), {
        anchor: [0, -i, 0],
        frameB: frame([0.1, -i - 0.2, 0]),
      }).b;
    below(lab.range(2, () => lab.kineticEnergy).most, 8 * G * 0.05);
    below(lab.widestGap, 1e-4);
  });
});

describe('a joint that is switched off', () => {
  test('holds nothing, and eases back to its old frames when it is switched on', () => {
    const lab = new Lab();
    const weld = lab.join('weld', null, lab.lump(ZERO, 2, 1));
    lab.run(0.2);
    weld.configure({ enabled: false });
    weld.b.setSpin([1, 2, 3]);
    lab.run(0.5);
    near([weld.b.velocity[1], weld.force], [-G / 2, 0], 1e-6);
    weld.configure({ enabled: true });
    lab.step();
    below(weld.b.position[1], -1);
    below(lab.range(2, () => weld.b.position[1]).most, 1e-3);
    near([...weld.b.position, ...weld.b.quaternion, weld.force], [...ZERO, ...IDENTITY, 2 * G], 1e-4);
  });

  test('goes on reading its freedom, and counts the turns', () => {
    const lab = weightless();
    const axle = lab.join('hinge', null, lab.lump(ZERO, 1, 1, { spin: [5, 0, 0] }));
    lab.run(1);
    axle.configure({ enabled: false });
    lab.run(2);
    near([axle.position(), axle.speed()], [15, 5], 1e-4);
    axle.configure({ enabled: true });
    lab.run(1);
    near(axle.position(), 20, 1e-4);
  });
});

describe('attach', () => {
  test('mends a broken joint where its bodies are, with its freedoms at zero', () => {
    const lab = new Lab();
    const hinge = lab.join('hinge', null, lab.lump(ZERO, 1, 1, { spin: [4, 0, 0] }), {
      breakages: [breakage({ force: 5 })],
    });
    lab.run(1);
    expect(hinge.broken).toBe(true);
    hinge.configure({ breakages: [] });
    hinge.attach();
    const { position } = hinge.b;
    near(hinge.position(), 0, 1e-12);
    lab.run(1);
    near([...hinge.b.position, hinge.position(), hinge.force], [...position, 4, G], 1e-4);
    expect(hinge.broken).toBe(false);
  });

  test('is an inelastic collision between the new bodies', () => {
    const lab = weightless();
    const [first, second] = [lab.lump(ZERO, 1, 1, { velocity: [4, 0, 0] }), lab.lump(X_AXIS, 3)];
    const latch = lab.join('weld', null, lab.lump(Y_AXIS), { attached: false });
    latch.attach({ a: first, b: second });
    lab.run(0.5);
    near([first.velocity[0], second.velocity[0]], [1, 1], 1e-6);
  });

  test('measures a default length again, and keeps one that was given', () => {
    const lab = weightless();
    const ropes = [null, 5].map((length) =>
      lab.tie('rope', null, lab.lump(X_AXIS, 1, 1, { velocity: X_AXIS }), { length, attached: false }),
    );
    lab.run(1);
    for (const rope of ropes) rope.attach();
    near(
      ropes.map(({ length }) => length),
      [2, 5],
      1e-9,
    );
  });

  test('meshes gears where they are, also when a hinge of theirs takes hold anew', () => {
    const lab = weightless();
    const [input, output] = [0, 1].map((y) => lab.join('hinge', null, lab.lump([0, y, 0])));
    input.configure({ motors: [motor('rx', { speed: 3 })] });
    const gear = lab.couple(input, output, 2, { attached: false });
    lab.run(1);
    gear.attach();
    below(lab.range(1, () => gear.gap).most, 1e-4);
    output.attach();
    below(lab.range(1, () => gear.gap).most, 1e-4);
    near(output.position(), 6, 1e-3);
  });

  test("keeps a hinge's axis with its body, and a rider on its path", () => {
    const lab = weightless();
    const track = lab.tie('path', null, lab.lump(ZERO, 1, 1, { velocity: X_AXIS }), {
      points: [ZERO, [3, 0, 0]],
      closed: false,
      orientation: 'tangent',
    });
    lab.run(1);
    track.attach();
    lab.run(3);
    near([track.position(), ...track.b.position, ...rotate(track.b.quaternion, Y_AXIS)], [2, 3, 0, 0, ...Y_AXIS], 1e-4);
  });
});

test('bodies collide unless an attached joint between them says not', () => {
  const lab = new Lab();
  const [shelf, ball] = [lab.box([2, 1, 2], { motion: 'static' }), lab.sphere(0.5, { position: Y_AXIS })];
  lab.join('free', shelf, ball, { collide: true });
  const filter = lab.join('free', shelf, ball, { attached: false });
  lab.run(0.5);
  near(ball.position[1], 1, 1e-3);
  filter.attach();
  lab.run(1);
  near(ball.velocity[1], -G, 1e-3);
});

test('settings that a joint cannot have are refused, and leave it as it was', () => {
  const lab = new Lab();
  const hinge = lab.join('hinge', null, lab.lump(ZERO));
  const { settings } = hinge;
  for (const bad of [
    { limits: [limit('x', 0, 1)] },
    { cones: [{ swingY: 1, swingZ: 1 }] },
    { orientationMotors: [motor('rx')] },
  ]) {
    expect(() => hinge.configure(bad)).toThrow(RangeError);
    expect(hinge.settings).toBe(settings);
  }
  expect(() => lab.join('weld', hinge.b, hinge.b)).toThrow(/itself/);
  expect(() => lab.couple(hinge, lab.join('weld', null, hinge.b), 1)).toThrow(/freedom/);
});
