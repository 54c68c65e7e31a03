import { expect, test } from 'vitest';
import { rotate } from '../../../engine/math/quaternion.ts';
import { add, scale, X_AXIS, Y_AXIS, Z_AXIS } from '../../../engine/math/vector.ts';
import { massProperties, principalAxes } from '../../../engine/shapes/mass.ts';
import { seeded } from './seeded.js';

const near = (values) => values.map((value) => expect.closeTo(value, 10));
const flatten = ({ volume, centroid, inertia }) => [volume, ...centroid, ...inertia];
const box = { type: 'box', size: [1, 2, 3] };
// A unit radius and a length of 2: the tube has 3/5 of the mass.
const capsuleAcross = 0.6 * (1 / 4 + 1 / 3) + 0.4 * (0.4 + 1 + 0.75);

test.each([
  [box, 6, [13 / 12, 10 / 12, 5 / 12]],
  [{ type: 'sphere', radius: 2 }, (32 * Math.PI) / 3, [1.6, 1.6, 1.6]],
  [{ type: 'cylinder', radius: 1, length: 3 }, 3 * Math.PI, [1, 0.5, 1]],
  [{ type: 'capsule', radius: 1, length: 2 }, (10 * Math.PI) / 3, [capsuleAcross, 0.46, capsuleAcross]],
])('a $type has the textbook volume and inertia', (shape, volume, moments) => {
  expect(flatten(massProperties([{ shape }]))).toEqual(near([volume, 0, 0, 0, ...moments, 0, 0, 0]));
});

test('the hull of a placed box weighs and turns like the box', () => {
  const random = seeded(1);
  const [position, quaternion] = [random.vector(5), random.rotation()];
  const corners = [-0.5, 0.5].flatMap((x) => [-1, 1].flatMap((y) => [-1.5, 1.5].map((z) => [x, y, z])));
  const points = corners.map((corner) => add(position, rotate(quaternion, corner)));
  expect(flatten(massProperties([{ shape: { type: 'hull', points } }]))).toEqual(
    near(flatten(massProperties([{ shape: box, position, quaternion }]))),
  );
});

test('a dumbbell follows the parallel axis theorem, and a mesh adds nothing', () => {
  const ball = { type: 'sphere', radius: 1 };
  const mesh = { shape: { type: 'mesh', points: [X_AXIS, Y_AXIS, Z_AXIS], triangles: [[0, 1, 2]] } };
  const { centroid, inertia } = massProperties([{ shape: ball }, { shape: ball, position: [2, 4, 0] }, mesh]);
  expect([...centroid, ...inertia]).toEqual(near([1, 2, 0, 4.4, 1.4, 5.4, -2, 0, 0]));
  expect(Math.min(...massProperties([mesh]).inertia.slice(0, 3))).toBeGreaterThan(0);
});

test('a diagonal tensor keeps its axes exactly', () => {
  expect(principalAxes([3, 1, 2, 0, 0, 0])).toEqual({ moments: [3, 1, 2], quaternion: [0, 0, 0, 1] });
});

test('principal axes are eigenvectors', () => {
  for (let seed = 0; seed < 100; seed++) {
    const shape = seed % 2 ? box : { type: 'cylinder', radius: 1, length: 5 };
    const { inertia } = massProperties([{ shape, quaternion: seeded(seed).rotation() }]);
    const [xx, yy, zz, xy, xz, yz] = inertia;
    const { moments, quaternion } = principalAxes(inertia);
    [X_AXIS, Y_AXIS, Z_AXIS].forEach((axis, i) => {
      const [x, y, z] = rotate(quaternion, axis);
      const image = [xx * x + xy * y + xz * z, xy * x + yy * y + yz * z, xz * x + yz * y + zz * z];
      expect(image).toEqual(near(scale([x, y, z], moments[i])));
    });
  }
});
