import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { hasNewCopy, showsAllOf } from '../../../editor/viewport/camera/new-copies.ts';
import { cameraAtStart } from '../../../editor/viewport/camera/start-view.ts';
import { View } from '../../../editor/viewport/scene/view.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { rigOf, run } from '../../nodes/building/rigs.js';

function viewOf(point) {
  const view = new View();
  view.size.set(640, 700);
  view.centerOn(point);
  return view;
}

test('a camera that has gone along with a vehicle is saved where the vehicle starts', () => {
  const flying = { velocity: [50, 0, 0], gravityScale: 0, linearDamping: 0, position: [0, 1, 0] };
  const nodes = { car: ['body', flying], tyre: ['body', flying], axle: ['hinge'], engine: ['motor'] };
  const wires = ['car.body>axle.a', 'tyre.body>axle.b', 'engine.motor>axle.motor'];
  const simulation = run(new Simulation(rigOf(nodes, wires)), 1);
  const shown = { scene: simulation.scene(), frame: simulation.frame() };
  expect(cameraAtStart(viewOf([51, 1, 0]), shown).target[0]).toBeCloseTo(1, 1);
  // One that looks at something else stays there.
  expect(cameraAtStart(viewOf([20, 1, 0]), shown).target).toEqual([20, 1, 0]);
});

test('a copy of a sub-rig is new only as it arrives, and may not fit the view', () => {
  const rig = rigOf({ truck: ['subrig:truck'], wall: ['wall'] });
  const sceneOf = (...ids) => ({ bodies: ids.map((node) => ({ node })) });
  const chosen = new Set(['truck', 'wall']);
  expect(hasNewCopy(rig, chosen, sceneOf('truck/cab'), sceneOf())).toBe(true);
  expect(hasNewCopy(rig, chosen, sceneOf('truck/cab', 'truck/hook', 'wall/brick'), sceneOf('truck/cab'))).toBe(false);
  const fits = (half) => showsAllOf(viewOf([0, 0, 0]), new Box3(new Vector3(-half, 0, 0), new Vector3(half, 1, 1)));
  expect([fits(1), fits(5)]).toEqual([true, false]);
});
