import { describe, expect, test } from 'vitest';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { unpack } from '../../../nodes/editing/unpack.ts';
import { parseRig, simulate, stringifyRig } from '../../../nodes/index.ts';
import { advance, bead, closeTo, GRAVITY, rigOf } from '../rigs.js';

const GROUND = { type: 'world', ground: true };
const count = (rig, type) => [...analyze(rig).nodes.values()].filter((node) => node.type.type === type).length;
const box = (position, params) => ({ type: 'body', position, ...params });

function run(rig, seconds) {
  const simulation = advance(simulate(rig), seconds);
  expect(simulation.problems).toEqual([]);
  return simulation;
}

describe('a bridge', () => {
  test('hangs half of its weight on each end, and pulls as a shallow cable does', () => {
    const simulation = run(rigOf({ bridge: { type: 'bridge', planks: 11, linearDamping: 2 } }), 3);
    const [pull, lift] = simulation.read('bridge/pin-1.forceVector');
    const sag = 2 - simulation.read('bridge/plank-6.position')[1];
    expect(lift).toBeCloseTo(30 * GRAVITY, 0);
    expect(-pull / ((60 * GRAVITY * 6) / (8 * sag))).toBeCloseTo(1, 1);
  });
});

describe('a brick wall', () => {
  test('in running bond has half bricks, and a weld wherever two bricks touch', () => {
    const rig = rigOf({ wall: { type: 'wall', columns: 3, rows: 2 } });
    expect(
      simulate(rig)
        .bodies()
        .map(({ mass }) => mass),
    ).toEqual([5, 5, 5, 2.5, 5, 5, 2.5]);
    // 3 to the ground, 2 + 3 within the rows, and 6 between them.
    expect(count(rig, 'weld')).toBe(14);
  });

  test('is placed and turned, and rests its whole weight on its footing', () => {
    const wall = { type: 'wall', columns: 2, rows: 3, position: [1, 2, 3], rotation: [0, 90, 0] };
    const nodes = { wall, slab: box([1, 1.5, 3], { mass: 10 }), post: { type: 'weld' } };
    const simulation = run(rigOf(nodes, 'slab.body > wall.a', 'slab.body > post.b'), 0.5);
    expect(simulation.read('wall/brick-1-1.position')).toSatisfy(closeTo([1, 2.125, 3.25], 1e-4));
    expect(simulation.read('post.force')).toBeCloseTo(40 * GRAVITY, 0);
  });

  test('of more than 50,000 bricks is refused, and so is the one that takes the rig past that', () => {
    const wall = (columns) => ({ type: 'wall', columns, rows: 1, joint: 'none' });
    const { problems } = analyze(rigOf({ a: wall(10), b: wall(49_995), c: { type: 'wall', columns: 1e9, rows: 1e9 } }));
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"b": it would make 49,995 bodies besides the 10 that others make/),
      expect.stringMatching(/"c": it would make more than a trillion bodies/),
    ]);
  });
});

const PENDULUM = {
  nodes: {
    bob: bead([1, 2, 0]),
    pivot: { type: 'hinge', anchor: [2, 2, 0] },
    stop: { type: 'limit', max: 30 },
  },
  wires: ['bob.body > pivot.b', 'stop.limit > pivot.limit'],
};

describe('an array', () => {
  test('copies a body with its joint and its limit, along a row', () => {
    const nodes = { ...PENDULUM.nodes, row: { type: 'array', count: 3, spacing: [0, 0, 2] } };
    const simulation = run(rigOf(nodes, ...PENDULUM.wires, 'bob.body > row.bodies'), 1);
    const [x, y] = simulation.read('bob.position');
    expect(simulation.read('row/bob-3.position')).toSatisfy(closeTo([x, y, 4], 1e-6));
    expect(simulation.read('row/pivot-3.position')).toBeCloseTo(30, 1);
  });

  test('turns its copies into a ring, and gives them alone its own motor', () => {
    const ring = { type: 'array', count: 4, spacing: [0, 0, 0], angle: 90 };
    const nodes = { ...PENDULUM.nodes, ring, hold: { type: 'motor' } };
    const simulation = run(rigOf(nodes, ...PENDULUM.wires, 'bob.body > ring.bodies', 'hold.motor > ring.motor'), 1);
    expect(simulation.read('ring/bob-2.position')).toSatisfy(closeTo([0, 2, -1], 1e-3));
    expect(simulation.read('ring/pivot-2.effort')).toBeCloseTo(-GRAVITY, 1);
    expect(simulation.read('pivot.position')).toBeCloseTo(30, 1);
  });

  test('copies all that another generator makes', () => {
    const rig = rigOf(
      { a: { type: 'array', count: 3, spacing: [0, 0, 1] }, z: { type: 'chain' } },
      'z.bodies > a.bodies',
    );
    const simulation = run(rig, 0.5);
    const [x, y] = simulation.read('z/link-10.position');
    expect(simulation.read('a/z-link-10-3.position')).toSatisfy(closeTo([x, y, 2], 1e-4));
  });
});

