import { BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, PlaneGeometry, Scene, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { loadRig } from '../../threejs/index.ts';
import { bead, GRAVITY, rigOf, WEIGHTLESS } from '../nodes/rigs.js';

const cube = (x, y, z) => new Mesh(new BoxGeometry()).translateX(x).translateY(y).translateZ(z);
const ball = (position, more) => bead(position, { collide: true, radius: 0.1, ...more });

/** Returns the contacts. */
function play(loaded, seconds) {
  const heard = [];
  loaded.on('contact', (event) => heard.push(event));
  for (let i = 0; i < seconds * 60; i++) loaded.update(1 / 60);
  return heard;
}

test('a level collides where it is drawn, however it is nested, turned, scaled, mirrored or instanced', async () => {
  const floor = new Mesh(new PlaneGeometry(1, 1).toNonIndexed()).translateY(1).rotateX(-Math.PI / 2);
  const pillars = new InstancedMesh(new BoxGeometry(), undefined, 2);
  for (const i of [0, 1]) pillars.setMatrixAt(i, new Matrix4().makeTranslation(3 + 3 * i, i, 0));
  const level = new Group().add(floor, pillars).rotateY(0.7);
  level.scale.set(-2, 3, 2);
  new Scene().add(new Group().add(level).translateX(5).translateY(-1));
  const tops = [new Vector3(0.1, 1, 0.2), new Vector3(3, 0.5, 0), new Vector3(6, 1.5, 0)];
  const drawn = () => tops.map((top) => level.localToWorld(top.clone()));
  const before = drawn();
  const balls = Object.fromEntries(before.map(({ x, y, z }, i) => [`ball-${i}`, ball([x, y + 0.5, z])]));
  const loaded = await loadRig(rigOf(balls), { bodies: { level: { object: level } } });
  expect(play(loaded, 1).map(({ a, b }) => [a, b].includes('level'))).toEqual([true, true, true]);
  drawn().forEach((top, i) => {
    expect(top.distanceTo(before[i])).toBeLessThan(1e-6);
    expect(loaded.simulation.read(`ball-${i}.position`)[1]).toBeCloseTo(top.y + 0.1, 2);
  });
});

test('an object with a mass falls, is no part of the level that holds it, and goes back on a restart', async () => {
  const crate = cube(0, 3, 0);
  crate.scale.setScalar(0.5);
  const level = new Group().add(cube(0, 0, 0), crate);
  const loaded = await loadRig(rigOf({}), { bodies: { level: { object: level }, crate: { object: crate, mass: 7 } } });
  play(loaded, 2);
  expect(crate.position.y).toBeCloseTo(0.75, 2);
  expect(loaded.simulation.bodies()[0]).toMatchObject({ id: 'crate', mass: 7 });
  loaded.restart();
  expect(crate.position.y).toBeCloseTo(3, 6);
});

const shared = cube(0, 0, 0);
test.each([
  [{ ball: { object: shared } }, 'already has a node "ball"'],
  [{ 'a.b': { object: shared } }, 'cannot be the id'],
  [{ wall: shared }, 'as { object }'],
  [{ wall: undefined }, 'must be a three.js Object3D'],
  [{ wall: { object: new Group() } }, 'holds no mesh'],
  [{ wall: { object: new Scene().add(cube(0, 0, 0)) } }, 'whole scene'],
  [{ wall: { object: shared, mas: 1 } }, 'Did you mean "mass"?'],
  [{ wall: { object: shared, mass: 0 } }, 'above 0'],
  [{ wall: { object: shared }, twin: { object: shared } }, "another body's too"],
])('a body that cannot be made is refused with the cause: %#', async (bodies, cause) => {
  await expect(loadRig(rigOf({ ball: ball([0, 5, 0]) }), { bodies })).rejects.toThrow(cause);
});

test.each([0.1, 1000])('a contact gives the closing speed of a body of %f kg, and 0 at rest', async (mass) => {
  const nodes = { resting: ball([5, 0.1, 0], { mass }), dropped: ball([0, 2.1, 0], { mass }) };
  const [rest, hit] = play(await loadRig(rigOf({ world: { type: 'world', ground: true }, ...nodes })), 1);
  expect(rest).toMatchObject({ b: 'resting', speed: 0 });
  expect(Math.abs(hit.speed - Math.sqrt(2 * GRAVITY * 2))).toBeLessThan(GRAVITY / 60);
});

test('the closing speed counts both bodies, and their spin', async () => {
  const bat = { type: 'body', size: [4, 0.1, 0.1], spin: [0, 0, 180 / Math.PI] };
  const rig = rigOf({ world: WEIGHTLESS, bat, ball: ball([1.5, 0.25, 0], { velocity: [0, -2, 0] }) });
  expect(play(await loadRig(rig), 0.2)[0].speed).toBeCloseTo(2 + 1.5, 1);
});

test('a label that is given for an id is answered with the id', async () => {
  const nodes = [{ id: 'box', type: 'body', label: 'Trailer' }];
  const loaded = await loadRig({ format: 'rigwright', version: 1, nodes });
  for (const mistake of [() => loaded.body('trailer'), () => loaded.simulation.read('trailer.speed')])
    expect(mistake).toThrow('That is a label. Use its id, "box".');
});
