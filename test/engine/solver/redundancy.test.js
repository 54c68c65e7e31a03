import { expect, test } from 'vitest';
import { fromEuler, rotate } from '../../../engine/math/quaternion.ts';
import { dot, scale, Z_AXIS } from '../../../engine/math/vector.ts';
import { G, Lab, motor } from '../kit.js';
import { below } from '../near.js';

// A flat linkage of hinges has three rows more than it needs, and they may not load each other.
test.each([[[0, 0, 0]], [[0.3, 1.1, -0.7]]])(
  'a fast four-bar, turned by %j, has no load out of its plane',
  (angles) => {
    const quaternion = fromEuler(angles);
    const [axis, turned] = [rotate(quaternion, Z_AXIS), (x, y) => rotate(quaternion, [x, y, 0])];
    const lab = new Lab({ gravity: scale(turned(0, -1), G) });
    const bar = (size, x, y, mass) => lab.box(size, { position: turned(x, y), quaternion, mass, collide: false });
    const bars = [
      null,
      bar([0.1, 0.4, 0.1], 0, 0.2, 1),
      bar([2, 0.1, 0.1], 1, 0.4, 1),
      bar([0.1, 1.2, 0.1], 2, -0.2, 100),
      null,
    ];
    const hinges = [turned(0, 0), turned(0, 0.4), turned(2, 0.4), turned(2, -0.8)].map((anchor, i) =>
      lab.join('hinge', bars[i], bars[i + 1], { anchor, axis, motors: i === 0 ? [motor('rx', { speed: 7 })] : [] }),
    );
    lab.run(0.5);
    expect(lab.range(1, () => hinges[2].force).most).toBeGreaterThan(500);
    below(lab.range(5, () => Math.max(...hinges.map(({ forceVector }) => Math.abs(dot(forceVector, axis))))).most, 0.1);
  },
);
