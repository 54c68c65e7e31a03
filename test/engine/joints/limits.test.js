import { describe, expect, test } from 'vitest';
import { fromRotationVector, rotate } from '../../../engine/math/quaternion.ts';
import { cross, dot, scale, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../../../engine/math/vector.ts';
import { DEGREE, FREE, G, Lab, limit, motor, weightless } from '../kit.js';
import { below, near } from '../near.js';

const along = (freedom, size) => scale({ x: X_AXIS, y: Y_AXIS, z: Z_AXIS }[freedom.at(-1)], size);
const moving = (freedom, speed) => ({ [freedom.length === 2 ? 'spin' : 'velocity']: along(freedom, speed) });
const EVERY_FREEDOM = Object.entries(FREE).flatMap(([type, free]) => free.map((freedom) => [type, freedom]));

describe('a stop', () => {
  test.each(EVERY_FREEDOM)('halts a %s along %s, past a whole turn too', (type, freedom) => {
    for (const max of [1, Math.PI, 7]) {
      const lab = weightless();
      const joint = lab.join(type, null, lab.lump(ZERO, 1, 1, moving(freedom, 9)), {
        limits: [limit(freedom, -1, max)],
      });
      below(lab.range(1, () => joint.position(freedom)).most, max + 1e-4);
      near([joint.position(freedom), joint.speed(freedom)], [max, 0], 1e-4);
      expect(joint.atStop).toBe(true);
    }
  });

  test.each([30, 60, 240])('gives back its restitution at %i Hz', (rate) => {
    const lab = weightless({ rate });
    const limits = [limit('rx', -0.1, 0.52, { restitution: 0.6 })];
    const door = lab.join('hinge', null, lab.lump(ZERO, 1, 1, moving('rx', 3)), { limits });
    lab.run(0.3);
    near(door.speed(), -1.8, '0.1%');
    expect(door.atStop).toBe(false);
    lab.run(0.5);
    near(door.speed(), 1.08, '0.1%');
  });

  test('that is fully elastic keeps a falling slider bouncing to the same height', () => {
    const lab = new Lab();
    const rail = lab.join('slider', null, lab.lump(ZERO), {
      axis: Y_AXIS,
      limits: [limit('x', -0.5, 9, { restitution: 1 })],
    });
    lab.run(10);
    near(lab.range(1, () => rail.position()).most, 0, 0.005);
  });

  test('that bounces lets a load come to rest', () => {
    const lab = new Lab({ sleep: true });
    const rail = lab.join('slider', null, lab.lump(ZERO), {
      axis: Y_AXIS,
      limits: [limit('x', -0.5, 9, { restitution: 0.7 })],
    });
    lab.run(4);
    expect(rail.b.asleep).toBe(true);
    near(rail.force, G, '0.1%');
  });

  test.each([30, 60, 240])('that is soft is half a cycle of its spring at %i Hz', (rate) => {
    for (const [damping, kept] of [
      [0, 1],
      [4, 0.7444],
    ]) {
      const lab = weightless({ rate });
      const limits = [limit('x', -99, 0.103, { stiffness: 200, damping })];
      const rail = lab.join('slider', null, lab.lump(ZERO, 2, 1, moving('x', 2)), { limits });
      const { most } = lab.range(1, () => rail.position());
      if (damping === 0) near(most, 0.303, '1%');
      // A damper cannot pull, so the body leaves when the force is zero: e = exp(−ζ·(π − 2·asin ζ)/√(1 − ζ²)).
      near(rail.speed(), -2 * kept, '1%');
    }
  });

  test('that is soft on both sides of one place is a spring', () => {
    const lab = weightless();
    const rail = lab.join('slider', null, lab.lump(ZERO, 1, 1, moving('x', 1)), {
      limits: [limit('x', 0, 0, { frequency: 2 })],
    });
    near(
      lab.period(3, () => rail.position()),
      0.5,
      '0.5%',
    );
  });

  test('with no room locks its freedom, and the narrowest of several wins', () => {
    const lab = new Lab();
    const [locked, nested] = [[limit('x', 0, 0)], [limit('x', -3, 1), limit('x', -0.2, 5)]].map((limits) =>
      lab.join('slider', null, lab.lump(ZERO), { axis: Y_AXIS, limits }),
    );
    lab.run(1);
    near([locked.position(), nested.position(), locked.force, nested.force], [0, -0.2, G, G], 1e-4);
  });

  test('that is moved across its joint eases it along, and flings nothing', () => {
    const lab = weightless();
    const door = lab.join('hinge', null, lab.lump(Y_AXIS), { anchor: ZERO, limits: [limit('rx', -1, 1)] });
    lab.run(0.1);
    door.configure({ limits: [limit('rx', 2, 3)] });
    lab.run(2);
    near([door.position(), door.speed()], [2, 0], 1e-3);
  });

  test.each([30, 60, 240])('beats a motor with no cap at %i Hz', (rate) => {
    for (const [type, freedom] of [
      ['hinge', 'rx'],
      ['slider', 'x'],
    ]) {
      for (const drive of [{ speed: 20 }, { mode: 'servo', speed: 20, target: 3 }]) {
        const lab = weightless({ rate });
        const options = { anchor: ZERO, limits: [limit(freedom, -1, 1)], motors: [motor(freedom, drive)] };
        const joint = lab.join(type, null, lab.lump(Y_AXIS, 50), options);
        below(lab.range(1, () => joint.position()).most, 1.0001);
        near(joint.speed(), 0, 1e-4);
        expect([joint.stalled, joint.atStop]).toEqual([true, true]);
      }
    }
  });
});

describe('a cone', () => {
  const swingOf = (joint) => [joint.position('ry'), joint.position('rz')];

  /** Pulls the limb's tip along `pull` until it rests. */
  function pulled(type, cone, pull) {
    const lab = new Lab({ gravity: pull });
    const joint = lab.join(type, null, lab.lump(X_AXIS, 1, 0.1, { linearDamping: 4 }), { anchor: ZERO, cones: [cone] });
    lab.run(6);
    return joint;
  }

  test.each(['ball', ['ry', 'rz']])('on a %s bears the moment of its limb', (...type) => {
    const joint = pulled(type.length > 1 ? type : 'ball', { swingY: 0.5, swingZ: 0.5 }, [0, -6, 8]);
    near(joint.b.position, [Math.cos(0.5), -0.6 * Math.sin(0.5), 0.8 * Math.sin(0.5)], 1e-3);
    near(joint.torque, 10 * Math.cos(0.5), '0.1%');
    expect(joint.atStop).toBe(true);
  });

  test('that is elliptical and off-centre reaches as far as it says', () => {
    const cone = { swingY: 0.3, swingZ: 0.9, centerZ: 0.4 };
    near(swingOf(pulled('ball', cone, [0, 9, 0])), [0, 1.3], 1e-3);
    near(swingOf(pulled('ball', cone, [0, -9, 0])), [0, -0.5], 1e-3);
    near(swingOf(pulled('ball', { swingY: 0.3, swingZ: 0.9, centerY: 0.1 }, [0, 0, -9])), [0.4, 0], 1e-3);
  });

  test('that is elliptical lets a limb slide round its rim, with no gain', () => {
    const lab = weightless();
    const limb = lab.lump(ZERO, 1, 1, { spin: [0, 3, 4] });
    const joint = lab.join('ball', null, limb, { cones: [{ swingY: 0.4, swingZ: 1 }] });
    below(lab.range(0.5, () => Math.hypot(joint.position('ry') / 0.4, joint.position('rz'))).most, 1.001);
    const { least, most } = lab.range(10, () => lab.energy);
    near(most, least, '1%');
  });

  test('that is soft gives way by moment over stiffness, and one of no width is a hinge', () => {
    const soft = pulled('ball', { swingY: 0.5, swingZ: 0.5, stiffness: 100, damping: 5 }, [0, 10, 0]);
    near(100 * (soft.position('rz') - 0.5), 10 * Math.cos(soft.position('rz')), '0.1%');
    near(swingOf(pulled('ball', { swingY: 0, swingZ: 0 }, [0, 6, 8])), [0, 0], 1e-4);
  });

  test('bounces', () => {
    const lab = weightless();
    const limb = lab.lump(ZERO, 1, 1, { spin: [0, 3, 4] });
    lab.join('ball', null, limb, { cones: [{ swingY: 1, swingZ: 1, restitution: 0.5 }] });
    lab.run(0.5);
    near(limb.spin, [0, -1.5, -2], 1e-3);
  });

  test.each([20, 90, 170])('leaves the twist to its own limit at a swing of %i°', (degrees) => {
    const lab = weightless();
    const limb = lab.lump(ZERO, 1, 1, { angularDamping: 5 });
    const swing = degrees * DEGREE;
    const hip = lab.join('ball', null, limb, {
      cones: [{ swingY: 3.1, swingZ: 3.1 }],
      limits: [limit('rx', -0.3, 0.3)],
    });
    limb.teleport({ position: ZERO, quaternion: fromRotationVector([0, 0, swing]) });
    hip.configure({
      motors: [motor('ry', { mode: 'servo', speed: 1 }), motor('rz', { mode: 'servo', speed: 1, target: swing })],
    });
    lab.run(2, () => limb.applyTorque(scale(rotate(limb.quaternion, X_AXIS), 5)));
    const rolled = rotate(limb.quaternion, Z_AXIS);
    near(dot(cross(Z_AXIS, rolled), rotate(limb.quaternion, X_AXIS)), Math.sin(0.3), 1e-3);
  });
});
