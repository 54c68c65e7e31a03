// Opens every example, and checks that it shows what its description says.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NODE_TYPES } from '../../nodes/catalog/node-types.ts';
import { parseRig, simulate, stringifyRig } from '../../nodes/index.ts';
import { advance, closeTo, GRAVITY, rangeOf } from '../nodes/rigs.js';

const FOLDER = new URL('../../examples/', import.meta.url);
const NAMES = readdirSync(FOLDER, { recursive: true })
  .filter((file) => file.endsWith('.rig.json'))
  .map((file) => file.replace('.rig.json', '').replaceAll('\\', '/'));
const textOf = (name) => readFileSync(new URL(`${name}.rig.json`, FOLDER), 'utf8');

const sweep = (sim, seconds, address, axis) => rangeOf(sim, seconds, () => [sim.read(address)].flat()[axis ?? 0]);
const tiltOf = (sim, id) => {
  const [x, , z] = sim.bodies().find((body) => body.id === id).quaternion;
  return (Math.acos(1 - 2 * (x * x + z * z)) * 180) / Math.PI;
};

const POINTS = {
  'first-rig'(sim) {
    expect(advance(sim, 20).read('axle.speed')).toBeCloseTo(90);
    expect(sim.read('rope.broken')).toBe(false);
    sim.setKey('ArrowUp', true);
    expect(advance(sim, 6).read('rope.broken')).toBe(true);
  },
  pendulum(sim) {
    expect(sweep(sim, 5, 'pivot.position')).toSatisfy(closeTo([-100, 0], 0.5));
  },
  sampler(sim) {
    const swings = ['link-3.position', 'ball.position'].map((address, i) => sweep(sim, 2, address, 2 * i));
    for (const [least, most] of [...swings, sweep(sim, 2, 'spring.position')])
      expect(most - least).toBeGreaterThan(0.4);
    expect(sim.read('axle.position')).toSatisfy(closeTo(540, 3));
  },
  door(sim) {
    expect(sweep(sim, 8, 'pivot.position')).toSatisfy(closeTo([0, 110], 2));
  },
  'four-bar'(sim) {
    const [least, most] = sweep(sim, 6, 'output.position');
    expect(sim.read('input.position')).toSatisfy(closeTo(720, 3));
    expect(most - least).toSatisfy((swing) => swing > 40 && swing < 60);
  },
  crane(sim) {
    advance(sim, 10).setKey('ArrowUp', true);
    expect(advance(sim, 1).read('crate.position')[1]).toBeGreaterThan(2.3);
    expect(sim.read('cable.broken')).toBe(false);
    expect(advance(sim, 3).read('cable.broken')).toBe(true);
    sim.setKey('ArrowRight', true);
    expect(advance(sim, 2).read('turntable.position')).toBeGreaterThan(15);
  },
  'joints/weld'(sim) {
    expect(sweep(sim, 2, 'board.position', 1)[0]).toBeLessThan(1.3);
    expect(sim.read('rigid.torque')).toBeCloseTo(10 * GRAVITY, 1);
  },
  'joints/hinge'(sim) {
    expect(sweep(sim, 2, 'parcel.position', 1)[1]).toBeGreaterThan(2);
  },
  'joints/slider'(sim) {
    expect(advance(sim, 5).read('rail.position')).toBeCloseTo(2.5, 2);
    sim.setKey('ArrowDown', true);
    expect(advance(sim, 5).read('rail.position')).toBeCloseTo(0, 2);
  },
  'joints/ball'(sim) {
    const [forward, sideways] = [[], []];
    advance(sim, 4, () => {
      forward.push(sim.read('joint.ry'));
      sideways.push(Math.abs(sim.read('joint.rz')));
    });
    expect(Math.max(...forward)).toBeGreaterThan(40);
    expect(Math.max(...sideways)).toSatisfy((widest) => widest > 20 && widest < 27);
  },
  'joints/cylindrical'(sim) {
    expect(sweep(sim, 2, 'sleeve.x')[0]).toSatisfy(closeTo(-2.5, 0.1));
    expect(sim.read('sleeve.rx')).toSatisfy(closeTo(720, 1));
  },
  'joints/universal'(sim) {
    const bend = Math.cos((35 * Math.PI) / 180);
    expect(sweep(advance(sim, 0.5), 3, 'output.speed')).toSatisfy(closeTo([120 * bend, 120 / bend], 1.5));
  },
  'joints/pin-slot'(sim) {
    const fromCrossing = () => Math.hypot(sim.read('ladder.position')[0], sim.read('ladder.position')[1] - 2);
    expect(rangeOf(sim, 3, fromCrossing)).toSatisfy(closeTo([0.75, 0.75], 0.002));
    expect(sweep(sim, 4, 'ladder.position', 1)[0]).toBeLessThan(1.3);
  },
  'joints/planar'(sim) {
    expect(sweep(sim, 8, 'puck.position')).toSatisfy(closeTo([-1.35, 1.35], 0.03));
    expect(sim.read('puck.position')[1]).toBeCloseTo(0.86, 3);
  },
  'joints/rectangular'(sim) {
    expect(sweep(sim, Math.PI, 'head.position')).toSatisfy(closeTo([-0.9, 0.9], 0.02));
    expect(sim.read('head.position')).toSatisfy(closeTo([0, 1.5, 0], 0.04));
  },
  'joints/cartesian'(sim) {
    expect(rangeOf(sim, 6, () => tiltOf(sim, 'tray'))[1]).toBeLessThan(0.01);
    expect(sim.read('glass.position')[1]).toBeGreaterThan(sim.read('tray.position')[1]);
  },
  'joints/parallel'(sim) {
    expect(tiltOf(advance(sim, 3), 'steady')).toBeLessThan(0.01);
    expect(tiltOf(sim, 'loose')).toBeGreaterThan(80);
  },
  'joints/wheel'(sim) {
    sim.setKey('ArrowUp', true);
    expect(advance(sim, 2).read('chassis.position')[0]).toBeGreaterThan(3);
    sim.setKey('ArrowLeft', true);
    expect(advance(sim, 1.5).read('chassis.position')[2]).toBeLessThan(-2);
    expect(tiltOf(sim, 'chassis')).toBeLessThan(15);
  },
  'joints/six-dof'(sim) {
    expect(sweep(sim, 6, 'joint.x')).toSatisfy(closeTo([-1.6, 1.6], 0.03));
    expect(sim.read('joint.rzSpeed')).toBeCloseTo(180, 1);
  },
  'joints/free'(sim) {
    expect(advance(sim, 4).read('slab.position')).toSatisfy(closeTo([0, 1.8, 0], 0.01));
    expect(sim.read('slab.rotation')).toSatisfy(closeTo([0, 60, 20], 0.2));
  },
  'joints/rod'(sim) {
    expect(advance(sim, 7).read('ram.position')).toBeCloseTo(1.7, 2);
    expect(sim.read('load.position')[0]).toBeLessThan(-1.2);
  },
  'joints/rope'(sim) {
    expect(sweep(sim, 0.3, 'tether.force')[1]).toBe(0);
    expect(sweep(sim, 2, 'tether.position')[1]).toBeCloseTo(2, 2);
  },
  'joints/spring'(sim) {
    expect(rangeOf(sim, 3, () => sim.read('coil-1.position') - sim.read('coil-2.position'))).toSatisfy(
      closeTo([0, 0], 1e-3),
    );
    expect(advance(sim, 7).read('coil-3.position')).toSatisfy(closeTo(1.3 + (2 * GRAVITY) / 40, 0.01));
  },
  'joints/pulley'(sim) {
    expect(advance(sim, 1).read('light.velocity')[1]).toBeCloseTo(GRAVITY / 9, 2);
  },
  'joints/gear'(sim) {
    expect([advance(sim, 1).read('output.speed'), sim.read('input.effort')]).toSatisfy(closeTo([-45, 2], 0.02));
  },
  'joints/rack'(sim) {
    const slip = () => sim.read('rail.position') - (0.3 * sim.read('axle.position') * Math.PI) / 180;
    expect(rangeOf(sim, 2, slip)).toSatisfy(closeTo([0, 0], 1e-3));
    expect(sweep(sim, 4, 'rail.position')[1]).toBeGreaterThan(0.9);
  },
  'joints/path'(sim) {
    expect(advance(sim, 15).read('track.position')).toBeGreaterThan(30);
    expect(sim.read('track.gap')).toBeLessThan(1e-3);
  },
};

test.each(NAMES)('%s is canonical, complete and free of problems, and makes its point', (name) => {
  const { rig, problems } = parseRig(textOf(name));
  expect(stringifyRig(rig)).toBe(textOf(name));
  expect([rig.name, rig.description, rig.camera]).not.toContain(undefined);
  expect([...rig.layout.keys()].sort()).toEqual(rig.nodes.map(({ id }) => id).sort());
  const sim = simulate(rig);
  // Those that need a player are played in test files of their own.
  if (/^(gameplay|lessons|ragdolls|subrigs)\//.test(name)) advance(sim, 0.5);
  else POINTS[name](sim);
  expect([...problems, ...sim.problems]).toEqual([]);
});

test.each(NODE_TYPES.filter((type) => type.joint))('there is an example of a $type', ({ type }) => {
  const { rig } = parseRig(textOf(`joints/${type.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`));
  expect(rig.nodes.map((node) => node.type)).toContain(type);
});
