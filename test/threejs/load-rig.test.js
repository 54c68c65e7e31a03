import { readFileSync } from 'node:fs';
import { AnimationMixer, Box3, Group, Matrix4, Mesh, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { simulate } from '../../nodes/index.ts';
import { fitRagdoll, loadRig } from '../../threejs/index.ts';
import { bead, GRAVITY, rigOf, WEIGHTLESS } from '../nodes/rigs.js';
import { exportModel, makeCharacter, whereIs } from './test-character.js';
import { treeGlb } from './test-models.js';

const GROUND = { type: 'world', ground: true };
const coasting = rigOf({ world: WEIGHTLESS, puck: bead([0, 1, 0], { velocity: [2, 0, 0], spin: [0, 90, 0] }) });
const example = (name) => readFileSync(new URL(`../../examples/${name}.rig.json`, import.meta.url));
const wearing = async (rig, glb) => ({
  ...rig,
  assets: new Map([['asset', { data: (await glb).toString('base64') }]]),
});

function play(loaded, seconds, rate = 60) {
  for (let i = 0; i < Math.round(seconds * rate); i++) loaded.update(1 / rate);
  return loaded;
}

/** A parent that is moved, turned and scaled. */
function askew(...children) {
  const parent = new Group().add(...children);
  parent.position.set(5, -2, 7);
  parent.rotation.set(0.3, 1.1, -0.4);
  parent.scale.setScalar(2);
  return parent;
}

const expectNear = (point, wanted, tolerance = 1e-5) => expect(point.distanceTo(wanted)).toBeLessThan(tolerance);

/** Where each instance that is drawn is, in rig space. */
function instancesOf({ object }) {
  const places = [];
  object.traverseVisible((mesh) => {
    for (let i = 0; i < (mesh.isInstancedMesh ? mesh.count : 0); i++)
      places.push(new Vector3().setFromMatrixPosition(new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * i)));
  });
  return places;
}

test('it loads text, bytes and parsed JSON, and says why it cannot load anything else', async () => {
  const bytes = example('pendulum');
  for (const source of [bytes, `\uFEFF${bytes}`, JSON.parse(bytes), new Uint8Array(bytes).buffer])
    expect((await loadRig(source)).bodyIds.length).toBeGreaterThan(0);
  await expect(loadRig('/rigs/truck.rig.json')).rejects.toThrow('is its address');
  await expect(loadRig(new Response('{}'))).rejects.toThrow('was given a Response');
  await expect(loadRig(undefined)).rejects.toThrow('was given undefined');
  await expect(loadRig({ nodes: [] })).rejects.toThrow('not a rig');
  await expect(loadRig(bytes, { maxdelta: 1 })).rejects.toThrow('Did you mean "maxDelta"?');
});

test.each([24, 60, 144])('at %i frames a second it has the bits of a plain run', async (rate) => {
  const loaded = play(await loadRig(example('first-rig')), 1, rate);
  const plain = (await loadRig(example('first-rig'))).simulation;
  for (let i = 0; i < plain.rate; i++) plain.step();
  expect(loaded.simulation.bodies()).toEqual(plain.bodies());
});

test('uneven frames show even motion, one step late, and a long frame is cut short', async () => {
  const loaded = play(await loadRig(coasting), 1 / 60);
  let time = 1 / 60;
  for (const seconds of [0.003, 0.004, 0.041, 0, 0.017, 0.09, 0.001]) {
    loaded.update(seconds);
    time += seconds;
    expect(loaded.body('puck').position.x).toBeCloseTo(2 * (time - 1 / 60), 5);
    expect(instancesOf(loaded)[0].x).toBeCloseTo(2 * (time - 1 / 60), 5);
  }
  loaded.simulation.restart();
  loaded.update(0);
  expect(loaded.body('puck').position.x).toBe(0);
  loaded.restart();
  loaded.update(16.7);
  expect(loaded.simulation.time).toBeCloseTo(0.1, 9);
  expect(() => loaded.update()).toThrow('seconds since the last frame');
});

test('bound objects follow under any parents, with or without their offset', async () => {
  const loaded = await loadRig(coasting);
  askew(loaded.object);
  const [child, mirrored, loose] = [new Mesh(), new Mesh(), new Mesh()];
  const elsewhere = new Group().add(mirrored.add(child));
  elsewhere.rotation.z = 2;
  mirrored.scale.set(1, -1, 1);
  loose.position.set(0, 1, 1);
  mirrored.updateWorldMatrix(true, false);
  const before = mirrored.matrixWorld.clone();
  const undo = [
    loaded.bind('puck', child),
    loaded.bind('puck', mirrored, { keepOffset: true }),
    loaded.bind('puck', loose, { keepOffset: true }),
  ];
  mirrored.updateWorldMatrix(true, false);
  mirrored.matrixWorld.elements.forEach((part, i) => expect(part).toBeCloseTo(before.elements[i], 5));
  play(loaded, 61 / 60);
  expectNear(whereIs(child), loaded.object.localToWorld(new Vector3(2, 1, 0)));
  expectNear(loose.position, new Vector3(3, 1, 0), 1e-3);
  expect(instancesOf(loaded)).toHaveLength(0);
  for (const each of undo) each();
  loaded.update(0);
  expect(instancesOf(loaded)).toHaveLength(1);
});

