import { expect, test } from 'vitest';
import { extentOf, headroomFor } from '../../../editor/viewport/camera/machine.ts';
import { View } from '../../../editor/viewport/scene/view.ts';
import { add } from '../../../engine/math/vector.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { machinesIn } from '../../../nodes/scene/driven.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { LOADED_LIFT } from '../../browser/graph-rigs.js';
import { advance } from '../../nodes/rigs.js';

/** Raises the deck at 1 m/s under bars 130 px tall. The crate's top starts 1.6 m up. */
function raise(name, seconds, zoom = 1) {
  const [sim, view] = [new Simulation(parseRig(JSON.stringify(LOADED_LIFT)).rig), new View()];
  view.size.set(600, 675);
  view.bars.top = 130;
  view.switchTo(name);
  view.widen(zoom);
  const [span, scene] = [view.span, sim.scene()];
  advance(sim, seconds, () => {
    const room = headroomFor(view, extentOf(machinesIn(scene), { scene, frame: sim.frame() }), 3);
    if (!room) return;
    view.centerOn(add(view.target.toArray(), room.pull));
    view.widen(room.growth);
  });
  return { view, growth: view.span / span, rowAt: (y) => view.project([0, y, 0])[1] };
}

test.each(['front', 'perspective'])('the %s view slides up for a load, and widens only when it must', (name) => {
  const low = raise(name, 2.5);
  expect(low.rowAt(4.1)).toBeGreaterThan(130);
  expect(low.growth).toBeCloseTo(1, 9);
  const high = raise(name, 6);
  expect(high.rowAt(7.6)).toBeGreaterThan(130);
  expect(high.rowAt(0.5)).toBeLessThan(675 * 0.86);
  expect(high.rowAt(0.5)).toBeGreaterThan(675 * 0.75);
});

test('a view that has been zoomed in on the lift stays where it is', () => {
  expect(raise('front', 3, 0.1).view.target.toArray()).toEqual([0, 1, 0]);
});
