// That each input reaches the engine with its meaning and its unit, and each reading comes back with its own.
import { describe, expect, test } from 'vitest';
import { NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import { simulate } from '../../../nodes/index.ts';
import { advance, bead, closeTo, GRAVITY, rangeOf, rigOf, WEIGHTLESS } from '../rigs.js';

const [O, X, Y] = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
];

function start(nodes, ...wires) {
  const sim = simulate(rigOf(nodes, ...wires));
  expect(sim.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return sim;
}

/** `load` on `joint`, which is fed by `limit`, `motor` and `breakage` where they are given. */
function joined(nodes, ...wires) {
  const feeds = ['limit', 'motor', 'breakage'].filter((id) => id in nodes);
  const typed = Object.fromEntries(feeds.map((id) => [id, { type: id, ...nodes[id] }]));
  return start(
    { ...nodes, ...typed },
    'load.body > joint.b',
    ...feeds.map((id) => `${id}.${id} > joint.${id}`),
    ...wires,
  );
}

function pulse(sim, address) {
  sim.set(address, true);
  sim.set(address, false);
}

describe('bodies', () => {
  test('density weighs the body with its parts', () => {
    const sim = start(
      { load: { type: 'body', density: 500 }, lump: { type: 'part', size: [1, 2, 1], position: X } },
      'lump.part > load.parts',
    );
    expect(sim.bodies()[0].mass).toBeCloseTo(1500);
  });

  test('a part collides where it is placed', () => {
    const nodes = {
      world: { type: 'world', ground: true },
      load: { type: 'body', position: [0, 2, 0] },
      foot: { type: 'part', position: [0, -1, 0] },
    };
    expect(advance(start(nodes, 'foot.part > load.parts'), 2).read('load.position')[1]).toSatisfy(closeTo(1.5, 0.01));
  });

  test('a mesh carries a body', () => {
    const points = [
      [-5, 1, -5],
      [0, 1, 5],
      [5, 1, -5],
    ];
    const sim = start({
      hill: { type: 'body', shape: 'mesh', motion: 'static', points, triangles: [[0, 1, 2]] },
      load: bead([0, 2, 0], { collide: true }),
    });
    sim.set('hill.motion', 'dynamic');
    expect(advance(sim, 2).read('load.position')[1]).toSatisfy(closeTo(1.1, 0.01));
    expect(sim.problems).toMatchObject([{ node: 'hill', input: 'motion' }]);
  });

  test.each([
    [[], 0.6],
    [[2], -3.9],
  ])('a body that ignores groups %j falls to %d', (ignores, height) => {
    const sim = start({
      table: { type: 'body', motion: 'static', groups: [2] },
      load: bead(Y, { collide: true, ignores }),
    });
    expect(advance(sim, 1).read('load.position')[1]).toSatisfy(closeTo(height, 0.04));
  });

  test('gravity scale, and a planar world', () => {
    const sim = start({
      world: { type: 'world', planar: true, gravity: [0, -10, 4] },
      load: bead(O, { gravityScale: 0.5 }),
    });
    expect(advance(sim, 1).read('load.velocity')).toSatisfy(closeTo([0, -5, 0], 1e-6));
  });

  test('a kinematic body keeps its velocity and spin, or follows a wired pose', () => {
    const leader = bead([3, 0, 0], { motion: 'kinematic', velocity: Y, spin: [0, 0, 30] });
    const sim = advance(
      start({ leader, follower: bead(O, { motion: 'kinematic' }) }, 'leader.position > follower.position'),
      1,
    );
    expect(sim.read('leader.rotation')).toSatisfy(closeTo([0, 0, 30], 0.01));
    expect(sim.read('follower.position')).toSatisfy(closeTo([3, 59 / 60, 0], 1e-9));
  });
});

describe('joints', () => {
  test.each(NODE_TYPES.filter((type) => type.inputs.b?.kind === 'body'))(
    'every reading of a $type is finite',
    ({ type, outputs }) => {
      const sim = joined({ load: bead(X), joint: { type, ...(type === 'path' && { points: [O, X] }) } });
      for (const seconds of [0, 0.2]) {
        advance(sim, seconds);
        const names = Object.keys(outputs).filter((name) => outputs[name].read);
        expect(names.filter((name) => ![sim.read(`joint.${name}`)].flat().map(Number).every(Number.isFinite))).toEqual(
          [],
        );
      }
    },
  );

  test('load vectors are those on b, about the anchor', () => {
    const sim = advance(joined({ load: bead([2, 0, 0]), joint: { type: 'weld', anchor: O } }), 0.2);
    expect(sim.read('joint.forceVector')).toSatisfy(closeTo([0, GRAVITY, 0], 0.01));
    expect(sim.read('joint.torqueVector')).toSatisfy(closeTo([0, 0, 2 * GRAVITY], 0.01));
  });

  test('each freedom reads in its own unit', () => {
    const sim = advance(
      joined({
        world: WEIGHTLESS,
        load: bead(O, { velocity: X, spin: [400, 0, 0] }),
        joint: { type: 'cylindrical', axis: X },
      }),
      1,
    );
    expect(['x', 'xSpeed', 'rx', 'rxSpeed'].map((name) => sim.read(`joint.${name}`))).toSatisfy(
      closeTo([1, 1, 400, 400], 0.1),
    );
  });

  test.each([
    [50, 50],
    [250, 110],
  ])('a ball that has tipped by %i° about a slanted line reads a swing of %i°', (turn, swing) => {
    const sim = joined({
      world: WEIGHTLESS,
      load: bead(O, { spin: [0, 0.6 * turn, 0.8 * turn] }),
      joint: { type: 'ball', axis: X },
    });
    expect(advance(sim, 1).read('joint.swing')).toBeCloseTo(swing, 1);
  });

  test('a motor stalls at a stop', () => {
    const sim = joined({
      load: bead(O),
      joint: { type: 'slider' },
      motor: { speed: 1, maxForce: 20 },
      limit: { max: 0.5 },
    });
    const flags = () => [sim.read('joint.stalled'), sim.read('joint.atStop')];
    advance(sim, 0.3);
    expect(flags()).toEqual([false, false]);
    advance(sim, 0.5);
    expect(flags()).toEqual([true, true]);
    sim.set('limit.enabled', false);
    expect(advance(sim, 1).read('joint.position')).toBeGreaterThan(1.4);
  });

  test('a stop bounces', () => {
    const sim = joined({
      world: WEIGHTLESS,
      load: bead(O, { spin: [0, 0, 100] }),
      joint: { type: 'hinge' },
      limit: { max: 45, restitution: 0.5 },
    });
    expect(advance(sim, 1).read('joint.speed')).toSatisfy(closeTo(-50, 0.5));
  });

  test('a door that starts ajar reads its angle, and a servo shuts it at 90°/s', () => {
    const sim = joined({ load: bead(O), joint: { type: 'hinge', normalB: [-1, 0, 0] }, motor: { mode: 'servo' } });
    expect(sim.read('joint.position')).toBeCloseTo(90);
    expect(advance(sim, 0.5).read('joint.position')).toSatisfy(closeTo(45, 1));
  });

  test.each([
    [[0, 0, 1], 'ry', 40 + 10],
    [[0, 0, -1], 'ry', 40 + 10],
    [[0, 1, 0], 'rz', 15],
  ])('an elliptical, leaning cone, pulled along %j, stops %s at %d°', (pull, freedom, widest) => {
    const lean = freedom === 'ry' ? -10 * pull[2] : 0;
    const world = { type: 'world', gravity: pull };
    const limit = { type: 'coneLimit', swing: 40, swingZ: 15, centerY: lean };
    const sim = advance(
      joined({ world, load: bead(X), joint: { type: 'ball', anchor: O, axis: X, damping: 1 }, limit }),
      5,
    );
    expect(Math.abs(sim.read(`joint.${freedom}`))).toSatisfy(closeTo(widest, 0.3));
  });

  test('a ball joint turns to a target orientation', () => {
    const sim = joined({
      load: bead(O),
      joint: { type: 'ball', axis: X },
      motor: { mode: 'servo', orientation: [20, 40, -70] },
    });
    expect(advance(sim, 2).read('load.rotation')).toSatisfy(closeTo([20, 40, -70], 0.1));
  });

  test('a springy weld sags by g / ω², and stays square', () => {
    const sim = advance(joined({ load: bead(X), joint: { type: 'weld', anchor: O, stiffness: 200, damping: 30 } }), 3);
    expect(sim.read('load.position')).toSatisfy(closeTo([1, -GRAVITY / 200, 0], 5e-4));
    const tuned = advance(joined({ load: bead(O), joint: { type: 'weld', frequency: 1 } }), 3);
    expect(tuned.read('load.position')[1]).toSatisfy(closeTo(-GRAVITY / (2 * Math.PI) ** 2, 2e-3));
  });

  test.each([
    ['hung from it', -1],
    ['standing on it', 1],
  ])('a spring’s extension is mg / k, with a weight %s', (_, y) => {
    const sim = joined({ load: bead([0, y, 0]), joint: { type: 'spring', stiffness: 50, damping: 10 } });
    expect(sim.read('joint.extension')).toBeCloseTo(0, 9);
    expect(advance(sim, 3).read('joint.extension')).toBeCloseTo((-y * GRAVITY) / 50, 3);
  });

  test('a rod telescopes under a motor, and is free when that is off', () => {
    const sim = joined({ load: bead([0, -1, 0]), joint: { type: 'rod' }, motor: { mode: 'servo', target: 2 } });
    expect(advance(sim, 2).read('joint.position')).toBeCloseTo(2, 2);
    sim.set('motor.enabled', false);
    expect(advance(sim, 0.5).read('joint.speed')).toSatisfy(closeTo(GRAVITY / 2, 0.05));
  });

  test('a winched length survives other changes, and yields to a new length', () => {
    const sim = advance(
      joined({ load: bead([0, -5, 0]), joint: { type: 'rope', length: 5 }, motor: { speed: -1 } }),
      2,
    );
    sim.set('motor.speed', 0);
    expect(advance(sim, 1).read('joint.length')).toSatisfy(closeTo(3, 0.02));
    sim.set('joint.length', 4);
    expect(advance(sim, 2).read('joint.position')).toSatisfy(closeTo(4, 0.02));
  });

  test('a gear from a hinge to a slider takes its ratio and offset in the units of the file', () => {
    const nodes = {
      load: bead(O),
      joint: { type: 'hinge' },
      motor: { speed: 50 },
      bar: bead(Y),
      rail: { type: 'slider' },
      mesh: { type: 'gear', ratio: 0.01, offset: 0.2 },
    };
    const sim = advance(joined(nodes, 'bar.body > rail.b', 'joint.joint > mesh.a', 'rail.joint > mesh.b'), 2);
    expect(sim.read('rail.position')).toSatisfy(closeTo(0.01 * sim.read('joint.position') + 0.2, 1e-3));
  });

  test('a motor drives a body to the end of an open path', () => {
    const sim = joined({
      load: bead(O),
      joint: { type: 'path', points: [O, X, [2, 0, 0]] },
      motor: { speed: 1, maxForce: 50 },
    });
    expect(rangeOf(sim, 3, () => sim.read('joint.position'))[1]).toSatisfy(closeTo(2, 1e-3));
  });

  test('a key axis drives a motor', () => {
    const sim = joined(
      { load: bead(O), joint: { type: 'hinge' }, motor: {}, keys: { type: 'keyAxis', scale: 60 } },
      'keys.value > motor.speed',
    );
    const speedWith = (code) => {
      sim.setKey(code, true);
      return advance(sim, 0.1).read('joint.speed');
    };
    expect([speedWith('ArrowDown'), speedWith('ArrowUp')]).toSatisfy(closeTo([-60, 0], 0.01));
  });
});

describe('letting go and taking hold', () => {
  test('attach mends a broken joint where the body is, and zeroes it', () => {
    const sim = advance(joined({ load: bead(O), joint: { type: 'slider' }, breakage: { force: 5 } }), 0.5);
    expect(sim.read('joint.broken')).toBe(true);
    const caught = sim.read('load.position');
    sim.set('breakage.enabled', false);
    pulse(sim, 'joint.attach');
    advance(sim, 0.5);
    expect([sim.read('joint.broken'), sim.read('joint.attached')]).toEqual([false, true]);
    expect([...sim.read('load.position'), sim.read('joint.position')]).toSatisfy(closeTo([...caught, 0], 0.01));
  });

  test('attach reads a wired anchor anew, and measures the length again', () => {
    const hook = bead(O, { motion: 'kinematic', velocity: [0, 3, 0] });
    const sim = joined(
      { hook, load: bead([0, -1, 0], { gravityScale: 0 }), joint: { type: 'rope', attached: false } },
      'hook.position > joint.anchorA',
    );
    pulse(advance(sim, 1), 'joint.attach');
    expect(advance(sim, 1).read('joint.length')).toSatisfy(closeTo(4, 0.06));
    expect(sim.read('load.position')[1]).toBeCloseTo(-1);
  });

  test('a joint that is switched off and on returns to its old place', () => {
    const sim = joined({ load: bead(O), joint: { type: 'ball', enabled: false } });
    expect(advance(sim, 0.3).read('load.position')[1]).toBeLessThan(-0.4);
    sim.set('joint.enabled', true);
    expect(advance(sim, 3).read('load.position')).toSatisfy(closeTo(O, 1e-3));
  });

  test('one break can release another joint', () => {
    const sim = joined(
      { load: bead(O), joint: { type: 'weld' }, breakage: { force: 1 }, other: bead(X), latch: { type: 'weld' } },
      'other.body > latch.b',
      'joint.broken > latch.release',
    );
    expect(advance(sim, 0.1).read('latch.attached')).toBe(false);
  });
});
