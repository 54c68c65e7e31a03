// What each joint transmits, and when that breaks it.
import { describe, expect, test } from 'vitest';
import { rotate } from '../../../engine/math/quaternion.ts';
import { cross, scale, subtract, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { breakage, frame, FREE, G, Lab, motor, weightless } from '../kit.js';
import { below, near } from '../near.js';

describe.each(Object.keys(FREE))('a %s', (type) => {
  const [axis, normal] = [
    [1, 2, 3],
    [0, 1, -1],
  ];
  const inWorld = (local) => rotate(frame(ZERO, axis, normal).quaternion, local);

  test.each(FREE.free)('bears a push along %s if it is locked, and gives way if not', (freedom) => {
    const lab = weightless();
    const joint = lab.join(type, null, lab.lump(ZERO, 2, 2), { axis, normal });
    const push = scale(inWorld({ x: X_AXIS, y: Y_AXIS, z: Z_AXIS }[freedom.at(-1)]), 6);
    const turns = freedom.length === 2;
    for (let i = 0; i < 30; i++) {
      if (turns) joint.b.applyTorque(push);
      else joint.b.applyForce(push);
      lab.step();
    }
    const free = FREE[type].includes(freedom);
    const reaction = free ? ZERO : scale(push, -1);
    near([...joint.forceVector, ...joint.torqueVector], turns ? [...ZERO, ...reaction] : [...reaction, ...ZERO], 1e-4);
    near([joint.position(freedom), joint.speed(freedom)], free ? [0.375, 1.5] : [0, 0], 1e-6);
  });
});

describe('a joint reports', () => {
  test("a torque about its anchor, which is b's when it slides", () => {
    const lab = new Lab();
    const rail = lab.join('slider', null, lab.lump([1, 0, 0.5], 3, 1, { velocity: [2, 0, 0] }), { anchor: ZERO });
    lab.run(1);
    near(rail.forceVector, [0, 3 * G, 0], 1e-4);
    near(rail.torqueVector, cross([1, 0, 0.5], [0, 3 * G, 0]), 1e-4);
  });

  test('the load on the world when that is its b', () => {
    const lab = new Lab();
    const weld = lab.join('weld', lab.lump([3, 1, 0], 2), null, { anchor: [2, 1, 0] });
    lab.run(0.2);
    near([...weld.forceVector, ...weld.torqueVector], [0, -2 * G, 0, 0, 0, -2 * G], 1e-4);
  });

  test.each(['rod', 'rope'])('three weights at the bottom of a swing from the level, as a %s', (kind) => {
    const lab = new Lab({ rate: 240 });
    const line = lab.tie(kind, null, lab.lump([1.5, 0, 0], 2));
    near(lab.range(1, () => line.force).most, 3 * 2 * G, '0.05%');
  });

  test.each([30, 60, 240])("an unbalanced rotor's mω²r at %i Hz", (rate) => {
    const lab = weightless({ rate });
    const rotor = lab.lump([0, 0.1, 0], 2, 0.1, { spin: [60, 0, 0], velocity: [0, 0, 6] });
    const axle = lab.join('hinge', null, rotor, { anchor: ZERO });
    lab.run(1);
    near(axle.force, 2 * 3600 * 0.1, '1%');
    near(axle.position(), 60, '0.3%');
  });

  test('the tension of a spring and its damper', () => {
    const lab = new Lab();
    const coil = lab.tie('spring', null, lab.lump([0, -1, 0], 2), {
      springs: [{ freedom: 'x', stiffness: 80, damping: 3 }],
    });
    lab.run(0.1);
    const before = coil.b.velocity;
    lab.step();
    near(coil.forceVector, subtract(scale(subtract(coil.b.velocity, before), 120), [0, -2 * G, 0]), 1e-8);
    lab.run(15);
    near(coil.force, 2 * G, '0.01%');
  });

  test('the truss forces of two rods, and even shares of redundant ropes', () => {
    const lab = new Lab();
    const [lamp, beam] = [lab.lump(ZERO, 5), lab.lump(ZERO, 9)];
    const rods = [
      [-3, 4, 0],
      [4, 3, 0],
    ].map((from) => lab.tie('rod', null, lamp, { from }));
    const ropes = [0, 1, 2].map(() => lab.tie('rope', null, beam, { from: Y_AXIS }));
    lab.run(0.5);
    near(
      [...rods, ...ropes].map(({ force }) => force / G),
      [4, 3, 3, 3, 3],
      1e-3,
    );
  });

  test('its load from the first step on', () => {
    const lab = new Lab();
    let last = null;
    for (let i = 1; i <= 10; i++) last = lab.join('ball', last, lab.lump([0, -i, 0], 1), { anchor: [0, 0.5 - i, 0] }).b;
    lab.step();
    near(lab.joints[0].force, 10 * G, '0.5%');
  });
});

describe('breakage', () => {
  function struck(rate, window, impulse) {
    const lab = weightless({ rate });
    const weld = lab.join('weld', null, lab.lump(ZERO), { breakages: [breakage({ force: 100, window })] });
    lab.run(0.5);
    weld.b.applyImpulse([impulse, 0, 0]);
    lab.run(0.5);
    return weld;
  }

  test.each([30, 60, 100, 240])('threshold × window is a breaking impulse at %i Hz', (rate) => {
    for (const window of [0.05, 0.2]) {
      expect(struck(rate, window, 98 * window).broken).toBe(false);
      expect(struck(rate, window, 102 * window).broken).toBe(true);
    }
  });

  test('a steady overload breaks when the window has filled far enough, asleep or not', () => {
    const lab = new Lab({ sleep: true });
    const hook = lab.join('ball', null, lab.lump(ZERO), { breakages: [breakage({ force: G / 2, window: 3 })] });
    while (!hook.broken && lab.time < 3) lab.step();
    near(lab.time, 1.5, 0.02);
    expect(lab.broken).toEqual([hook]);
    lab.step();
    expect([hook.force, hook.gap, lab.broken.length]).toEqual([0, 0, 0]);
  });

  test('only the weakest link of a chain goes, and the rest never feel more than its load', () => {
    const lab = new Lab();
    let last = null;
    for (const [i, force] of [400, 30, 400].entries())
      last = lab.join('weld', last, lab.lump([0, -i, 0]), { breakages: [breakage({ force })] }).b;
    lab.run(0.2);
    near(lab.joints[1].loadShare, (2 * G) / 30, '0.1%');
    last.applyImpulse([0, -10, 0]);
    lab.run(0.2);
    expect(lab.joints.map(({ broken }) => broken)).toEqual([false, true, false]);
  });

  test("a motor's torque counts, and gear teeth strip", () => {
    const lab = weightless();
    const input = lab.join('hinge', null, lab.lump(ZERO, 1, 1), { motors: [motor('rx', { speed: 99, maxForce: 10 })] });
    const output = lab.join('hinge', null, lab.lump(Y_AXIS, 1, 4));
    const teeth = lab.couple(input, output, 0.5, { breakages: [breakage({ torque: 10.5 })] });
    lab.run(0.5);
    near([input.torque, teeth.torque], [10, 10], 1e-3);
    teeth.configure({ breakages: [breakage({ torque: 9.5 })] });
    lab.run(0.5);
    expect(teeth.broken).toBe(true);
    below(output.speed(), 1.3);
  });
});
