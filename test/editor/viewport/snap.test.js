import { expect, test } from 'vitest';
import { snapToBody } from '../../../editor/viewport/pointing/snap.ts';
import { View } from '../../../editor/viewport/scene/view.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { rigOf } from '../../nodes/building/rigs.js';
import { closeTo } from '../../nodes/rigs.js';

/** A click on a gate that faces the camera, just where `point` is drawn. */
function snapAt(point) {
  const simulation = new Simulation(rigOf({ gate: ['body', { size: [1.5, 1.5, 0.1], position: [0, 1, 0] }] }));
  const view = new View();
  view.size.set(676, 776);
  view.update();
  const at = view.project(point);
  const pointer = { at, ray: view.rayThrough(at), reach: 10, snaps: true };
  return snapToBody({ scene: simulation.scene(), frame: simulation.frame() }, view, pointer);
}

test('a click on a plate does not snap to its far face, though that one’s centre is under the pointer', () => {
  const { point } = snapAt([0, 1, -0.05]);
  expect(point).toSatisfy(closeTo([0, 1, 0], 0.051));
  expect(point[2]).toBeGreaterThanOrEqual(0);
});

test('a click by the side of a plate that looks away snaps to its upright edge', () => {
  const { name, axis } = snapAt([-0.75, 1, 0]);
  expect([name, Math.abs(axis[1])]).toEqual(['edge middle', 1]);
});
