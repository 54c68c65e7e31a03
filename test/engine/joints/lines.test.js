// Rods, ropes, springs and pulleys.
import { describe, expect, test } from 'vitest';
import { X_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { G, Lab, limit, motor, weightless } from '../kit.js';
import { below, near } from '../near.js';

function hung(kind, options, settings, body) {
  const lab = new Lab(settings);
  return [lab, lab.tie(kind, null, lab.lump([0, -2, 0], 5, 1, body), options)];
}

describe('a rope', () => {
  test('catches a fall without a bounce', () => {
    const [lab, rope] = hung('rope', { length: 3 });
    below(lab.range(0.6, () => rope.position()).most, 3.0001);
    near(lab.range(1, () => rope.position()).least, 3, 1e-4);
  });

  test('swings a conical pendulum', () => {
    const lab = new Lab();
    const bob = lab.lump([3, -4, 0], 2, 1, { velocity: [0, 0, 3 * Math.sqrt(G / 4)] });
    const rope = lab.tie('rope', null, bob);
    near(
      lab.period(9, () => bob.position[2]),
      2 * Math.PI * Math.sqrt(4 / G),
      '0.02%',
    );
    near(rope.force, (2 * G * 5) / 4, '0.02%');
  });

  test.each(['rope', 'rod'])('or a %s that is given another length gets there without flinging its load', (kind) => {
    const [lab, line] = hung(kind);
    lab.run(0.2);
    line.configure({ length: 1 });
    near(lab.range(2, () => line.position()).least, 1, 1e-3);
    near(line.force, 5 * G, '0.1%');
  });
});

describe('a winch', () => {
  test.each([30, 60, 240])('hauls in and pays out at its speed, within its limits, at %i Hz', (rate) => {
    for (const speed of [-0.5, 0.5]) {
      const [lab, rope] = hung('rope', { motors: [motor('x', { speed })], limits: [limit('x', 1, 3)] }, { rate });
      lab.run(1);
      near([rope.position(), rope.length, rope.speed()], [2 + speed, 2 + speed, speed], 1e-3);
      near([rope.force, rope.effort()], [5 * G, -5 * G], '0.1%');
      lab.run(2);
      near([rope.position(), rope.length], [2 + 2 * speed, 2 + 2 * speed], 1e-3);
      near(rope.force, 5 * G, '0.1%');
    }
  });

  test('that is too weak is dragged out, and one that pays out fast goes slack', () => {
    const [lab, weak] = hung('rope', { motors: [motor('x', { speed: -1, maxForce: 20 })] });
    const fast = lab.tie('rope', null, lab.lump([0, -2, 0]), { motors: [motor('x', { speed: 30 })] });
    lab.run(1);
    near([weak.speed(), weak.force, weak.length], [G - 4, 20, weak.position()], 1e-3);
    near([fast.speed(), fast.force, fast.length], [G, 0, 32], 1e-6);
    expect(weak.stalled).toBe(true);
  });

  test('takes up slack before it pulls, and as a servo stops at a length', () => {
    const [lab, rope] = hung(
      'rope',
      { length: 3, motors: [motor('x', { mode: 'servo', speed: 1, target: 1.5 })] },
      { gravity: ZERO },
      { linearDamping: 20 },
    );
    lab.run(0.5);
    near([rope.length, rope.position(), rope.force], [2.5, 2, 0], 1e-6);
    lab.configure({ gravity: [0, -G, 0] });
    lab.run(3);
    near([rope.length, rope.position()], [1.5, 1.5], 1e-4);
  });

  test('that hauls all its rope in stays calm, and then sleeps', () => {
    const [lab, rope] = hung('rope', { motors: [motor('x', { speed: -1 })] }, { sleep: true }, { linearDamping: 1 });
    lab.run(3);
    below(lab.range(3, () => rope.position()).most, 0.01);
    expect(rope.b.asleep).toBe(true);
  });

  test('keeps its length when its motor is taken away', () => {
    const [lab, rope] = hung('rope', { motors: [motor('x', { speed: -0.1 })] });
    lab.run(1);
    rope.configure({ motors: [] });
    lab.run(1);
    near(rope.position(), 1.9, 1e-4);
  });
});

describe('a rod', () => {
  test('with a limit telescopes, and with a motor is a ram', () => {
    const [lab, strut] = hung('rod', { limits: [limit('x', 1, 2.5)] });
    const ram = lab.tie('rod', null, lab.lump([0, 1, 0], 5), {
      motors: [motor('x', { mode: 'servo', speed: 1, target: 1.5 })],
    });
    lab.run(1);
    near([strut.position(), strut.force, ram.position(), ram.effort()], [2.5, 5 * G, 1.5, 5 * G], 1e-3);
  });

  test('that is driven shorter for ever stalls when its ends meet', () => {
    const [lab, ram] = hung('rod', { motors: [motor('x', { speed: -1 })] });
    lab.run(3);
    near([ram.position(), ram.speed()], [0, 0], 0.0011);
    near(ram.force, 5 * G, '0.1%');
    expect(ram.stalled).toBe(true);
  });

  test('of no length pulls its points together and pins them', () => {
    const [lab, pin] = hung('rod', { length: 0 });
    lab.run(2);
    near([...pin.b.position, ...pin.b.velocity, pin.force], [...ZERO, ...ZERO, 5 * G], 1e-3);
  });

  test('whose points start together parts them to its length', () => {
    const lab = weightless();
    const rod = lab.tie('rod', lab.lump(ZERO), lab.lump(ZERO), { length: 1 });
    lab.run(2);
    near([rod.position(), lab.kineticEnergy], [1, 0], 1e-4);
  });
});

describe('a spring', () => {
  test('of no length swings through its anchor', () => {
    const lab = weightless();
    const { b } = lab.tie('spring', null, lab.lump(X_AXIS), { length: 0, springs: [{ freedom: 'x', stiffness: 25 }] });
    near(
      lab.period(5, () => b.position[0]),
      0.4 * Math.PI,
      '0.1%',
    );
    near(lab.range(2, () => b.position[0]).least, -1, 2e-3);
  });

  test('keeps its energy as an elastic pendulum', () => {
    const lab = new Lab();
    const coil = lab.tie('spring', null, lab.lump(X_AXIS), { springs: [{ freedom: 'x', stiffness: 40 }] });
    const { least, most } = lab.range(20, () => lab.energy + 20 * (coil.position() - 1) ** 2);
    near([least, most], [0, 0], 0.02);
  });
});

describe('a pulley', () => {
  function tackle(massA, massB, options) {
    const lab = new Lab();
    const [a, b] = [lab.lump([0, -9, 0], massA), lab.lump([1, -9, 0], massB)];
    return [lab, lab.tie('pulley', a, b, { pulleyA: ZERO, pulleyB: X_AXIS, ...options })];
  }

  test('trades force for travel by its ratio', () => {
    const [lab, rope] = tackle(3, 4, { ratio: 2 });
    lab.run(1);
    // 3g − T = 3·2a and 2T − 4g = 4a.
    near([rope.a.velocity[1], rope.b.velocity[1], rope.force], [-G / 4, G / 8, 4.5 * G], '0.01%');
  });

  test('is winched like a rope, and takes a new ratio without a jolt', () => {
    const [lab, rope] = tackle(2, 2, { motors: [motor('x', { speed: -0.2 })] });
    lab.run(1);
    near([rope.a.velocity[1], rope.b.velocity[1]], [0.1, 0.1], 1e-4);
    rope.configure({ ratio: 1.5, motors: [] });
    below(lab.range(0.5, () => rope.gap).most, 1e-4);
  });

  test('stays calm when a body is drawn up to its wheel', () => {
    const [lab] = tackle(1, 5);
    const { energy } = lab;
    below(lab.range(6, () => lab.energy).most, energy + 2);
    below(lab.widestGap, 1e-3);
  });
});

test.each(['rod', 'rope'])('a %s whose length is animated moves its load smoothly, and reads m·(g + a)', (kind) => {
  const lab = new Lab();
  const load = lab.lump([0, -3, 0], 5);
  const line = lab.tie(kind, null, load);
  for (let step = 1; step <= 120; step++) {
    const time = step / 60;
    line.configure({ length: 3 - (time * time) / 2 });
    lab.step();
    near(load.position[1], -line.length, 1e-4);
    near(load.velocity[1], time, 0.01);
    if (step > 1) near(line.force, 5 * (G + 1), '0.1%');
  }
});
