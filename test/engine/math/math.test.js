import { expect, test } from 'vitest';
import { basisInto, multiplyInto, quaternionInto, relativeInto } from '../../../engine/math/in-place.ts';
import { toLocalPose, toWorldPose } from '../../../engine/math/pose.ts';
import * as Q from '../../../engine/math/quaternion.ts';
import * as Trig from '../../../engine/math/trigonometry.ts';
import { X_AXIS, Y_AXIS, Z_AXIS } from '../../../engine/math/vector.ts';
import { near } from '../near.js';
import { seeded } from '../shapes/seeded.js';

const random = seeded(1);
const basisOf = (q) => [X_AXIS, Y_AXIS, Z_AXIS].flatMap((axis) => Q.rotate(q, axis));
const rotations = [
  Q.IDENTITY,
  [1, 0, 0, 0],
  [0, 1, 0, 0],
  [0, 0, 1, 0],
  ...Array.from({ length: 50 }, random.rotation),
];

test("the trigonometry agrees with the platform's", () => {
  for (let i = 0; i < 500; i++) {
    const [x, y] = random.vector(i < 250 ? 4 : 1e4);
    near([Trig.sin(x), Trig.cos(x), Trig.atan2(y, x)], [Math.sin(x), Math.cos(x), Math.atan2(y, x)], 2e-15);
    const unit = random.between(-1, 1);
    near([Trig.asin(unit), Trig.acos(unit), Trig.tan(unit)], [Math.asin(unit), Math.acos(unit), Math.tan(unit)], 2e-15);
  }
  expect([Trig.atan2(0, 0), Trig.atan2(0, -1), Trig.atan2(1, 0)]).toEqual([0, Math.PI, Math.PI / 2]);
  expect([Trig.acos(1 + 1e-15), Trig.asin(-1 - 1e-15)]).toEqual([0, -Math.PI / 2]);
});

test('a rotation survives every way of writing it', () => {
  const [basis, out] = [new Float64Array(9), new Float64Array(4)];
  for (const q of [...rotations, Q.fromEuler([0.3, Math.PI / 2, 0.5]), Q.fromEuler([0.3, -Math.PI / 2, 0.5])]) {
    basisInto(basis, Float64Array.from(q));
    quaternionInto(out, basis);
    near([...basis], basisOf(q), 1e-14);
    const rebuilt = Q.fromBasis(Q.rotate(q, X_AXIS), Q.rotate(q, Y_AXIS));
    for (const same of [[...out], rebuilt, Q.fromEuler(Q.toEuler(q)), Q.fromRotationVector(Q.toRotationVector(q))])
      near(basisOf(same), basisOf(q), 1e-12);
  }
});

test('a turn about one axis has that one Euler angle, however far it goes', () => {
  for (const axis of [0, 1, 2]) {
    for (const angle of [-3, -2, 0.5, 2.3]) {
      const angles = [0, 0, 0].with(axis, angle);
      near(Q.toEuler(Q.fromEuler(angles)), angles, 1e-12);
    }
  }
});

test('products apply their right factor first, in place too, and local poses undo world ones', () => {
  const [a, b, v] = [random.rotation(), random.rotation(), random.vector(1)];
  near(Q.rotate(Q.multiply(a, b), v), Q.rotate(a, Q.rotate(b, v)), 1e-14);
  const out = Float64Array.from(a);
  multiplyInto(out, out, 0, Float64Array.from(b), 0);
  near([...out], Q.multiply(a, b), 1e-15);
  relativeInto(out, Float64Array.from(a), out);
  near([...out], b, 1e-14);
  const parent = { position: random.vector(5), quaternion: a };
  const back = toLocalPose(parent, toWorldPose(parent, { position: v, quaternion: b }));
  near([...back.position, ...back.quaternion], [...v, ...b], 1e-14);
});

test("a frame's normal falls back to +y, and then to +x", () => {
  near(basisOf(Q.fromAxisAndNormal([0, 0, 3])), [0, 0, 1, 0, 1, 0, -1, 0, 0], 1e-14);
  near(basisOf(Q.fromAxisAndNormal([0, -1, 0])), [0, -1, 0, 1, 0, 0, 0, 0, 1], 1e-14);
  near(basisOf(Q.fromAxisAndNormal(X_AXIS, X_AXIS)), basisOf(Q.IDENTITY), 1e-14);
});
