import { expect, test } from 'vitest';
import { setParam } from '../../../editor/fields/set-param.ts';
import { rotate } from '../../../engine/math/quaternion.ts';
import { dot } from '../../../engine/math/vector.ts';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { limbAxis } from '../../../nodes/building/joint-axis.ts';
import { addDrive, joinSpots } from '../../../nodes/building/join.ts';
import { mirrorBodies } from '../../../nodes/building/mirror-bodies.ts';
import { draftBody } from '../../../nodes/building/new-bodies.ts';
import { addRoadWheel, draftRoadWheel, takesRoadWheel } from '../../../nodes/building/road-wheels.ts';
import { findNodeType } from '../../../nodes/catalog/node-types.ts';
import { startWarnings } from '../../../nodes/diagnosis/warnings.ts';
import { setLabel, setParams } from '../../../nodes/document/edits.ts';
import { loadOn } from '../../../nodes/editing/joint-load.ts';
import { describeScene } from '../../../nodes/scene/describe-scene.ts';
import { machinesIn, vehicleIn } from '../../../nodes/scene/driven.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { closeTo } from '../rigs.js';
import { paramsOf, rigOf, run } from './rigs.js';

const SIDE = [0, 0, 1];
const spot = (body, point) => ({ body, point, axis: SIDE });
const BED = rigOf({
  world: ['world', { ground: true }],
  bed: ['body', { size: [2.4, 0.3, 1.2], position: [0, 0.6, 3], mass: 30 }],
});

function withWheel(rig, x, size) {
  const draft = draftRoadWheel(rig, draftBody('wheel', size, [x, 0.6, 3.6], SIDE, SIDE), SIDE, true);
  return addRoadWheel(rig, draft, 'bed').rig;
}
const halfCart = () => withWheel(withWheel(BED, 0.9, 0.8), -0.9, 0.5);
const cart = () => mirrorBodies(halfCart(), ['bed-wheel', 'bed-wheel-2']).rig;
const sinkOf = (rig) => 0.6 - run(new Simulation(rig), 3).read('bed.position')[1];

test('two wheels, a mirror and a motor make a cart that drives straight along +x', () => {
  const { rig } = addDrive(cart(), 'bed-strut', findNodeType('motor'));
  expect(paramsOf(rig, 'bed-wheel-2')).toMatchObject({ radius: 0.4, position: [-0.9, 0.4, 3.68] });
  expect(startWarnings(rig)).toEqual([]);
  const simulation = run(new Simulation(rig), 3);
  expect(simulation.read('bed.velocity')).toSatisfy(closeTo([(0.4 * 600 * Math.PI) / 180, 0, 0], 0.01));
  expect(simulation.read('bed-strut-2.speed')).toSatisfy(closeTo(600, 1));
});

test('a mirrored wheel steers the same way as its original', () => {
  const steering = addDrive(
    setParam(cart(), ['bed-strut'], 'steers', () => true),
    'bed-strut',
    findNodeType('motor'),
  );
  const rig = setParams(steering.rig, [steering.id], { freedom: 'ry', mode: 'servo', target: 20, maxForce: 1000 });
  const bodies = run(new Simulation(rig), 1).bodies();
  const axleOf = (id) => rotate(bodies.find((body) => body.id === id).quaternion, [0, 1, 0]);
  expect(Math.abs(axleOf('bed-wheel')[0])).toBeGreaterThan(0.3);
  expect(Math.abs(dot(axleOf('bed-wheel'), axleOf('mirror/bed-wheel')))).toBeCloseTo(1, 3);
});

test('only the side of a moving body takes a road wheel', () => {
  expect([SIDE, [0, 1, 0]].map((surface) => takesRoadWheel(BED, 'bed', surface))).toEqual([true, false]);
  expect(takesRoadWheel(rigOf({ wall: ['body', { motion: 'static' }] }), 'wall', SIDE)).toBe(false);
});

test('struts keep up with the mass that they carry, unless they were typed, and then a soft one is warned of', () => {
  // Four springs of 40 N/m for each kilogram.
  const sag = 9.81 / 160;
  expect(sinkOf(cart())).toBeCloseTo(sag, 3);
  expect(sinkOf(setParam(cart(), ['bed'], 'mass', () => 900))).toBeCloseTo(sag, 3);

  expect(
    paramsOf(
      setParam(cart(), ['bed'], 'mass', () => 900),
      'bed-wheel',
    ).mass,
  ).toBe(45);

  const typed = setParam(cart(), ['bed-strut', 'bed-strut-2'], 'stiffness', () => 1000);
  const heavy = setParam(typed, ['bed'], 'mass', () => 900);
  expect(paramsOf(heavy, 'bed-strut').stiffness).toBe(1000);
  const [warning, ...others] = startWarnings(heavy);
  expect([warning, ...others].map(({ node }) => node)).toEqual(['bed-strut', 'bed-strut-2']);
  expect(warning.message).toMatch(/too soft, and sinks 0.45 m .* to about 36/);
});