describe('a mirror', () => {
  const NORMAL = [2 / 3, 1 / 3, 2 / 3];
  const image = (point) => {
    const depth = point.reduce((sum, part, i) => sum + (part - 1) * NORMAL[i], 0);
    return point.map((part, i) => part - 2 * depth * NORMAL[i]);
  };
  const FRAME = { anchor: [3, 1, 0], axis: [1, 2, 3], normal: [0, 1, -1] };
  const POINTS = [
    [0, 0, 0],
    [1, 0, 0],
    [0, 0.6, 0.1],
    [0.2, 0, 0.4],
  ];

  test.each([
    ['hinge', ['rx']],
    ['slider', ['x']],
    ['cylindrical', ['x', 'rx']],
    ['universal', ['rx', 'ry']],
    ['ball', ['rx']],
    ['pinSlot', ['x', 'ry']],
    ['planar', ['y', 'z', 'rx']],
    ['cartesian', ['x', 'y', 'z']],
    ['parallel', ['rx', 'x', 'y', 'z']],
    ['wheel', ['rx', 'y', 'ry'], { steers: true }],
    ['sixDof', ['z', 'rz', 'ry'], { free: ['z', 'rz', 'ry'] }],
    ['rod', ['x'], { anchorA: [3, 1, 0], anchorB: [3.4, 2, 1.2] }],
  ])('of a lopsided body on a %s, fed the same motors and limits, moves as its image', (type, freedoms, params) => {
    const drives = freedoms.flatMap((freedom) => {
      const [speed, max] = freedom.startsWith('r') ? [40, 25] : [0.4, type === 'rod' ? 1.8 : 0.25];
      return [
        [`motor-${freedom}`, { type: 'motor', freedom, speed, maxForce: 5000 }],
        [`limit-${freedom}`, { type: 'limit', freedom, min: -max / 2, max }],
      ];
    });
    const rig = rigOf(
      {
        world: { type: 'world', gravity: [1, -2, 0] },
        arm: {
          ...box([3, 2, 1]),
          shape: 'hull',
          points: POINTS,
          rotation: [10, 20, 30],
          spin: [5, 10, 0],
          collide: false,
        },
        lump: { type: 'part', position: [0.5, 0.2, 0], rotation: [20, 0, 40], size: [0.2, 0.4, 0.6] },
        tip: bead([4, 3, 1.5]),
        fix: { type: 'weld' },
        joint: { type, ...(type !== 'rod' && FRAME), ...params },
        twin: { type: 'mirror', normal: NORMAL, center: [1, 1, 1] },
        ...Object.fromEntries(drives),
      },
      ...['lump.part > arm.parts', 'arm.body > joint.b', 'arm.body > fix.a', 'tip.body > fix.b'],
      ...['arm.body > twin.bodies', 'tip.body > twin.bodies'],
      ...drives.map(([id, drive]) => `${id}.${drive.type} > joint.${drive.type}`),
    );
    const simulation = run(rig, 1);
    expect(simulation.read('tip.position')).not.toSatisfy(closeTo([4, 3, 1.5], 0.05));
    for (const body of ['arm', 'tip']) {
      expect(simulation.read(`twin/${body}.position`)).toSatisfy(
        closeTo(image(simulation.read(`${body}.position`)), 1e-3),
      );
    }
    for (const reading of freedoms.length > 1 ? freedoms : ['position']) {
      expect(simulation.read(`twin/joint.${reading}`)).toBeCloseTo(simulation.read(`joint.${reading}`), 1);
    }
  });

  test('joins the image of a limb to the same torso', () => {
    const nodes = { torso: box([0, 2, 0], { mass: 5 }), arm: bead([1, 2, 0]), twin: { type: 'mirror' } };
    const rig = rigOf(
      { ...nodes, shoulder: { type: 'weld' }, stand: { type: 'weld' } },
      ...['torso.body > stand.b', 'torso.body > shoulder.a', 'arm.body > shoulder.b', 'arm.body > twin.bodies'],
    );
    const simulation = run(rig, 0.5);
    expect(simulation.read('stand.force')).toBeCloseTo(7 * GRAVITY, 1);
    expect(simulation.read('stand.torque')).toBeCloseTo(0, 2);
  });
});

