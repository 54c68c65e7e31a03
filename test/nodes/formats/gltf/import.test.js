import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportGltf } from '../../../../nodes/formats/gltf/export.ts';
import { parseRig, simulate, stringifyRig } from '../../../../nodes/index.ts';
import { advance, closeTo } from '../../rigs.js';
import { expectValid, fileOf, paramsOf, physics, read } from './kit.js';

const BOX = { geometry: { shape: 0 } };
const LOCK = { min: 0, max: 0 };

/** A bar of 2 kg on a joint to the world. */
const hung = (definition, more) =>
  fileOf(
    [
      {
        name: 'bar',
        translation: [0, -0.5, 0],
        children: [1],
        ...physics({ motion: { mass: 2 }, collider: BOX }),
        ...more,
      },
      { translation: [0, 0.5, 0] },
      { name: 'pin', ...physics({ joint: { connectedNode: 1, joint: 0 } }) },
    ],
    { physicsJoints: [definition] },
  );

const TETRAHEDRON = new Uint8Array(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0]).buffer);
const MESH = {
  meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
  materials: [{ pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1] } }],
  accessors: [{ bufferView: 0, componentType: 5126, type: 'VEC3', count: 6 }],
  bufferViews: [{ buffer: 0, byteLength: 72 }],
  buffers: [{ uri: 'my%20data.bin', byteLength: 72 }],
};
const DATA = { 'my data.bin': TETRAHEDRON };

test('a hinge about z, written one axis at a time, swings with the period of a pendulum', async () => {
  const locks = [
    ...[0, 2, 1].map((axis) => ({ linearAxes: [axis] })),
    ...[0, 1].map((axis) => ({ angularAxes: [axis] })),
  ];
  const motion = { mass: 2, linearVelocity: [0.025, 0, 0], angularVelocity: [0, 0, 0.05] };
  const { rig, losses } = await read(
    hung({ limits: locks.map((lock) => ({ ...lock, ...LOCK })) }, physics({ motion, collider: BOX })),
  );
  expect(losses).toEqual([]);
  expect(rig.nodes.map(({ type }) => type)).toEqual(['body', 'hinge', 'world']);
  expect(rig.camera.target).toSatisfy(closeTo([0, -0.5, 0], 1e-9));
  const omega = Math.sqrt((9.81 * 0.5) / (1 / 6 + 0.25));
  const degrees = ((0.05 / omega) * Math.sin(omega * 0.5) * 180) / Math.PI;
  expect(advance(simulate(rig), 0.5).read('pin.position')).toBeCloseTo(degrees, 2);
});

test('a lock at a value other than zero is an offset', async () => {
  const limits = [
    { linearAxes: [1], min: -2, max: -2 },
    { linearAxes: [0, 2], ...LOCK },
    { angularAxes: [0, 1, 2], ...LOCK },
  ];
  const { rig } = await read(hung({ limits }));
  expect(advance(simulate(rig), 6).read('bar.position')).toSatisfy(closeTo([0, -2.5, 0], 1e-3));
});

test('scale goes into shapes, speeds turn with the node, and a missing mass is told', async () => {
  const turn = [0, 0, Math.SQRT1_2, Math.SQRT1_2];
  const { rig, losses } = await read(
    fileOf([
      {
        name: 'crate',
        scale: [-2, 3, 1],
        rotation: turn,
        children: [1],
        ...physics({ motion: { linearVelocity: [0, 1, 0] } }),
      },
      { translation: [0, 1, 0], ...physics({ collider: BOX }) },
    ]),
  );
  expect(paramsOf(rig, 'crate')).toMatchObject({ size: [2, 3, 1], position: [-3, 0, 0], velocity: [-1, 0, 0] });
  expect(simulate(rig).read('crate.mass')).toBeCloseTo(6000);
  expect(losses).toEqual([expect.stringMatching(/^"crate": .* density of water/)]);
});

test("OMI's capsules count their caps, its masses default to 1, and its stiffness is no spring", async () => {
  const body = (fields) => ({ extensions: { OMI_physics_body: fields } });
  const { rig, losses } = await read({
    asset: { version: '2.0' },
    nodes: [
      { name: 'pill', ...body({ motion: { type: 'dynamic' }, collider: { shape: 0 } }) },
      { name: 'glue', extensions: { OMI_physics_joint: { connectedNode: 0, joint: 0 } } },
    ],
    extensions: {
      OMI_physics_shape: { shapes: [{ type: 'capsule', capsule: { radius: 0.25, height: 2 } }] },
      OMI_physics_joint: {
        physicsJoints: [{ limits: [{ linearAxes: [0, 1, 2], angularAxes: [0, 1, 2], ...LOCK, stiffness: 0.3 }] }],
      },
    },
  });
  expect(paramsOf(rig, 'pill')).toEqual({ shape: 'capsule', radius: 0.25, length: 1.5 });
  expect(advance(simulate(rig), 1).read('glue.force')).toBeCloseTo(9.81, 3);
  expect(losses).toEqual([expect.stringMatching(/^Limits are made hard/)]);
});

