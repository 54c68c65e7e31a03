import { expect, test } from 'vitest';
import { readChannel } from '../../../nodes/readings/channels.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { advance, bead, GRAVITY, rangeOf, rigOf, WEIGHTLESS } from '../rigs.js';

function energy(simulation) {
  const [kinetic, gravitational, elastic, total] = readChannel(simulation, 'energy');
  return { kinetic, gravitational, elastic, total };
}

const drift = (simulation, seconds, from) =>
  Math.max(...rangeOf(simulation, seconds, () => energy(simulation).total).map((total) => Math.abs(total / from - 1)));

test('a falling body turns m·g·h into ½·m·v², and a static one has neither', () => {
  const rig = rigOf({ ball: bead([0, 10, 0], { mass: 2 }), post: bead([3, 50, 0], { motion: 'static' }) });
  const { kinetic, gravitational, total } = energy(advance(new Simulation(rig), 1));
  expect(kinetic).toBeCloseTo((2 * GRAVITY ** 2) / 2, 6);
  expect(gravitational).toBeCloseTo(2 * GRAVITY * (10 - GRAVITY / 2), 6);
  expect(total).toBeCloseTo(2 * GRAVITY * 10, 6);
});

test('height is measured against gravity, as much of it as the body feels', () => {
  const world = { type: 'world', gravity: [-4, 0, 0] };
  const rig = rigOf({ world, ball: bead([3, 7, 0], { mass: 2, gravityScale: 0.5 }) });
  expect(energy(new Simulation(rig)).gravitational).toBeCloseTo(2 * 0.5 * 4 * 3, 9);
});

test('a spinning sphere has ½·(2/5·m·r²)·ω²', () => {
  const rig = rigOf({ world: WEIGHTLESS, ball: bead([0, 0, 0], { mass: 5, spin: [0, 180, 0] }) });
  expect(energy(new Simulation(rig)).kinetic).toBeCloseTo((0.4 * 5 * 0.01 * Math.PI ** 2) / 2, 9);
});

const onSpring = (spring) =>
  new Simulation(
    rigOf(
      {
        world: WEIGHTLESS,
        bob: bead([1.3, 0, 0], { mass: 2 }),
        coil: { type: 'spring', anchorA: [0, 0, 0], length: 1, ...spring },
      },
      'bob.body > coil.b',
    ),
  );

test('a stretched spring holds ½·k·x², and trades it with its mass', () => {
  const simulation = onSpring({ stiffness: 50, damping: 0 });
  expect(energy(simulation).elastic).toBeCloseTo((50 * 0.3 ** 2) / 2, 9);
  expect(rangeOf(simulation, 2, () => energy(simulation).kinetic)[1]).toBeCloseTo(2.25, 2);
  expect(drift(simulation, 3, 2.25)).toBeLessThan(1e-4);
});

test('a spring that is given by its frequency holds ½·m·ω²·x²', () => {
  const simulation = onSpring({ frequency: 1, dampingRatio: 0 });
  expect(drift(simulation, 3, (2 * (2 * Math.PI) ** 2 * 0.3 ** 2) / 2)).toBeLessThan(1e-4);
});

const onSlider = (name, drive, velocity = [0, 0, 0]) =>
  new Simulation(
    rigOf(
      {
        world: WEIGHTLESS,
        bob: bead([0, 0, 0], { mass: 2, velocity }),
        rail: { type: 'slider', axis: [1, 0, 0] },
        drive: { type: name, ...drive },
      },
      'bob.body > rail.b',
      `drive.${name} > rail.${name}`,
    ),
  );

test('a soft limit holds nothing within its range, and all the energy at the turn', () => {
  const simulation = onSlider('limit', { min: -0.5, max: 0.5, stiffness: 20, damping: 0 }, [1, 0, 0]);
  expect(energy(advance(simulation, 0.4)).elastic).toBe(0);
  expect(rangeOf(simulation, 1, () => energy(simulation).elastic)[1]).toBeCloseTo(1, 2);
});

test('a spring motor beyond its cap holds F·x − F²/2k', () => {
  const simulation = onSlider('motor', { mode: 'spring', target: 1, speed: 0, stiffness: 40, damping: 0, maxForce: 8 });
  expect(energy(simulation).elastic).toBeCloseTo(8 - 64 / 80, 9);
  expect(drift(simulation, 3, 7.2)).toBeLessThan(2e-3);
});

test('a loose cable turns m·g·h into ½·m·v²', () => {
  const cable = { type: 'cable', start: [0, 20, 0], end: [4, 20, 0], pinStart: false, mass: 3, damping: 0 };
  const simulation = new Simulation(rigOf({ cable }));
  expect(energy(simulation).gravitational).toBeCloseTo(3 * GRAVITY * 20, 6);
  expect(energy(advance(simulation, 1)).kinetic).toBeCloseTo((3 * GRAVITY ** 2) / 2, 3);
});

test('a light cable under a load F holds F²·L / 2EA', () => {
  const cable = { type: 'cable', start: [0, 4, 0], mass: 0.01, stiffness: 5000, particles: 20 };
  const rig = rigOf({ load: bead([0, 2, 0], { mass: 10, linearDamping: 4 }), cable }, 'load.body > cable.b');
  const stored = ((10 * GRAVITY) ** 2 * 2) / (2 * 5000);
  expect(energy(advance(new Simulation(rig), 6)).elastic / stored).toBeCloseTo(1, 2);
});
