import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../../nodes/file/limits.ts';
import { readObj } from '../../../../nodes/formats/urdf/meshes/obj.ts';
import { readStl } from '../../../../nodes/formats/urdf/meshes/stl.ts';
import { simulate } from '../../../../nodes/index.ts';
import { expectValid } from '../gltf/kit.js';
import { ARM, collision, inertial, joint, link, read, robot, start, visual } from './kit.js';

const RUNS = { seed: 9, numRuns: Number(process.env.RUNS ?? 300) };
const POINTS = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 2, 0],
  [0, 0, 3],
];
const FACES = [
  [0, 2, 1],
  [0, 1, 3],
  [0, 3, 2],
  [1, 2, 3],
];
const OBJ = `${POINTS.map((point) => `v ${point.join(' ')}\n`).join('')}f 1/1/1 3//2 2 # base\nf 1 2 4 3\nf -3 -2 -1`;
const facet = (face) =>
  `facet normal 0 0 0\nouter loop\n${face.map((i) => `vertex ${POINTS[i].join(' ')}\n`).join('')}endloop\nendfacet\n`;
const ASCII = `solid vertex\n${FACES.map(facet).join('')}endsolid`;
const BINARY = Buffer.alloc(84 + 50 * FACES.length);
BINARY.write('solid, though binary');
BINARY.writeUInt32LE(FACES.length, 80);
FACES.forEach((face, f) =>
  face.flatMap((i) => POINTS[i]).forEach((x, k) => BINARY.writeFloatLE(x, 96 + 50 * f + 4 * k)),
);

describe('meshes', () => {
  const wearing = (name, more = '') =>
    robot(link('a', inertial(1) + [collision, visual].map((tag) => tag(`mesh filename="${name}" ${more}`)).join('')));

  test.each([
    ['binary', 'm.STL', BINARY],
    ['padded binary', 'm.stl', Buffer.concat([BINARY, Buffer.alloc(2)])],
    ['ASCII', 'm.stl', ASCII],
    ['Windows ASCII', 'm.stl', `\uFEFF${ASCII.toUpperCase().replaceAll('\n', '\r\n').replaceAll('3', '3,0')}`],
    ['OBJ', 'm.obj', OBJ],
  ])('%s gives a scaled hull and a valid model', async (_, name, content) => {
    const { rig, params } = await start(wearing(`package://kit/${name}`, 'scale="2 -1 1"'), {
      [`kit/${name}`]: content,
    });
    expect(params('a').points.map(String).sort()).toEqual(['0,-2,0', '0,0,0', '0,0,3', '2,0,0']);
    await expectValid(new Uint8Array(Buffer.from(rig.assets.get(params('a').model).data, 'base64')));
  });

  test.each([
    ['gone.stl', undefined, /"gone.stl": The mesh is missing/],
    ['m.dae', '', /Only STL and OBJ/],
    ['m.stl', BINARY.subarray(0, 200), /cut short/],
    ['m.stl', ASCII.slice(0, -20), /cut short/],
    ['m.obj', 'v 0 0 0\nf 1 2 3', /not there/],
  ])('a box stands in for %s', async (name, content, cause) => {
    const { run, params, losses } = await start(wearing(name), { [name]: content });
    expect(losses).toMatch(cause);
    expect(params('a').size).toHaveLength(3);
    expect(run.read('a.mass')).toBe(1);
  });

  test('a material is found by its name, wherever it is defined', async () => {
    const text = robot(
      link('a', visual('sphere radius="1"', '', '<material name="m"/>')),
      '<material name="m"><color rgba="1 0.2 0 1"/></material>',
    );
    expect((await start(text)).params('a').color).toBe('#ff3300');
  });
});

test.each(
  Object.entries({
    'UTF-16': Buffer.from(`\uFEFF${ARM}`, 'utf16le'),
    'blank lines, CRLF and a trailing NUL': `\n\n${ARM}\0`.replaceAll('\n', '\r\n'),
    'decimal commas': ARM.replace(/(\d)\.(\d)/g, '$1,$2'),
    'commas between numbers': ARM.replace(/(\d) (?=[-\d])/g, '$1,'),
    'decimal commas and semicolons': ARM.replace(/(\d)\.(\d)/g, '$1,$2').replace(/(\d) (?=[-\d])/g, '$1; '),
    'typeset minus signs and spaces': ARM.replaceAll('-', '−').replace(/(\d) (?=\d)/g, '$1\u00a0'),
    capitals: ARM.replace(/<\/?\w+|\w+=|"revolute"/g, (word) => word.toUpperCase()),
    'comments with macros and dashes': ARM.replace('<link', '<!-- ${old} ---- <link name="x"/> --><link'),
    'a transmission': ARM.replace('<link', '<transmission><joint name="elbow"/></transmission><link'),
    entities: ARM.replace('<robot', '<!DOCTYPE robot [<!ENTITY a "2"><!ENTITY m "&a;.5">]><robot').replace(
      '"2.5"',
      '"&m;"',
    ),
  }),
)('a file with %s reads like a clean one', async (_, content) => {
  expect((await read(content)).rig).toEqual((await read(ARM)).rig);
});

