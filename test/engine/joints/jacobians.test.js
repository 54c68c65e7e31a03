// d(value)/dt = J·v for every axis that a law or a reading uses, by central differences at random poses.
import { expect, test } from 'vitest';
import { ANGULAR_A, AXIS_STRIDE, LINEAR_A, VALUE } from '../../../engine/joints/measuring/axes.ts';
import { fromRotationVector, multiply } from '../../../engine/math/quaternion.ts';
import { add, scale } from '../../../engine/math/vector.ts';
import { POSITION, refreshRotation } from '../../../engine/bodies/store.ts';
import { FREE, motor, weightless } from '../kit.js';
import { near } from '../near.js';
import { seeded } from '../shapes/seeded.js';

const STEP = 1e-6;

function displace(data, body, { position, quaternion }, move, turn) {
  data.set([...add(position, move), ...multiply(fromRotationVector(turn), quaternion)], body.at + POSITION);
  refreshRotation(data, body.at);
}

/** `make` joins some of four bodies, which are then moved by up to `far` metres and radians. */
function checkJacobians(make, far = 0.7) {
  for (let seed = 0; seed < 8; seed++) {
    const random = seeded(seed);
    const lab = weightless();
    const bodies = [0, 1, 2, 3].map(() =>
      lab.box([1, 2, 3], {
        position: random.vector(1),
        quaternion: random.rotation(),
        centerOfMass: random.vector(0.3),
      }),
    );
    const place = () => ({ anchor: random.vector(1), axis: random.vector(1), normal: random.vector(1) });
    const joint = make(lab, bodies, place, random);
    const { data } = lab.parts.store;
    for (const body of bodies) displace(data, body, body.storedPose, random.vector(far), random.vector(far));
    const poses = bodies.map(({ storedPose }) => storedPose);
    const rates = bodies.map(() => [random.vector(1), random.vector(1)]);
    const measureAt = (time) => {
      bodies.forEach((body, i) => displace(data, body, poses[i], scale(rates[i][0], time), scale(rates[i][1], time)));
      joint.observe(data, true);
      return joint.axes.slice();
    };
    const [before, after, now] = [-STEP, STEP, 0].map(measureAt);
    for (const { axis } of joint.laws.list.filter((law) => law.plainTurn)) {
      const row = [...now.slice(axis + LINEAR_A, axis + AXIS_STRIDE)];
      const g = row.slice(9);
      const plain = [0, 0, 0, ...scale(g, -1), 0, 0, 0, ...g];
      expect(Math.hypot(...row.map((entry, i) => entry - plain[i])), 'a plain turn has J = (0, −g, 0, g)').toBe(0);
    }
    const used = joint.laws.list.filter((law) => !law.rateOnly).map(({ axis }) => axis);
    for (const axis of new Set([...used, ...joint.freedoms.map((freedom) => joint.axisOf(freedom))])) {
      let rate = 0;
      joint.ends.forEach((end, n) => {
        const at = axis + (n >> 1) * AXIS_STRIDE + (n & 1) * 6;
        const [velocity, spin] = rates[bodies.findIndex((body) => body.at === end)];
        for (let i = 0; i < 3; i++) rate += now[at + LINEAR_A + i] * velocity[i] + now[at + ANGULAR_A + i] * spin[i];
      });
      const measured = (after[axis + VALUE] - before[axis + VALUE]) / (2 * STEP);
      near(rate, measured, 1e-4, `the rate of axis ${axis / AXIS_STRIDE} with seed ${seed}`);
    }
  }
}

test.each([...Object.keys(FREE), 'ry', 'rz', 'rz rx', 'ry rz x', 'rz ry', 'rx rz'])('%s', (type) => {
  checkJacobians((lab, [a, b], place) => lab.join(FREE[type] ?? type.split(' '), a, b, place()));
});

test.each([
  { swingY: 0.2, swingZ: 0.2 },
  { swingY: 0.1, swingZ: 0.3, centerY: 0.6, centerZ: -0.4 },
  { swingY: 0, swingZ: 0 },
])('a cone of %o', (cone) => {
  checkJacobians((lab, [a, b], place) => lab.join('ball', a, b, { ...place(), cones: [cone] }));
});

test('an orientation motor', () => {
  checkJacobians((lab, [a, b], place, { rotation }) =>
    lab.join('ball', a, b, { ...place(), orientationMotors: [motor('rx', { mode: 'servo', target: rotation() })] }),
  );
});

test.each([null, 0])('a rod of length %s', (length) => {
  checkJacobians((lab, [a, b], _, { vector }) => lab.tie('rod', a, b, { from: vector(1), to: vector(1), length }));
});

test('a pulley', () => {
  checkJacobians((lab, [a, b], _, { vector }) =>
    lab.tie('pulley', a, b, { from: vector(1), to: vector(1), pulleyA: vector(3), pulleyB: vector(3), ratio: 2.5 }),
  );
});

test.each(['free', 'tangent', 'fixed'].flatMap((turns) => [true, false].map((closed) => [turns, closed])))(
  'a path whose rider is %s, closed: %s',
  (orientation, closed) => {
    checkJacobians((lab, [a, b], _, { vector }) => {
      const points = [0, 1, 2, 3, 4, 5].map((i) => add([2 * Math.cos(i), 2 * Math.sin(i), 0], vector(0.5)));
      return lab.tie('path', a, b, { to: points[2], points, closed, orientation });
    }, 0.05);
  },
);

test.each(['hinge', 'slider', 'ball'])('a hinge coupled to a %s, each on its own housing', (type) => {
  checkJacobians((lab, [a, b, c, d], place) =>
    lab.couple(lab.join('hinge', a, b, place()), lab.join(type, c, d, place()), -1.7),
  );
});
