import { expect, test } from 'vitest';
import { placeJoint } from '../../nodes/scene/moment.ts';
import { Simulation } from '../../nodes/simulation/simulation.ts';
import { between, lengthOf, trace } from '../../threejs/scene/figures.ts';
import { courseOf, drawSnappedRope } from '../../threejs/scene/hardware/cords.ts';
import { rigOf } from '../nodes/building/rigs.js';

/** A rope from the top of a crate, which is a metre each way and stands on the ground. */
function tied(anchorA, length, anchorB = [0, 1, 0]) {
  const nodes = {
    world: ['world', { ground: true }],
    crate: ['body', { position: [0, 0.5, 0], size: [1, 1, 1] }],
    rope: ['rope', { anchorA, anchorB, length }],
  };
  const simulation = new Simulation(rigOf(nodes, ['crate.body>rope.b']));
  const shown = { scene: simulation.scene(), frame: simulation.frame() };
  return [shown, placeJoint(shown, 0)];
}

const isBuried = ([x, y, z]) => y < 0 || Math.max(Math.abs(x), Math.abs(y - 0.5), Math.abs(z)) < 0.495;
const buriedOf = (points) =>
  points.slice(1).flatMap((point, i) => trace(10, (share) => between(points[i], point, share)).filter(isBuried));

test.each([
  [[2.3, 1, 0], 4.5],
  [[1, 2, 1], 4],
  [[0, 2, 0], 3],
])('a slack rope from %o lies on the crate and the ground', (anchor, length) => {
  const course = courseOf(...tied(anchor, length));
  expect(buriedOf(course)).toEqual([]);
  expect(lengthOf(course)).toBeGreaterThan(0.7 * length);
});

test.each([1, 5])('each half of a snapped rope of %d m hangs or lies at its length', (length) => {
  const [shown, placed] = tied([0, 1 + length, 0], length);
  const wires = [];
  const hardware = { wire: (points, gauge) => wires.push({ points, gauge }) };
  drawSnappedRope({ ...shown, hardware, palette: {} }, placed, { unit: 0.005 });
  const halves = wires.filter(({ gauge }) => gauge === wires[0].gauge).map(({ points }) => points);
  expect(halves.map(lengthOf)).toEqual([expect.closeTo(0.45 * length, 1), expect.closeTo(0.45 * length, 1)]);
  expect(halves.flatMap(buriedOf)).toEqual([]);
});

test('a slack rope that is tied inside a crate goes into it once, and does not zigzag', () => {
  const course = courseOf(...tied([0, 2.5, 0], 3, [0, 0.5, 0]));
  expect(course.slice(course.findIndex(isBuried)).every(isBuried)).toBe(true);
  expect(lengthOf(course)).toBeLessThan(1.25 * 3);
});