test('a misspelt name and a doubtful comma are listed', async () => {
  const { losses } = await start(robot(link('a', inertial('1,250', 'xzy="1 0 0"') + '<colision/>')));
  for (const words of ['1,250 on line 3', 'xzy in <origin>', '<colision> in <link>']) expect(losses).toContain(words);
});

const LAUGHS = Array.from({ length: 12 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`).join('');
const fixed = (name, parent, child) => joint(name, 'fixed', parent, child);

test.each([
  [/xacro test.urdf > test.expanded.urdf/, robot(link('a', inertial('${mass}')))],
  [/macro on line 3/, robot('<xacro:include filename="a.xacro"/>')],
  [/is empty/, ' '],
  [/not XML/, 'version https://git-lfs'],
  [/SDF/, '<sdf/>'],
  [/cut short/, ARM.slice(0, 400)],
  [/Line 4: .*<link> of line 3 is not closed/, robot('<link name="a">')],
  [/Line 3: <mass> has value="5 kg"/, robot(link('a', inertial('5 kg')))],
  [/below 0/, robot(link('a', inertial(-1)))],
  [/Did you mean "revolute"/, ARM.replace('revolute', 'revolve')],
  [/Did you mean "upper"/, ARM.replace('link="upper"', 'link="uper"')],
  [/Line 4: the link of line 3/, robot(link('a'), link('a'))],
  [/one tree/, robot(link('a'), link('b'))],
  [/ring/, robot(link('a'), link('b'), fixed('j', 'a', 'b'), fixed('k', 'b', 'a'))],
  [/one parent/, robot(link('a'), link('b'), fixed('j', 'a', 'b'), fixed('k', 'a', 'b'))],
  [/100 levels/, robot('<a>'.repeat(100))],
  [/100,000 links and joints/, robot('<link/>'.repeat(100_001))],
  [/expand to more than 50 MB/, `<!DOCTYPE r [<!ENTITY e0 "ha">${LAUGHS}]><robot name="&e12;"/>`],
  [/100 levels/, '<!DOCTYPE r [<!ENTITY e "&e;">]><robot name="&e;"/>'],
  [/another file/, '<!DOCTYPE r [<!ENTITY e SYSTEM "other.xml">]><robot>&e;</robot>'],
])('a file is refused with %s', async (cause, content) => {
  expect((await read(content)).refusal).toMatch(cause);
});

describe('fuzzing', () => {
  const WORDS = [
    '',
    '0',
    '-1',
    '1e-300',
    '1e-7',
    '999999',
    '1e999',
    'inf',
    'NaN',
    '0 0 0',
    '1e-9 1 999999',
    '__proto__',
    'world',
    'hand',
    'elbow',
    'fixed',
    'floating',
    'planar',
    'spherical',
    'prismatic',
  ];
  const SEED = ARM.replace(
    '</robot>',
    [
      link(
        'tip',
        collision('mesh filename="m.obj" scale="1 1 1"') +
          visual('capsule radius="1" length="1"') +
          visual('mesh filename="no.stl"'),
      ),
      joint(
        'finger',
        'revolute',
        'base',
        'tip',
        '<mimic joint="elbow" multiplier="2" offset="1"/><limit lower="0" upper="3"/>',
      ),
      '<loop_joint name="tie" type="continuous"><link1 link="hand" xyz="0 0 1"/><link2 link="tip"/></loop_joint></robot>',
    ].join(''),
  );

  async function survives(content) {
    const { rig, refusal } = await read(content, { 'm.obj': OBJ });
    if (refusal) return;
    const run = simulate(rig);
    run.step();
    expect(JSON.stringify(rig.nodes)).not.toContain('null');
  }

  const damaged = (content) =>
    fc
      .array(fc.tuple(fc.nat(content.length - 1), fc.nat(255), fc.nat(3)), { minLength: 1, maxLength: 4 })
      .map((edits) => {
        const bytes = [...Buffer.from(content)];
        for (const [at, byte, removed] of edits) bytes.splice(at, removed, byte);
        return Uint8Array.from(bytes);
      });

  test('no change of values makes the reader throw, or write what is no number', async () => {
    const pieces = SEED.split('"');
    const edits = fc.array(fc.tuple(fc.nat((pieces.length - 3) / 2), fc.constantFrom(...WORDS)), { maxLength: 4 });
    const edited = (list) => list.reduce((all, [at, word]) => all.with(2 * at + 1, word), pieces).join('"');
    await fc.assert(
      fc.asyncProperty(edits, (list) => survives(edited(list))),
      RUNS,
    );
  });

  test('no change of bytes makes the reader throw', () => fc.assert(fc.asyncProperty(damaged(SEED), survives), RUNS));

  test.each([
    ['binary STL', readStl, BINARY],
    ['ASCII STL', readStl, ASCII],
    ['OBJ', readObj, OBJ],
  ])('damaged %s is refused, or is a sound mesh', (_, reader, content) => {
    function isSound(bytes) {
      try {
        const { points, corners } = reader(bytes);
        return points.every(Number.isFinite) && corners.length % 3 === 0 && corners.every((i) => 3 * i + 2 in points);
      } catch (error) {
        return error instanceof Refusal;
      }
    }
    fc.assert(fc.property(damaged(content), isSound), RUNS);
  });
});
