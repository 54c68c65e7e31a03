import { describe, expect, test } from 'vitest';
import { fromEuler } from '../../../engine/math/quaternion.ts';
import { distance, Y_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { breakage, G, Lab, motor, weightless } from '../kit.js';
import { below, near } from '../near.js';

/** Lumps of 2 kg at x = 1, 2, 3…, each turned its own way and welded to the one before, half way between them. */
function row(lab, count, options) {
  const lumps = Array.from({ length: count }, (_, i) =>
    lab.lump([i + 1, 0, 0], 2, 0.2, { quaternion: fromEuler([i, 2 * i, 0.3]) }),
  );
  const welds = lumps
    .slice(1)
    .map((lump, i) => lab.join('weld', lumps[i], lump, { anchor: [i + 1.5, 0, 0], ...options }));
  return { lumps, welds };
}

function wall(lab, columns, rows, options) {
  const bricks = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const brick = lab.box([1, 0.5, 0.5], { position: [x, 0.25 + y / 2, 0], mass: 10 });
      if (x > 0) lab.join('weld', bricks.at(-1), brick, { anchor: [x - 0.5, 0.25 + y / 2, 0], ...options });
      if (y > 0) lab.join('weld', bricks.at(-columns), brick, { anchor: [x, y / 2, 0], ...options });
      bricks.push(brick);
    }
  }
  return bricks;
}

describe('welds inside a cluster', () => {
  test('carry the shear and moment of what is beyond them', () => {
    const lab = new Lab();
    const { lumps, welds } = row(lab, 4);
    lab.join('weld', null, lumps[0], { anchor: ZERO });
    lab.run(0.5);
    near(welds[0].forceVector, [0, 6 * G, 0], '0.01%');
    near(welds[0].torqueVector, [0, 0, 2 * G * (0.5 + 1.5 + 2.5)], '0.01%');
    near(welds[2].torque, G, '0.01%');
  });

  test('carry nothing in free fall, and m·ω²·r in a spin', () => {
    const falling = new Lab();
    const { welds: idle } = row(falling, 3);
    falling.run(0.5);
    below(idle[0].force + idle[0].torque, 1e-8);

    const lab = weightless();
    const { lumps, welds } = row(lab, 3);
    const axle = lab.join('hinge', null, lumps[0], {
      anchor: ZERO,
      axis: Y_AXIS,
      motors: [motor('rx', { speed: 40 })],
    });
    lab.run(0.5);
    near(welds[0].force, 2 * 1600 * (2 + 3), '1%');
    near(welds[1].force, 2 * 1600 * 3, '1%');
    near(axle.force, 2 * 1600 * (1 + 2 + 3), '1%');
  });

  test('carry the torque that speeds up what is beyond them', () => {
    const lab = weightless();
    const { lumps, welds } = row(lab, 3);
    const inertia = 2 * (1 + 4 + 9) + 0.6;
    lab.join('hinge', null, lumps[0], {
      anchor: ZERO,
      axis: Z_AXIS,
      motors: [motor('rx', { speed: 99, maxForce: inertia })],
    });
    lab.run(0.1);
    near(welds[1].torque, 2 * 3 * 0.5 + 0.2, '0.1%');
  });

  test('pass on a blow to one member, and keep its momentum', () => {
    const lab = weightless();
    const { lumps, welds } = row(lab, 4);
    lumps[0].applyImpulse([8, 0, 0]);
    lab.step();
    near(welds[0].forceVector, [6 * 60, 0, 0], '0.01%');
    near(welds[2].force, 2 * 60, '0.01%');
    lumps[3].applyImpulse([0, 1, 2], [4, 1, 0]);
    const [momentum, angularMomentum] = [lab.momentum, lab.angularMomentum];
    lab.run(2);
    near(lab.momentum, momentum, 1e-9);
    near(lab.angularMomentum, angularMomentum, 1e-6);
  });

  test('carry a member whose gravity or damping differs', () => {
    const lab = new Lab({ gravity: [-G, 0, 0] });
    const { lumps, welds } = row(lab, 3);
    lumps[2].configure({ gravityScale: -2 });
    lab.run(0.5);
    near(lumps[0].velocity, ZERO, 1e-9);
    near(welds[1].force, 4 * G, '0.01%');

    lumps[2].configure({ gravityScale: 1, linearDamping: 3 });
    lab.run(10);
    near(lumps[0].velocity, [-G * 1.05, 0, 0], '0.1%');
  });

  test('of a wall on the ground carry the courses above them', () => {
    const lab = new Lab({ ground: true });
    const bricks = wall(lab, 5, 4);
    lab.run(1);
    const underSecondCourse = lab.joints.filter(({ a, b }) => a.position[1] < 0.5 && b.position[1] > 0.5);
    near(
      underSecondCourse.reduce((sum, weld) => sum + weld.forceVector[1], 0),
      150 * G,
      '0.1%',
    );
    near(bricks.at(-1).position, [4, 1.75, 0], 2e-4);
  });

  test('break where a ball strikes, and let it through', () => {
    const lab = weightless();
    const bricks = wall(lab, 9, 7, { breakages: [breakage({ force: 4000 })] });
    const ball = lab.sphere(0.2, { position: [4, 1.75, -2], velocity: [0, 0, 30], mass: 200 });
    lab.run(0.3);
    expect(ball.velocity[2]).toBeGreaterThan(20);
    expect(lab.joints.some(({ broken }) => broken)).toBe(true);
    expect(lab.joints.filter(({ b, broken }) => broken && b === bricks[1])).toEqual([]);
    near(lab.momentum, [0, 0, 6000], '0.01%');
  });
});

test('a weld that starts apart is eased in before its bodies move as one', () => {
  const lab = weightless();
  const { lumps } = row(lab, 3);
  const late = lab.lump([5, 0, 0]);
  const at = (x) => ({ position: [x, 0, 0], quaternion: [0, 0, 0, 1] });
  lab.addJoint({ kind: 'frame', free: [], a: lumps[2], b: late, frameA: at(4), frameB: at(5) });
  lab.run(0.1);
  near(distance(late.position, lumps[2].position), 1.8, 0.02);
  lab.run(1);
  near(distance(late.position, lumps[2].position), 1, 1e-6);
  below(lab.kineticEnergy, 1e-9);
});

test('a wall that is being broken goes on from a snapshot with the same bits', () => {
  const build = () => {
    const lab = new Lab({ ground: true });
    wall(lab, 5, 4, { breakages: [breakage({ force: 3000 })] });
    lab.sphere(0.3, { position: [2.2, 1.3, -1], velocity: [0, 0, 12], mass: 100 });
    return lab;
  };
  const [unbroken, resumed] = [build(), build()];
  unbroken.run(0.1);
  resumed.restore(structuredClone(unbroken.snapshot()));
  for (const lab of [unbroken, resumed]) lab.run(0.5);
  expect(resumed.readings).toEqual(unbroken.readings);
});