test('wrong names are answered with the right ones', async () => {
  const loaded = await loadRig(example('gameplay/trebuchet'));
  expect(() => loaded.bind('ston', new Mesh())).toThrow(
    'no body "ston". Did you mean "stone"? Its bodies are: arm, frame, stone, weight.',
  );
  expect(() => loaded.bind('stone', undefined)).toThrow('must be a three.js Object3D, but is undefined');
  expect(() => loaded.bind('stone', askew(loaded.object))).toThrow('holds the rig itself');
  expect(() => loaded.setKnob('angle', 1)).toThrow('Its knobs are: release.');
  expect(() => loaded.setButton('fire', true)).toThrow('no button "fire". It has none.');
  expect(() => loaded.on('collide', () => {})).toThrow('Its events are: break, contact, separate, step.');
  loaded.setKnob('release', 120);
  expect(loaded.simulation.read('release.value')).toBe(120);
  expect(loaded.controls).toContainEqual({ id: 'fire', label: expect.any(String), type: 'key', keys: ['Space'] });
});

test('ropes, springs and cables are drawn, and a broken rope leaves only its two ends', async () => {
  for (const [type, least] of [
    ['rope', 1],
    ['spring', 50],
  ]) {
    const nodes = { load: bead([0, 1, 0]), cord: { type, anchorA: [0, 3, 0] }, weak: { type: 'breakage', force: 5 } };
    const loaded = await loadRig(rigOf(nodes, 'load.body > cord.b', 'weak.breakage > cord.breakage'));
    expect(instancesOf(loaded).filter(({ y }) => y > 1.01 && y < 3).length).toBeGreaterThanOrEqual(least);
    const heights = instancesOf(play(loaded, 0.5)).map(({ y }) => y);
    expect(heights.filter((y) => y > 0 && y < 2)).toEqual([]);
    expect(heights.some((y) => y > 2)).toBe(type === 'rope');
  }
  expect(instancesOf(await loadRig(rigOf({ cable: { type: 'cable' } }))).length).toBeGreaterThan(5);
});

test('it tells of a break, a landing and a parting once each, in the space of the scene', async () => {
  const nodes = {
    world: GROUND,
    ball: bead([0, 1.1, 0], { collide: true, mass: 2 }),
    glue: { type: 'weld' },
    weak: { type: 'breakage', force: 5 },
  };
  const loaded = await loadRig(rigOf(nodes, 'ball.body > glue.b', 'weak.breakage > glue.breakage'));
  askew(loaded.object);
  const heard = { break: [], contact: [], separate: [], step: [] };
  for (const name in heard) loaded.on(name, (event) => heard[name].push(event));
  play(loaded, 2, 24);
  expect(Object.values(heard).map(({ length }) => length)).toEqual([1, 1, 0, 120]);
  expect(heard.break[0]).toMatchObject({ joint: 'glue', a: null, b: 'ball', force: expect.closeTo(2 * GRAVITY, 3) });
  expectNear(heard.break[0].point, loaded.object.localToWorld(new Vector3(0, 1.1 - GRAVITY / 60 ** 2 / 2, 0)));
  const [{ a, b, point, normal, impulse }] = heard.contact;
  expect([a, b]).toEqual([null, 'ball']);
  expectNear(point, loaded.object.localToWorld(new Vector3()), 0.01);
  expectNear(normal, new Vector3(0, 1, 0).transformDirection(loaded.object.matrixWorld));
  expect(Math.abs(impulse / (2 * Math.sqrt(2 * GRAVITY)) - 1)).toBeLessThan(0.05);
  loaded.simulation.set('ball.position', [0, 5, 0]);
  play(loaded, 0.2);
  expect(heard.separate).toEqual([{ a, b }]);
});

test('keys reach it unless they are typed or shortcuts, and are let go on blur', async () => {
  const loaded = await loadRig(rigOf({ fire: { type: 'key', key: 'KeyF' } }));
  const source = new EventTarget();
  loaded.listenToKeys(source);
  function send(type, fields) {
    const isTaken = !source.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
    return [isTaken, play(loaded, 0.05).simulation.read('fire.down')];
  }
  expect(send('keydown', { code: 'KeyG' })).toEqual([false, false]);
  expect(send('keydown', { code: 'KeyF', ctrlKey: true })).toEqual([false, false]);
  expect(send('keydown', { code: 'KeyF' })).toEqual([true, true]);
  expect(send('blur')).toEqual([false, false]);
  source.tagName = 'TEXTAREA';
  expect(send('keydown', { code: 'KeyF' })).toEqual([false, false]);
  expect([loaded.setKey('f', true), loaded.setKey('KeyG', true)]).toEqual([true, false]);
});

