import { expect, test } from 'vitest';
import { snapToBody } from '../../../editor/viewport/pointing/snap.ts';
import { View } from '../../../editor/viewport/scene/view.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { rigOf } from '../../nodes/building/rigs.js';
import { closeTo } from '../../nodes/rigs.js';

test('a click on a plate snaps to the face in sight, though the far one’s centre is under the pointer', () => {
  const simulation = new Simulation(rigOf({ gate: ['body', { size: [1.5, 1.5, 0.1], position: [0, 1, 0] }] }));
  const view = new View();
  view.size.set(676, 776);
  view.update();
  const at = view.project([0, 1, -0.05]);
  const pointer = { at, ray: view.rayThrough(at), reach: 10, snaps: true };
  const { point } = snapToBody({ scene: simulation.scene(), frame: simulation.frame() }, view, pointer);
  expect(point).toSatisfy(closeTo([0, 1, 0], 0.051));
  expect(point[2]).toBeGreaterThanOrEqual(0);
});
