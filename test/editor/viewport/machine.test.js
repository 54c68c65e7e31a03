import { expect, test } from 'vitest';
import { extentOf, growthFor } from '../../../editor/viewport/camera/machine.ts';
import { View } from '../../../editor/viewport/scene/view.ts';
import { setParams } from '../../../nodes/document/edits.ts';
import { machinesIn } from '../../../nodes/scene/driven.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { bareGate, withDrives } from '../../nodes/diagnosis/machines.js';
import { advance } from '../../nodes/rigs.js';

const tall = bareGate({
  gate: { type: 'body', size: [2, 3, 0.2], position: [0, 1.5, 0], mass: 100 },
  rope: { type: 'rope', anchorA: [0, 6, 0], anchorB: [0, 3, 0] },
});

/** Winches the gate up by 1.5 m, with the view widening for it. */
function raise(zoom) {
  const [sim, view] = [new Simulation(setParams(withDrives(tall, 'motor'), ['rope-motor'], { speed: -1 })), new View()];
  view.size.set(700, 600);
  view.widen(zoom);
  const [span, scene] = [view.span, sim.scene()];
  advance(sim, 2, () => view.widen(growthFor(view, extentOf(machinesIn(scene), { scene, frame: sim.frame() }))));
  return { view, growth: view.span / span };
}

test('the top of a tall gate stays in the picture as it rises', () => {
  const { view, growth } = raise(1);
  expect([-1, 1].map((x) => view.shows([x, 4.5, 0.1]))).toEqual([true, true]);
  expect(growth).toBeLessThan(1.6);
});

test('a view that has been zoomed in on the gate is not widened', () => {
  expect(raise(0.1).growth).toBeCloseTo(1, 9);
});