describe('weld whatever touches', () => {
  const shelf = {
    world: GROUND,
    post: box([0, 0.5, 0]),
    top: box([0.9, 1.502, 0]),
    ball: { type: 'body', shape: 'sphere', position: [1.9, 1.5, 0] },
    far: box([5, 1.5, 0]),
  };

  test('holds up what touches, and lets the rest fall', () => {
    const rig = rigOf({ ...shelf, glue: { type: 'weldTouching', ground: true } });
    const simulation = run(rig, 1);
    expect(count(rig, 'weld')).toBe(3);
    expect(simulation.read('ball.position')).toSatisfy(closeTo([1.9, 1.5, 0], 1e-3));
    expect(simulation.read('far.position')[1]).toBeCloseTo(0.5, 2);
  });

  test('joins only the bodies that it is given, and leaves a joined pair alone', () => {
    const nodes = { ...shelf, glue: { type: 'weldTouching' }, pivot: { type: 'hinge' } };
    expect(count(rigOf(nodes, 'post.body > pivot.a', 'top.body > pivot.b'), 'weld')).toBe(1);
    const { problems } = analyze(
      rigOf({ ...shelf, glue: nodes.glue }, 'post.body > glue.bodies', 'ball.body > glue.bodies'),
    );
    expect(problems).toMatchObject([{ node: 'glue', message: expect.stringMatching(/joins nothing/) }]);
  });

  test('welds the copies of an array', () => {
    const nodes = { a: { type: 'weldTouching' }, row: { type: 'array', spacing: [1, 0, 0] }, block: box([0, 0, 0]) };
    expect(count(rigOf(nodes, 'block.body > row.bodies'), 'weld')).toBe(3);
  });
});

describe('unpacking', () => {
  const fuse = { type: 'breakage', force: 1e5 };
  const FED = ['fuse.breakage > it.breakage'];

  test.each([
    [
      'chain',
      { it: { type: 'chain' }, load: bead([2, 3, 0]), hook: { type: 'ball' } },
      ['it.last > hook.a', 'load.body > hook.b'],
    ],
    [
      'bridge',
      { it: { type: 'bridge', pinEnd: false }, stop: { type: 'limit', max: 20 } },
      ['stop.limit > it/pin-3.limit'],
    ],
    ['wall', { it: { type: 'wall', rows: 3, columns: 2, anchored: false, rotation: [20, 30, 0] } }, []],
    ['array', { ...PENDULUM.nodes, it: { type: 'array', angle: 20 } }, [...PENDULUM.wires, 'bob.body > it.bodies']],
    ['mirror', { ...PENDULUM.nodes, it: { type: 'mirror' } }, [...PENDULUM.wires, 'bob.body > it.bodies']],
    ['weldTouching', { a: box([0, 0, 0], { spin: [0, 0, 90] }), b: box([1, 0, 0]), it: { type: 'weldTouching' } }, []],
  ])('a %s gives plain nodes that move the same', (_, nodes, wires) => {
    const rig = rigOf({ ...nodes, fuse }, ...wires, ...FED);
    const unpacked = parseRig(stringifyRig(unpack(rig, 'it').rig)).rig;
    expect([...analyze(unpacked).nodes.keys()].filter((id) => id.includes('/'))).toEqual([]);
    const [before, after] = [run(rig, 1), run(unpacked, 1)];
    for (const { id, position } of before.bodies()) {
      expect(after.read(`${id.replace('/', '-')}.position`)).toSatisfy(closeTo(position, 1e-9));
    }
    expect(after.scene().joints.map((joint) => joint.breakages.length)).toEqual(
      before.scene().joints.map((joint) => joint.breakages.length),
    );
  });

  test('says which wires no part can take over', () => {
    const rig = rigOf({ it: { type: 'chain' }, latch: { type: 'weld' } }, 'it.broken > latch.release');
    expect(unpack(rig, 'it').lost).toEqual(rig.wires);
  });
});