test('bodies, their mirror images and spawned copies wear their models', async () => {
  const seat = { model: 'asset', modelScale: [1, 0.5, 1], modelRotation: [0, 0, -90], modelPosition: [1, 0, 0] };
  const nodes = {
    world: WEIGHTLESS,
    tree: bead([2, 0, 0], seat),
    twin: { type: 'mirror' },
    gun: { type: 'spawn', copies: 1, position: [0, 9, 0], model: 'asset' },
  };
  const loaded = await loadRig(await wearing(rigOf(nodes, 'tree.body > twin.bodies'), treeGlb()));
  const spanOf = (id) => {
    const { min, max } = new Box3().setFromObject(loaded.object.getObjectByName(id));
    return [min.x, max.x].map((x) => Number(x.toFixed(4)));
  };
  expect(spanOf('tree')).toEqual([3, 4.5]);
  expect(spanOf(loaded.bodyIds.find((id) => id.startsWith('twin/')))).toEqual([-4.5, -3]);
  const copy = loaded.object.getObjectByName('gun/copy-1');
  expect([copy.visible, loaded.body('gun/copy-1').visible]).toEqual([false, false]);
  loaded.simulation.set('gun.fire', true);
  play(loaded, 1 / 60);
  expect([copy.visible, loaded.body('gun/copy-1').visible]).toEqual([true, true]);
  expect(Math.abs(copy.position.y - 9)).toBeLessThan(0.3);
  expect(instancesOf(loaded)).toHaveLength(0);
});

test('a model that is missing or damaged is reported, and the shape is drawn', async () => {
  const rig = rigOf({ a: bead([0, 0, 0], { model: 'asset' }), b: bead([1, 0, 0], { model: 'gone' }) });
  const told = [];
  const loaded = await loadRig(await wearing(rig, Buffer.from('words')), {
    onProblem: ({ message }) => told.push(message),
  });
  expect(told).toEqual([
    expect.stringContaining('not a glTF 2 file'),
    expect.stringContaining('"gone" is not in the file'),
  ]);
  expect(instancesOf(loaded)).toHaveLength(2);
});

test('a worn character stays on its ragdoll under any parent', async () => {
  const rig = fitRagdoll(
    rigOf({ world: GROUND, hero: { type: 'ragdoll', model: 'asset' } }),
    'hero',
    makeCharacter().model,
  );
  const loaded = await loadRig(await wearing(rig, exportModel(makeCharacter())));
  askew(loaded.object);
  loaded.simulation.set('hero.goLimp', true);
  play(loaded, 1.5);
  const head = whereIs(loaded.object.getObjectByName('mixamorigHead'));
  expectNear(head, whereIs(loaded.body('hero/head')), 2 * 0.15);
  expect(loaded.object.worldToLocal(head).y).toBeLessThan(0.8);
});

test("a game's own character drives its ragdoll and falls with it, whatever the parent and the frame rate", async () => {
  const heads = [];
  for (const [rate, place] of [
    [60, () => {}],
    [144, askew],
  ]) {
    const { model, clip, bones } = makeCharacter();
    const mixer = new AnimationMixer(model);
    const loaded = await loadRig(rigOf({ world: GROUND }), { characters: { hero: { model, mixer } } });
    place(loaded.object);
    mixer.clipAction(clip).play();
    play(loaded, 0.5, rate);
    expect(loaded.simulation.read('hero.position')[2]).toBeGreaterThan(0.5);
    loaded.simulation.set('hero.goLimp', true);
    play(loaded, 0.5, rate);
    expectNear(whereIs(bones.head), whereIs(loaded.body('hero/head')), 2 * 0.15);
    heads.push(loaded.object.worldToLocal(whereIs(bones.head)));
  }
  expectNear(...heads, 0.01);
  expect(heads[0].y).toBeLessThan(1.3);
});

test('a camera is aimed so that it sees every body', async () => {
  const loaded = await loadRig(rigOf({ a: bead([-30, 0, 0]), b: bead([10, 8, 4]) }));
  askew(loaded.object);
  const camera = new PerspectiveCamera(50, 0.6);
  loaded.aimCamera(camera);
  camera.updateMatrixWorld();
  for (const id of loaded.bodyIds)
    expect(Math.max(...whereIs(loaded.body(id)).project(camera).toArray().map(Math.abs))).toBeLessThan(1);
});

test("dispose frees all that the rig made and nothing of the game's, even from a listener", async () => {
  const nodes = { a: bead([0, 0, 0], { model: 'asset' }), b: bead([1, 0, 0]), rod: { type: 'rod' } };
  const rig = await wearing(rigOf(nodes, 'b.body > rod.b'), treeGlb());
  const loaded = await loadRig(rig);
  const [scene, own] = [new Group().add(loaded.object), new Mesh()];
  loaded.body('a').add(own);
  const held = new Set();
  loaded.object.traverse(({ geometry, material }) => geometry && held.add(geometry).add(material));
  for (const each of held) each.addEventListener('dispose', () => held.delete(each));
  loaded.on('step', () => loaded.dispose());
  loaded.update(0.1);
  expect([...held]).toEqual([own.geometry, own.material]);
  expect([scene.children.length, loaded.simulation.time]).toEqual([0, 1 / simulate(rig).rate]);
  expect(() => loaded.update(0.1)).toThrow('has been disposed');
});
