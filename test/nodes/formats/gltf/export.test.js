import { readdirSync, readFileSync } from 'node:fs';
import { AnimationMixer, Quaternion, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { bakeGltf } from '../../../../nodes/formats/gltf/bake.ts';
import { exportGltf } from '../../../../nodes/formats/gltf/export.ts';
import { parseRig, simulate } from '../../../../nodes/index.ts';
import { playRig } from '../../../../nodes/recording/playback.ts';
import { bead, rigOf } from '../../rigs.js';
import { expectValid, paramsOf, RB, read, written } from './kit.js';

const EXAMPLES = readdirSync('examples', { recursive: true }).filter((name) => name.endsWith('.rig.json'));

test.each(EXAMPLES)("%s passes Khronos's validator, and comes back with its bodies", async (name) => {
  const { rig } = parseRig(readFileSync(`examples/${name}`));
  const { bytes } = await exportGltf(rig, 'glb');
  await expectValid(bytes);
  const [before, after] = [simulate(rig), simulate((await read(bytes)).rig)];
  expect(after.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(after.bodies().length).toBe(before.bodies().length);
});

test('a hinge is written in radians, about x of its frames, with b moving against a', async () => {
  const { json, losses } = await written(
    rigOf(
      { door: bead([1, 0, 0]), pivot: { type: 'hinge', axis: [1, 0, 0] }, stop: { type: 'limit', min: -90, max: 45 } },
      ...['door.body > pivot.b', 'stop.limit > pivot.limit'],
    ),
  );
  expect(json.extensions[RB].physicsJoints[0].limits).toEqual([
    { linearAxes: [0, 1, 2], min: 0, max: 0 },
    { angularAxes: [1, 2], min: 0, max: 0 },
    { angularAxes: [0], min: -Math.PI / 2, max: Math.PI / 4 },
  ]);
  const { connectedNode } = json.nodes.find(({ name }) => name === 'pivot').extensions[RB].joint;
  expect(json.nodes.find(({ name }) => name === 'door').children).toContain(connectedNode);
  expect(losses).toEqual([]);
});

test('the settings of the world come back through extras', async () => {
  const { bytes, losses } = await exportGltf(rigOf({ world: { type: 'world', gravity: [0, -1.6, 0] } }), 'gltf');
  await expectValid(bytes);
  expect(losses).toEqual([expect.stringMatching(/^"gravity": .* extras/)]);
  expect(paramsOf((await read(bytes)).rig, 'world')).toEqual({ gravity: [0, -1.6, 0] });
});

const SPINNER = {
  ...rigOf(
    {
      arm: { type: 'body', size: [1, 0.1, 0.1], position: [0.5, 1, 0] },
      loose: bead([0, 3, 0], { spin: [500, 100, 0] }),
      pivot: { type: 'hinge', anchor: [0, 1, 0] },
      drive: { type: 'motor', speed: 600 },
      go: { type: 'key', key: 'Space' },
    },
    ...['arm.body > pivot.b', 'drive.motor > pivot.motor', 'go.down > drive.enabled'],
  ),
  recording: { rate: 60, steps: 120, actions: [{ step: 30, type: 'key', code: 'Space', down: true }] },
};

test('three.js plays a baked run as it ran, with its recorded input', async () => {
  const { bytes } = await bakeGltf(SPINNER, { container: 'glb', seconds: 2 });
  await expectValid(bytes);
  const { scene, animations } = await new GLTFLoader().parseAsync(bytes.buffer, '');
  expect(animations[0].duration).toBe(2);
  const mixer = new AnimationMixer(scene);
  mixer.clipAction(animations[0]).play();
  for (const { simulation } of playRig(SPINNER, 1.95)) {
    mixer.setTime(simulation.time);
    if (simulation.time > 1) expect(simulation.read('pivot.speed')).toBeCloseTo(600, 0);
    for (const { id, position, quaternion } of simulation.bodies()) {
      const object = scene.getObjectByName(id);
      expect(object.position.distanceTo(new Vector3(...position))).toBeLessThan(1e-5);
      expect(
        object.quaternion
          .clone()
          .normalize()
          .angleTo(new Quaternion(...quaternion)),
      ).toBeLessThan(1e-5);
    }
  }
});

test('a baked spring reaches from its anchor to its body', async () => {
  const rig = rigOf({ bob: bead([1, 1, 0]), coil: { type: 'spring', anchorA: [0, 2, 0] } }, 'bob.body > coil.b');
  const { bytes } = await bakeGltf(rig, { container: 'glb', seconds: 1 });
  await expectValid(bytes);
  const { scene, animations } = await new GLTFLoader().parseAsync(bytes.buffer, '');
  const mixer = new AnimationMixer(scene);
  mixer.clipAction(animations[0]).play();
  mixer.setTime(0.5);
  const [top, bottom] = [-0.5, 0.5].map((y) => scene.getObjectByName('coil_1').localToWorld(new Vector3(0, y, 0)));
  expect(top.distanceTo(new Vector3(0, 2, 0))).toBeLessThan(1e-5);
  expect(bottom.distanceTo(scene.getObjectByName('bob').position)).toBeLessThan(1e-5);
});

test('cables are baked, a still rig gives a valid file, and too long a run is refused', async () => {
  const cable = await bakeGltf(rigOf({ line: { type: 'cable' } }), { container: 'gltf', seconds: 0.2 });
  await expectValid(cable.bytes);
  expect(JSON.parse(new TextDecoder().decode(cable.bytes)).animations).toHaveLength(1);
  const still = await bakeGltf(rigOf({ wall: { type: 'body', motion: 'static' } }), { container: 'glb', seconds: 0.1 });
  await expectValid(still.bytes);
  expect(still.losses).toEqual(['Nothing moves in this run, so the file has no animation.']);
  await expect(bakeGltf(SPINNER, { container: 'glb', seconds: 1e6 })).rejects.toThrow(/over 50 MB. Bake at most/);
});