test('a wheel joint holds the wheel by its middle, whichever body is clicked first and wherever', () => {
  const disc = { shape: 'cylinder', radius: 0.4, length: 0.2, rotation: [90, 0, 0], position: [1, 0.4, 0.7] };
  const rig = rigOf({ bed: ['body', { size: [3, 0.3, 1.2], position: [0, 0.6, 0] }], tyre: ['body', disc] });
  const clicks = [{ ...spot('bed', [-1, 0.75, 0]), axis: [0, 1, 0] }, spot('tyre', [1.2, 0.5, 0.8])];
  const [one, other] = [clicks, clicks.toReversed()].map((both) => joinSpots(rig, findNodeType('wheel'), ...both).rig);
  expect(one).toEqual(other);
  expect(one.wires).toContainEqual({ from: 'tyre.body', to: 'wheel.b' });
  expect(describeScene(one).joints[0].localFrameB.position).toSatisfy(closeTo([0, 0, 0], 1e-9));
});

test('a ball holds the far lighter body, so that the cone of a hitch opens towards the trailer', () => {
  const rig = rigOf({ truck: ['body', { mass: 900 }], trailer: ['body', { mass: 300, position: [-3, 0, 0] }] });
  const hitched = joinSpots(rig, findNodeType('ball'), spot('truck', [-0.5, 0, 0]), spot('trailer', [-3, 0.5, 0])).rig;
  expect(hitched.wires).toContainEqual({ from: 'trailer.body', to: 'ball.b' });
  expect(paramsOf(hitched, 'ball')).toEqual({ anchor: [-0.5, 0, 0], axis: [-1, 0, 0] });
});

test('a ball that is clicked a little off the middle is square all the same', () => {
  const rig = rigOf({ truck: ['body', { mass: 900 }], trailer: ['body', { position: [-3, 0, 0] }] });
  const axisAt = (z) =>
    paramsOf(joinSpots(rig, findNodeType('ball'), spot('trailer', [-1, 0, z]), spot('truck', [0, 0, 0])).rig, 'ball')
      .axis;
  expect(axisAt(0.07)).toEqual([-1, 0, 0]);
  expect(axisAt(2)).toEqual([-0.70711, 0, -0.70711]);
});

test('a road wheel is not named after a vehicle that has no name of its own', () => {
  const draft = draftBody('wheel', 0.8, [0, 0.6, 0.5], SIDE, SIDE);
  const { nodes } = addRoadWheel(rigOf({ 'box-2': ['body', {}] }), draft, 'box-2').rig;
  expect(nodes.map(({ id }) => id)).toEqual(['box-2', 'wheel', 'strut']);
});

test('a road wheel is named after the label of its vehicle', () => {
  const { nodes } = withWheel(setLabel(BED, 'bed', 'Hay cart'), 0, 0.8);
  expect(nodes.slice(-2).map(({ id }) => id)).toEqual(['hay-cart-wheel', 'hay-cart-strut']);
});

test('a camera or a mirror does not tie a vehicle to the world', () => {
  const parts = { bed: ['body', { mass: 30 }], tyre: ['body', { mass: 2, position: [0, 0, 2] }], axle: ['hinge'] };
  const massWith = (type, ...wires) => {
    const graph = analyze(rigOf({ ...parts, other: [type] }, ['bed.body>axle.a', 'tyre.body>axle.b', ...wires]));
    return loadOn(graph.nodes.get('axle'), graph).mass;
  };
  expect(massWith('camera', 'bed.body>other.body')).toBe(32);
  expect(massWith('mirror', 'tyre.body>other.bodies')).toBeGreaterThanOrEqual(32);
  expect(massWith('weld', 'bed.body>other.b')).toBe(2);
});

test('a body in the middle has no other side to be mirrored to', () => {
  expect(mirrorBodies(rigOf({ crate: ['body'] }), ['crate']).refusal).toMatch(/no other side/);
});

test('a vehicle is what has a motor and is tied to nothing', () => {
  const driven = addDrive(cart(), 'bed-strut', findNodeType('motor')).rig;
  const tethered = joinSpots(driven, findNodeType('rope'), spot('bed', [0, 0.6, 3]), spot(undefined, [0, 3, 3])).rig;
  const vehicleOf = (scene) => scene.bodies[vehicleIn(scene)]?.node;
  expect([cart(), driven, tethered].map((rig) => vehicleOf(describeScene(rig)))).toEqual([undefined, 'bed', undefined]);
});

test('a machine is what a motor moves in one place, without its load or its neighbours', () => {
  const bodies = { arm: ['body'], hand: ['body'], load: ['body'], door: ['body'] };
  const joints = { mast: ['slider'], ram: ['motor'], wrist: ['hinge'], sling: ['rope'], pivot: ['hinge'] };
  const wires = [
    'arm.body>mast.b',
    'ram.motor>mast.motor',
    'arm.body>wrist.a',
    'hand.body>wrist.b',
    'hand.body>sling.a',
    'load.body>sling.b',
    'door.body>pivot.b',
  ];
  const scene = describeScene(rigOf({ ...bodies, ...joints }, wires));
  expect(machinesIn(scene).map((body) => scene.bodies[body].node)).toEqual(['arm', 'hand']);
});

test('a hitch that is a few degrees above a trailer’s middle points straight at it, and a slanting limb keeps its slant', () => {
  expect(limbAxis([0, 0.65, 0], [-1.2, 0.5, 0])).toEqual([-1, 0, 0]);
  expect(limbAxis([0, 0, 0], [0.6, -0.8, 0])).toEqual([0.6, -0.8, 0]);
});