const rock = (geometry) =>
  fileOf([{ name: 'rock', mesh: 0, ...physics({ motion: { mass: 1 }, collider: { geometry } }) }], {}, MESH);

test.each([{ mesh: 0 }, { node: 0 }])(
  'a collider of %o is a hull, and the mesh is worn and exported again',
  async (geometry) => {
    const { rig } = await read(rock({ ...geometry, convexHull: true }), DATA);
    expect(paramsOf(rig, 'rock').points.toSorted()).toEqual([
      [0, 0, 0],
      [0, 0, 1],
      [0, 1, 0],
      [1, 0, 0],
    ]);
    await expectValid(new Uint8Array(Buffer.from(rig.assets.get(paramsOf(rig, 'rock').model).data, 'base64')));
    const { bytes } = await exportGltf(rig, 'glb');
    await expectValid(bytes);
    expect((await read(bytes)).rig.assets).toEqual(rig.assets);
  },
);

test('missing data costs only the looks, unless a collider needs it, and is never fetched', async () => {
  expect((await read(rock({ shape: 0 }))).losses).toEqual([expect.stringMatching(/"my data.bin" is missing/)]);
  expect((await read(rock({ mesh: 0 }))).refusal).toMatch(/"my data.bin" is missing/);
  const uri = 'https://example.invalid/a.bin';
  expect((await read({ ...rock({ mesh: 0 }), buffers: [{ uri }] }, { [uri]: TETRAHEDRON })).refusal).toMatch(
    /is missing/,
  );
});

test('outside its folder, a file may name only data of models', async () => {
  const readFrom = (uri) => read({ ...rock({ mesh: 0 }), buffers: [{ uri }] }, { [uri]: TETRAHEDRON });
  expect((await readFrom('../shared/rock.bin')).rig).toBeDefined();
  expect((await readFrom('../notes.txt')).refusal).toMatch(/is missing/);
});

test('a texture is kept, and bodies that look alike share one model', async () => {
  const png = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  );
  const file = fileOf(
    [0, 2].map((x) => ({ mesh: 0, translation: [x, 0, 0], ...physics({ motion: { mass: 1 }, collider: BOX }) })),
    {},
    {
      ...MESH,
      meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
      accessors: [...MESH.accessors, { ...MESH.accessors[0], type: 'VEC2' }],
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      textures: [{ source: 0 }],
      images: [{ uri: 'dot.png' }],
    },
  );
  const { rig, losses } = await read(file, { ...DATA, 'dot.png': png });
  expect([rig.assets.size, losses]).toEqual([1, []]);
  const model = Buffer.from(rig.assets.get(paramsOf(rig, 'body-2').model).data, 'base64');
  expect(model.includes(png)).toBe(true);
  await expectValid(new Uint8Array(model));
  expect((await read(file, DATA)).losses).toEqual([expect.stringMatching(/^A texture is left out.*dot.png/)]);
});

test('a hull too large to compute is left out', async () => {
  const shapes = [{ type: 'cylinder', cylinder: { height: 1e308, radiusTop: 0 } }];
  const { losses } = await read(fileOf([physics({ collider: BOX })], { shapes }));
  expect(losses).toContain('"body": A hull that reaches over 1,000 km is left out.');
});

const chain = (count) => Array.from({ length: count }, (_, i) => (i + 1 < count ? { children: [i + 1] } : {}));

test.each([
  [/at most 50 MB/, () => new Uint8Array(50_000_001)],
  [/more than 100,000 nodes/, () => fileOf(Array(100_001).fill({}))],
  [/more than 100 levels/, () => fileOf(chain(101))],
  [/nested more than 100 deep/, () => '['.repeat(1e5)],
  [/cycle/, () => fileOf([{ children: [1] }, { children: [0] }])],
  [/second time/, () => fileOf([{ children: [1, 1] }, {}])],
  [/no "asset"/, () => ({ format: 'rigwright' })],
  [/only glTF 2/, () => ({ asset: { version: '1.0' } })],
  [/cut short/, () => new Uint8Array([0x67, 0x6c, 0x54, 0x46, 2, 0, 0, 0, 99, 0, 0, 0])],
  [/MSFT_rigid_bodies, which is obsolete/, () => fileOf([], {}, { extensionsUsed: ['MSFT_rigid_bodies'] })],
  [/geometry\/shape refers to entry 7/, () => fileOf([physics({ collider: { geometry: { shape: 7 } } })])],
  [/limits\/0\/linearAxes\/0 is 3/, () => hung({ limits: [{ linearAxes: [3] }] })],
  [/min \(2\) above its max/, () => hung({ limits: [{ linearAxes: [0], min: 2, max: 1 }] })],
])('it refuses with %s', async (cause, make) => {
  expect((await read(make())).refusal).toMatch(cause);
});

test('a file reads the same with a byte order mark, UTF-16, comments, quoted numbers or capitals', async () => {
  const text = JSON.stringify(hung({ limits: [{ linearAxes: [0, 1, 2], max: 1.5 }] }), null, 1);
  const clean = await read(text);
  const variants = [
    `\ufeff${text}`,
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    `// A bar\r\n${text}`,
    text.replace('1.5', '"1.5"'),
    text.replace('"box"', '" Box"'),
  ];
  for (const variant of variants) expect(await read(variant)).toEqual(clean);
});

async function expectReadOrRefused(content) {
  const { rig, refusal } = await read(content, DATA);
  if (!rig) return expect(refusal).toMatch(/\w/);
  advance(simulate(parseRig(stringifyRig(rig)).rig), 1 / 60);
}

test('no change to the JSON makes the reader throw', async () => {
  const drives = [
    { type: 'angular', mode: 'force', axis: 0, stiffness: 3, damping: 1, positionTarget: 1, maxForce: 9 },
  ];
  const limits = [
    { linearAxes: [0, 1, 2], min: 0.1, max: 1, stiffness: 5 },
    { angularAxes: [1, 2], max: 1 },
  ];
  const motion = { mass: 1, centerOfMass: [0, 1, 0], inertiaDiagonal: [1, 2, 2], inertiaOrientation: [0, 0, 0, 1] };
  const collider = (geometry) => ({ geometry, physicsMaterial: 0, collisionFilter: 0 });
  const original = fileOf(
    [
      { name: 'a', mesh: 0, scale: [1, 2, 1], children: [1], ...physics({ motion, collider: collider({ shape: 0 }) }) },
      {
        rotation: [0, 0.6, 0, 0.8],
        ...physics({ collider: collider({ shape: 1 }), joint: { connectedNode: 2, joint: 0 } }),
      },
      { translation: [1, 2, 3], ...physics({ collider: collider({ mesh: 0, convexHull: false }) }) },
    ],
    {
      shapes: [
        { type: 'box', box: { size: [1, 2, 3] } },
        { type: 'cylinder', cylinder: { height: 1, radiusTop: 0.1 } },
      ],
      physicsJoints: [{ limits, drives }],
      physicsMaterials: [{ dynamicFriction: 0.3, restitution: 0.1 }],
      collisionFilters: [{ collisionSystems: ['a'], collideWithSystems: ['a'] }],
    },
    { ...MESH, scene: 0, scenes: [{ nodes: [0, 2] }] },
  );
  const placesIn = (holder) =>
    Object.entries(holder).flatMap(([key, value]) => [
      [holder, key],
      ...(value && typeof value === 'object' ? placesIn(value) : []),
    ]);
  const odd = fc.constantFrom(
    null,
    -1,
    0,
    1,
    2,
    0.5,
    1e-300,
    1e8,
    1e308,
    '',
    '__proto__',
    true,
    [],
    {},
    [0, 0, 0],
    [[]],
  );
  const changes = fc.array(fc.tuple(fc.nat({ max: 9999 }), odd), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(changes, async (list) => {
    const json = structuredClone(original);
    const places = placesIn(json);
    for (const [at, value] of list)
      places[at % places.length][0][places[at % places.length][1]] = structuredClone(value);
    await expectReadOrRefused(json);
  });
  await fc.assert(property, { seed: 4, numRuns: 400, endOnFailure: true });
});

test('no change to the bytes of a GLB makes the reader throw', async () => {
  const { bytes } = await exportGltf((await read(rock({ mesh: 0 }), DATA)).rig, 'glb');
  const changes = fc.array(fc.tuple(fc.nat({ max: bytes.length - 1 }), fc.nat({ max: 255 })), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.asyncProperty(changes, async (list) => {
    const changed = bytes.slice();
    for (const [at, byte] of list) changed[at] = byte;
    await expectReadOrRefused(changed);
  });
  await fc.assert(property, { seed: 5, numRuns: 300, endOnFailure: true });
});
